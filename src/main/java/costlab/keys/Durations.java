package costlab.keys;

import costlab.formula.Unit;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A length of time in any unit, read for a key that has a unit of its own. */
final class Durations {
  private record TimeUnitName(String unit, double seconds, String spellings) {}

  /** A month is a twelfth of a year of 365 days. */
  private static final List<TimeUnitName> SPANS =
      List.of(
          new TimeUnitName("millisecond", 0.001, "ms|milliseconds?"),
          new TimeUnitName("second", 1, "s|secs?|seconds?"),
          new TimeUnitName("minute", 60, "m|mins?|minutes?"),
          new TimeUnitName("hour", 3_600, "h|hrs?|hours?"),
          new TimeUnitName("day", 86_400, "d|days?"),
          new TimeUnitName("week", 604_800, "w|wks?|weeks?"),
          new TimeUnitName("month", 2_628_000, "mos?|months?"),
          new TimeUnitName("year", 31_536_000, "y|yrs?|years?"));

  private static final Pattern WITH_UNIT = Pattern.compile("([-+0-9.,_e]*[0-9]) *([A-Za-z]+)");

  /** A century: a longer time has a slip in it. */
  private static final double MOST_SECONDS = 100 * 31_536_000.0;

  private Durations() {}

  static boolean isTime(Unit unit) {
    return spanOf(unit).isPresent();
  }

  /** The time in {@code unit}, which is also that of a bare number. */
  static double parse(String text, Unit unit) {
    TimeUnitName own = spanOf(unit).orElseThrow();
    Matcher parts = WITH_UNIT.matcher(text);
    String suffix = parts.matches() ? parts.group(2) : "";
    if (suffix.equals("M") || (suffix.equals("m") && own.seconds() > 3_600)) {
      throw new UnreadableValueException(
          text,
          "could be minutes, months or millions; write the unit out, as in 30 min or 6 months");
    }
    double value =
        SPANS.stream()
            .filter(span -> suffix.toLowerCase(Locale.ROOT).matches(span.spellings()))
            .findFirst()
            .map(span -> Quantities.parse(parts.group(1)) * span.seconds() / own.seconds())
            .orElseGet(() -> bare(text));
    if (value * own.seconds() > MOST_SECONDS) {
      throw new UnreadableValueException(
          text, "is more than the limit of 100 years; a bare number here is in " + unit.plural());
    }
    return value;
  }

  private static double bare(String text) {
    if (!Quantities.isNumber(text)) {
      throw new UnreadableValueException(
          text, "is not a length of time; write one number and one unit, such as 90 min or 1.5h");
    }
    return Quantities.parse(text);
  }

  private static Optional<TimeUnitName> spanOf(Unit unit) {
    return SPANS.stream().filter(span -> span.unit().equals(unit.singular())).findFirst();
  }
}
