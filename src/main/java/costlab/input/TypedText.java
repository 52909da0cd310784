package costlab.input;

import java.util.Locale;

/** Text as people type and paste it. */
public final class TypedText {
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final char ZERO_WIDTH_SPACE = 0x200B;

  private TypedText() {}

  /** Like {@link String#strip}, but also for the invisible spaces that come with pasted text. */
  public static String strip(String text) {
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

  /** With every kind of space as the ordinary one. TeaVM's patterns have no class for them. */
  public static String withPlainSpaces(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    text.chars().forEach(c -> plain.append(isSpace((char) c) ? ' ' : (char) c));
    return plain.toString();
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
}
