package costlab.importer;

/** Why a row of a price list was not taken. */
enum Skip {
  NO_GPU("no GPU named"),
  TPU("a TPU, not a GPU"),
  PART_OF_GPU("a fraction of a GPU"),
  NO_PRICE("a zero or blank price, which does not mean free"),
  NO_HOST("no priced host for these GPUs in the same zone"),
  WRONG_MEMORY("memory that does not match the GPU's name"),
  HIDDEN("flagged by gpuhunt as not generally on offer"),
  UNKNOWN_PRICING("an unknown kind of pricing, or a reservation of no stated term"),
  OTHER_PROVIDER("another provider"),
  OTHER_REGION("another region, or none"),
  OTHER_MODEL("no model of models.csv, by its name or an alias"),
  WITHDRAWN("deprecated"),
  RESOLD("a gateway that resells other hosts; name it with --provider to take it"),
  SAME_OFFER("the same offer is taken from another region or spelling"),
  UNREADABLE("unreadable, as the warnings say"),
  NOT_CHEAPEST("the same machine is taken from another region or row");

  private final String reason;

  Skip(String reason) {
    this.reason = reason;
  }

  String reason() {
    return reason;
  }
}
