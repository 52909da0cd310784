package costlab.catalog;

/** Where a GPU's rated speed comes from. */
public enum SpecBasis {
  MAKER_DENSE,
  PRELIMINARY,
  /** Half of the maker's figure for sparse matrices. */
  HALVED,
  THIRD_PARTY,
  UNSTATED;

  public String id() {
    return Ids.of(this);
  }

  /** As readers see it. */
  public String words() {
    return switch (this) {
      case MAKER_DENSE -> "the maker's dense figure";
      case PRELIMINARY -> "the maker's preliminary figure";
      case HALVED -> "half the maker's sparse figure";
      case THIRD_PARTY -> "a third party's figure";
      case UNSTATED -> "not stated";
    };
  }

  /** Whether the maker itself published the dense figure. */
  public boolean isMakerDense() {
    return this == MAKER_DENSE || this == PRELIMINARY;
  }
}
