package costlab.calculator;

import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Quantities;
import costlab.input.TypedText;
import costlab.input.UnreadableValueException;
import java.util.stream.Stream;

/**
 * A reader's value for one key, as {@code --set} takes it.
 *
 * @param text empty to remove the key; a list is in square brackets
 */
public record Change(String key, String text) {
  /** A value this many times the last one, or as many times less, is probably still being typed. */
  private static final double LEAP = 10;

  /**
   * Whether "1" on the way to "1B", or "4096 t" on the way to "4096 tokens", could be what this is.
   */
  public static boolean isLeap(String from, String to) {
    try {
      double before = Quantities.parse(from);
      double after = Quantities.parse(to);
      return before > 0 && (after > before * LEAP || after < before / LEAP);
    } catch (UnreadableValueException e) {
      // No figure is made from what is not a number, so its message need not wait.
      return false;
    }
  }

  /** Its location is its key, which leads a message back to the field. */
  Node value() {
    Location at = Location.of(key);
    String value = TypedText.strip(text);
    if (value.startsWith("[") && value.endsWith("]")) {
      return new Node.Sequence(
          Stream.of(value.substring(1, value.length() - 1).split(",", -1))
              .map(TypedText::strip)
              .filter(item -> !item.isEmpty())
              .<Node>map(item -> new Node.Scalar(item, at))
              .toList(),
          at);
    }
    return value.isEmpty() ? new Node.Empty(at) : new Node.Scalar(value, at);
  }

  String inWords() {
    return key + ": " + (text.isBlank() ? "not given" : text);
  }
}
