package costlab.site.catalog;

import costlab.files.Folder;

/** A file of the site's {@code data/} folder, and what it holds. */
record Download(String name, String contents) {
  static final Download PRICES = new Download("prices.csv", "Every current price");
  static final Download HISTORY = new Download("price-history.csv", "Earlier prices");
  static final Download API_PRICES =
      new Download("api-prices.csv", "Prices of hosted models, by the token");
  static final Download TUNING_PRICES =
      new Download("tuning-prices.csv", "Prices of managed fine-tuning");
  static final Download PACKAGES = new Download("packages.csv", "Flat-rate packages");
  static final Download GPUS = new Download("gpus.csv", "GPU specifications");
  static final Download FAMILIES = new Download("families.csv", "The variants of each GPU family");
  static final Download MODELS = new Download("models.csv", "Models' sizes and shapes");
  static final Download PROVIDERS = new Download("providers.csv", "Providers' ties and terms");
  static final Download CREDITS = new Download("credits.csv", "Price datasets and their licences");
  static final Download CALIBRATION = new Download("calibration.yaml", "Fitted constants");
  static final Download NOTICE = new Download("CREDITS.md", "Full credits, and the changes made");

  String path() {
    return "data/" + name;
  }

  /** The first release did not use two of these addresses, so a lab's own file keeps them. */
  boolean isTakenIn(Folder lab) {
    return (equals(API_PRICES) || equals(TUNING_PRICES)) && lab.exists("content/" + path());
  }
}
