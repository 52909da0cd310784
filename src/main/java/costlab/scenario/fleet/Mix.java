package costlab.scenario.fleet;

/** The GPUs that are paid for every hour. The rest of the demand is rented as it comes. */
record Mix(long owned, long reserved) {
  static final Mix NONE = new Mix(0, 0);

  long committed() {
    return owned + reserved;
  }
}
