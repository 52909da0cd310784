package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.UnreadableValueException;
import java.util.regex.Pattern;

/** Addresses that become links. Any other scheme, such as {@code javascript:}, could run code. */
final class WebAddress {
  private static final Pattern HTTP = Pattern.compile("(?i)https?://[^\\s/?#][^\\s\\p{Cc}]*");

  private WebAddress() {}

  /** Also as people type one, with no scheme. */
  static boolean resembles(String text) {
    return HTTP.matcher(text).lookingAt() || text.regionMatches(true, 0, "www.", 0, 4);
  }

  static String read(CsvRow row, String column) {
    return row.value(
            column,
            url -> {
              if (!HTTP.matcher(url).matches()) {
                throw new UnreadableValueException(
                    url, "is not a web address; start it with https:// and leave out spaces");
              }
              return url;
            })
        .orElse("");
  }
}
