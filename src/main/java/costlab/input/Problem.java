package costlab.input;

import java.util.Comparator;
import java.util.regex.Pattern;

/** Something wrong with the input. The message names the value and the way out. */
public record Problem(Severity severity, Location location, String message)
    implements Comparable<Problem> {
  private static final Comparator<Problem> ORDER =
      Comparator.comparing(Problem::location)
          .thenComparing(Problem::severity)
          .thenComparing(Problem::message);
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
  private static final int LONGEST_QUOTE = 80;

  /** A user's value as a message shows it: in quotes, and cut short if it is long. */
  public static String quote(String value) {
    return '"'
        + (value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "..." : value)
        + '"';
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  @Override
  public int compareTo(Problem other) {
    return ORDER.compare(this, other);
  }

  /** One line, without control characters, so that a value cannot steer a terminal or a CI log. */
  @Override
  public String toString() {
    String text = location + (severity == Severity.WARNING ? ": warning: " : ": ") + message;
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
