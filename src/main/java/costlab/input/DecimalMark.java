package costlab.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What separates a number's whole part from its fraction. The other mark groups thousands. */
enum DecimalMark {
  POINT('.', ','),
  COMMA(',', '.');

  private final char mark;
  private final Pattern digits;

  DecimalMark(char mark, char group) {
    this.mark = mark;
    // One branch for each separator, since TeaVM's patterns lose a back reference that repeats.
    String thousands =
        Stream.of(group, ' ', '\'', '’')
            .map(each -> "(?:[" + each + "]\\d{3})+")
            .collect(Collectors.joining("|"));
    this.digits =
        Pattern.compile(
            "(?:\\d+(?:_\\d+)*|[1-9]\\d{0,2}(?:"
                + thousands
                + "))(?:["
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
