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

  /** Whether the maker itself published the dense figure. */
  public boolean isMakerDense() {
    return this == MAKER_DENSE || this == PRELIMINARY;
  }
}
