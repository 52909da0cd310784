package costlab.teavm;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Stands in for {@link costlab.platform.Platform} in the browser. */
public final class Platform {
  private Platform() {}

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  public static native String normalize(String text, String form);

  /** JavaScript finds the same digits as Java, but goes over to an exponent at other sizes. */
  public static String digits(double number) {
    double size = Math.abs(number);
    if (!Double.isFinite(number) || (size >= 1e-3 && size < 1e7) || size == 0) {
      String plain = plain(number);
      return Double.isFinite(number) && !plain.contains(".") ? plain + ".0" : plain;
    }
    String[] parts = exponential(number).replace("+", "").split("e", -1);
    return parts[0] + (parts[0].contains(".") ? "" : ".0") + "E" + parts[1];
  }

  @JSBody(params = "digits", script = "return +digits;")
  public static native double parse(String digits);

  /** {@link EmbeddedSheets} writes its body. */
  public static native @Nullable String sheet(String name);

  @JSBody(params = "number", script = "return '' + number;")
  private static native String plain(double number);

  @JSBody(params = "number", script = "return number.toExponential();")
  private static native String exponential(double number);
}
