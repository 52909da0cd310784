package costlab.input;

import java.util.Locale;

/** Yes and no, as people and spreadsheets write them. */
public final class Booleans {
  private Booleans() {}

  public static boolean parse(String text) {
    return switch (TypedText.strip(text).toLowerCase(Locale.ROOT)) {
      case "true", "yes", "y", "on", "1" -> true;
      case "false", "no", "n", "off", "0" -> false;
      default ->
          throw new UnreadableValueException(
              text, "is neither true nor false; write true, false, yes or no");
    };
  }
}
