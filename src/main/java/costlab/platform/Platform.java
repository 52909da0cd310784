package costlab.platform;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import org.jspecify.annotations.Nullable;

/**
 * What TeaVM's class library lacks, or does to another last digit. The browser's engine has {@code
 * costlab.teavm.Platform} in its place, so the two must keep the same methods.
 */
public final class Platform {
  private Platform() {}

  /** {@code form} is a Unicode normal form: "NFC" or "NFKC". */
  public static String normalize(String text, String form) {
    return Normalizer.normalize(text, Normalizer.Form.valueOf(form));
  }

  /**
   * The fewest digits that give the number back, which Java 17's own method does not always find.
   */
  public static String digits(double number) {
    return NumberOutput.toString(number, true);
  }

  /** The nearest double to a decimal number. */
  public static double parse(String digits) {
    return Double.parseDouble(digits);
  }

  /**
   * The text of a sheet, by its path under src/main/sheets with no ending; null where there is
   * none.
   */
  public static @Nullable String sheet(String name) {
    try (InputStream in =
        Platform.class.getResourceAsStream("/costlab/sheets/" + name + ".sheet")) {
      return in == null ? null : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
