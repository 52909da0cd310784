package costlab.export;

import costlab.report.Text;
import costlab.report.Value;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** What every syntax does to text before its own escaping. */
final class Inline {
  private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
  private static final String SAFE_IN_URL = "-._~:/?#@!&+,;=%";

  private Inline() {}

  /** Without line breaks or control codes, which could end a block or steer a terminal. */
  static String oneLine(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // The pattern is slow, and nearly all text has no break.
      if (Character.isISOControl(c) || c == '\u2028' || c == '\u2029') {
        return BREAKS.matcher(text).replaceAll(" ");
      }
    }
    return text;
  }

  /**
   * Writes links as links and all else as words. Neighbouring words are escaped together, since two
   * harmless ends can meet as markup. Providers are not linked: these syntaxes cannot mark a link
   * as sponsored.
   *
   * @param link takes the escaped label and the address
   */
  static String write(
      Value value, UnaryOperator<String> escape, BiFunction<String, String, String> link) {
    StringBuilder written = new StringBuilder();
    StringBuilder words = new StringBuilder();
    for (Value span : value instanceof Text text ? text.spans() : List.of(value)) {
      if (span instanceof Value.Link target) {
        written.append(escape.apply(oneLine(words.toString())));
        written.append(link.apply(escape.apply(oneLine(target.label())), url(target.url())));
        words.setLength(0);
      } else {
        words.append(span.plain());
      }
    }
    return written.append(escape.apply(oneLine(words.toString()))).toString().strip();
  }

  /** Percent-encodes whatever could end an address early in some syntax. */
  static String url(String url) {
    StringBuilder encoded = new StringBuilder();
    for (byte each : url.getBytes(StandardCharsets.UTF_8)) {
      char c = (char) (each & 0xff);
      if (c < 128 && (Character.isLetterOrDigit(c) || SAFE_IN_URL.indexOf(c) >= 0)) {
        encoded.append(c);
      } else {
        encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(each));
      }
    }
    return encoded.toString();
  }

  /** A character as a numeric reference, which no syntax reads as markup. */
  static String reference(char c) {
    return "&#" + (int) c + ";";
  }
}
