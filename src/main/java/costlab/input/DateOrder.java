package costlab.input;

import java.util.Locale;

/** How to read a date such as 03/04/2026. */
public enum DateOrder {
  /** Such a date is refused, unless other dates in its file settle the order. */
  UNSTATED,
  DAY_FIRST,
  MONTH_FIRST;

  /** The spelling in {@code lab.yaml}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
