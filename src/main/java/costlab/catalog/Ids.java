package costlab.catalog;

import java.util.Locale;

/** How data files spell the catalog's enums. */
final class Ids {
  private Ids() {}

  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
