package costlab.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** What separates a number's whole part from its fraction. The other mark groups thousands. */
enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  private final char mark;
  private final Pattern digits;

  DecimalMark(char mark, char group) {
    this.mark = mark;
    // Not \d{3}: TeaVM miscounts that inside a group that repeats.
    this.digits =
        Pattern.compile(
            "(?:\\d+(?:_\\d+)*|[1-9]\\d{0,2}(["
                + group
                + " '’])\\d\\d\\d(?:\\1\\d\\d\\d)*)(?:["
                + mark
                + "]\\d*)?|["
                + mark
                + "]\\d+");
  }

  /** Whether these digits and separators are a number when read with this mark. */
  boolean fits(String number) {
    return digits.matcher(number).matches();
  }

  BigDecimal read(String number) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < number.length(); i++) {
      char c = number.charAt(i);
      if (c == mark || Character.isDigit(c)) {
        plain.append(c == mark ? '.' : c);
      }
    }
    return new BigDecimal(plain.toString());
  }
}
