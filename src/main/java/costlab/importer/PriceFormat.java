package costlab.importer;

import java.util.Locale;

/** A public price list that costlab can import. */
public enum PriceFormat {
  SKYPILOT("skypilot-org/skypilot-catalog"),
  GPUHUNT("dstackai/gpuhunt"),
  GPURENTALPRICES("adriannutiu/gpu-rental-prices");

  private final String via;

  PriceFormat(String via) {
    this.via = via;
  }

  /** The dataset, as the {@code via} column and {@code credits.csv} name it. */
  String via() {
    return via;
  }

  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }
}
