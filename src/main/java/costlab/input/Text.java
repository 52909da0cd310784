package costlab.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

/** Text as editors and spreadsheets save it. */
final class Text {
  private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final char REPLACEMENT = 0xFFFD;
  private static final char ZERO_WIDTH_SPACE = 0x200B;

  private Text() {}

  /** Decodes UTF-8, UTF-16 or Windows-1252, and drops a byte order mark. */
  static String decode(byte[] bytes) {
    String text = new String(bytes, charset(bytes));
    return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
  }

  static String withUnixLineEnds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Like {@link String#strip}, but also for the invisible spaces that come with pasted text. */
  static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && isSpace(text.charAt(start))) {
      start++;
    }
    while (start < end && isSpace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** A number or date, stripped, in lower case, with plain spaces and no full-width forms. */
  static String shortValue(String text, String kind) {
    String value = strip(text);
    if (value.length() > Limits.VALUE_CHARACTERS) {
      throw new UnreadableValueException(
          text, "has " + Limits.passed(Limits.VALUE_CHARACTERS, "characters for a " + kind));
    }
    char[] characters = value.toLowerCase(Locale.ROOT).toCharArray();
    for (int i = 0; i < characters.length; i++) {
      if (isSpace(characters[i])) {
        characters[i] = ' ';
      } else if (characters[i] >= '！' && characters[i] <= '～') {
        characters[i] = (char) (characters[i] - '！' + '!');
      }
    }
    return new String(characters);
  }

  private static boolean isSpace(char c) {
    return Character.isWhitespace(c)
        || Character.isSpaceChar(c)
        || c == ZERO_WIDTH_SPACE
        || c == BYTE_ORDER_MARK;
  }

  private static Charset charset(byte[] bytes) {
    if (bytes.length >= 2) {
      if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE)
          || (bytes[0] != 0 && bytes[1] == 0)) {
        return StandardCharsets.UTF_16LE;
      }
      if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF)
          || (bytes[0] == 0 && bytes[1] != 0)) {
        return StandardCharsets.UTF_16BE;
      }
    }
    String utf8 = new String(bytes, UTF_8);
    boolean marked = !utf8.isEmpty() && utf8.charAt(0) == BYTE_ORDER_MARK;
    return marked || utf8.indexOf(REPLACEMENT) < 0 || Arrays.equals(utf8.getBytes(UTF_8), bytes)
        ? UTF_8
        : WINDOWS_1252;
  }
}
