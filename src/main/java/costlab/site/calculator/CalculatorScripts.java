package costlab.site.calculator;

import costlab.site.output.SiteFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;

/** The calculator's code. It is not a template: it must match this release's engine and data. */
public final class CalculatorScripts {
  private static final String FOLDER = "/costlab/calculator/scripts/";

  /** They share one scope, and the last is the way in. */
  private static final List<String> PAGE_SCRIPTS =
      List.of("dom", "inputs", "fields", "form", "loader", "placing", "actions", "start");

  static final String PAGE_SCRIPT = "assets/js/calculator.js";

  /** It has nothing in it until the classes are packaged, since TeaVM runs only then. */
  private static final byte[] ENGINE =
      ("// costlab's engine (MIT), with parts of TeaVM's class library (Apache License 2.0).\n"
              + "((exports) => {\n"
              + resource("engine.js")
              + "\n})(globalThis.costlabEngine = {});\n")
          .getBytes(StandardCharsets.UTF_8);

  /** Named by its content, so that no cache pairs it with the data of another release. */
  static final String ENGINE_PATH = "assets/js/engine-" + DataScripts.fingerprint(ENGINE) + ".js";

  private CalculatorScripts() {}

  public static void write(SiteFiles files) {
    files.write(ENGINE_PATH, ENGINE);
    files.write(
        PAGE_SCRIPT,
        PAGE_SCRIPTS.stream()
            .map(name -> resource(name + ".js"))
            .collect(Collectors.joining("\n", "(() => {\n\"use strict\";\n", "})();\n")));
  }

  private static String resource(String name) {
    try (InputStream in = CalculatorScripts.class.getResourceAsStream(FOLDER + name)) {
      return in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
