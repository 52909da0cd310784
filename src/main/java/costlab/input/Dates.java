package costlab.input;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Dates and times as people write them: 2026-11-12, 2026/11/12, 12 Nov 2026, Nov 12, 2026. */
public final class Dates {
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(\\d{4})[-/.](\\d{1,2})[-/.](\\d{1,2})");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d{1,2})([-/.])(\\d{1,2})\\2(\\d{4})(?!\\d)");
  private static final Pattern DAY_THEN_NAME =
      Pattern.compile("(\\d{1,2})(?:st|nd|rd|th|\\.)?[-/ ]*([a-z]{3,9})[-/ .,]*(\\d{4})");
  private static final Pattern NAME_THEN_DAY =
      Pattern.compile("([a-z]{3,9})[-/ .]*(\\d{1,2})(?:st|nd|rd|th)?[-/ ,]+(\\d{4})");
  private static final Pattern TIME =
      Pattern.compile(
          "(?:t|,? +)(\\d{1,2}):(\\d{2})(?::(\\d{2})(?:[.,](\\d{1,9}))?)? ?([ap]m)? ?(?:z|utc|gmt)?"
              + " ?([-+]\\d{2}(?::?\\d{2})?)?$");

  /** Seconds since 1970, perhaps with a fraction; or milli-, micro- or nanoseconds. */
  private static final Pattern UNIX =
      Pattern.compile("([1-4]\\d{9})(?:[.,](\\d+)|(|\\d{3}|\\d{6}|\\d{9}))");

  private static final int MONTHS = 12;

  private Dates() {}

  /** Reads a date, and refuses one whose day and month could be swapped. */
  public static LocalDate parse(String text) {
    return parse(text, DateOrder.UNSTATED);
  }

  /** Reads a date. A time of day after it is ignored. */
  public static LocalDate parse(String text, DateOrder order) {
    return date(text, TIME.matcher(TypedText.shortValue(text, "date")).replaceFirst(""), order);
  }

  /**
   * Reads a date and time, or a Unix time. With no offset it is UTC, and with no time, midnight.
   */
  public static Instant parseInstant(String text, DateOrder order) {
    String value = TypedText.shortValue(text, "date");
    Matcher unix = UNIX.matcher(value);
    if (unix.matches()) {
      String fraction = unix.group(2) == null ? unix.group(3) : unix.group(2);
      return Instant.ofEpochSecond(Long.parseLong(unix.group(1)), nanos(fraction));
    }
    Matcher time = TIME.matcher(value);
    if (!time.find()) {
      return date(text, value, order).atStartOfDay().toInstant(ZoneOffset.UTC);
    }
    LocalDate date = date(text, value.substring(0, time.start()), order);
    try {
      int hour = number(time, 1);
      if (time.group(5) != null && hour <= 12) {
        hour = hour % 12 + (time.group(5).equals("pm") ? 12 : 0);
      }
      int nanos = time.group(4) == null ? 0 : nanos(time.group(4));
      return date.atTime(hour, number(time, 2), time.group(3) == null ? 0 : number(time, 3), nanos)
          .toInstant(time.group(6) == null ? ZoneOffset.UTC : ZoneOffset.of(time.group(6)));
    } catch (DateTimeException e) {
      throw new UnreadableValueException(
          text, "is not a time of day; write it like 2026-11-12T08:00Z");
    }
  }

  /** Whether a time of day has no zone, so that it may be of a clock that changes. */
  public static boolean isLocal(String text) {
    Matcher time = TIME.matcher(TypedText.shortValue(text, "date"));
    return time.find() && time.group(6) == null && !time.group().matches(".*(z|utc|gmt) ?");
  }

  /** The order that a cell proves, by having a day above 12. */
  static DateOrder orderShownBy(String cell) {
    Matcher date = YEAR_LAST.matcher(cell);
    if (!date.lookingAt() || (number(date, 1) > MONTHS) == (number(date, 3) > MONTHS)) {
      return DateOrder.UNSTATED;
    }
    return number(date, 1) > MONTHS ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
  }

  private static LocalDate date(String typed, String value, DateOrder order) {
    try {
      Matcher date = YEAR_FIRST.matcher(value);
      if (date.matches()) {
        return LocalDate.of(number(date, 1), number(date, 2), number(date, 3));
      }
      if (date.usePattern(DAY_THEN_NAME).matches()) {
        return LocalDate.of(number(date, 3), month(date.group(2)), number(date, 1));
      }
      if (date.usePattern(NAME_THEN_DAY).matches()) {
        return LocalDate.of(number(date, 3), month(date.group(1)), number(date, 2));
      }
      if (date.usePattern(YEAR_LAST).matches()) {
        return isDayFirst(typed, date, order)
            ? LocalDate.of(number(date, 4), number(date, 3), number(date, 1))
            : LocalDate.of(number(date, 4), number(date, 1), number(date, 3));
      }
    } catch (DateTimeException e) {
      throw new UnreadableValueException(
          typed, "is not a date in the calendar; check its day and month");
    }
    throw new UnreadableValueException(
        typed,
        "is not a date; write it like 2026-11-12 or 12 Nov 2026, with all four digits of the year");
  }

  private static boolean isDayFirst(String typed, Matcher date, DateOrder stated) {
    DateOrder shown = orderShownBy(date.group());
    DateOrder order = shown == DateOrder.UNSTATED ? stated : shown;
    int first = number(date, 1);
    int second = number(date, 3);
    if (order == DateOrder.UNSTATED && first != second) {
      int year = number(date, 4);
      throw new UnreadableValueException(
          typed,
          "is ambiguous, as the day or the month may come first; write "
              + LocalDate.of(year, second, first)
              + " or "
              + LocalDate.of(year, first, second)
              + ", or set date_order to day-first or month-first in data/lab.yaml");
    }
    return order == DateOrder.DAY_FIRST;
  }

  private static Month month(String name) {
    return Arrays.stream(Month.values())
        .filter(month -> month.name().toLowerCase(Locale.ROOT).startsWith(name))
        .findFirst()
        .orElseThrow(() -> new DateTimeException(name));
  }

  /** The nanoseconds that the digits after a second's point stand for. */
  private static int nanos(String fraction) {
    return Integer.parseInt((fraction + "000000000").substring(0, 9));
  }

  private static int number(Matcher matcher, int group) {
    return Integer.parseInt(matcher.group(group));
  }
}
