package costlab.catalog;

import java.time.LocalDate;
import java.util.List;

/** A price by the token, as observed on one day. */
public sealed interface TokenPrice permits ApiPrice, TuningPrice {
  String provider();

  LocalDate observedOn();

  /** Where the provider states the price. */
  String source();

  /** The dataset that it was taken from. */
  String via();

  /** What observations of one offer have in common. */
  List<?> identity();

  /** Whether it is likely to be wrong, as by being in another unit. */
  boolean isDoubted();
}
