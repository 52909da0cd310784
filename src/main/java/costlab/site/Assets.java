package costlab.site;

import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.site.content.Content;
import costlab.site.content.ContentPage;
import costlab.site.jbake.AssetCopier;
import costlab.site.output.SiteFiles;
import costlab.site.template.Theme;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The site's static files: the theme's assets, the lab's logo, and the downloads of its content.
 */
final class Assets {
  private static final String FOLDER = "assets/";
  private static final String STYLES = FOLDER + "css/";

  /** Where a lab of format 1 may have copies of scripts that would not run with this engine. */
  private static final String CALCULATOR = FOLDER + "js/calculator";

  /** Published as one, under the first name: the only script that a layout of format 1 loads. */
  private static final List<String> PAGE_SCRIPTS =
      List.of(FOLDER + "js/tables.js", FOLDER + "js/price-age.js", FOLDER + "js/quoted.js");

  private static final Pattern IMAGE = Pattern.compile("(?i).+\\.(svg|png|jpe?g|webp)");

  private Assets() {}

  static String logoPath(Settings settings) {
    String logo = settings.logo();
    return FOLDER
        + "logo."
        + (IMAGE.matcher(logo).matches() ? logo.substring(logo.lastIndexOf('.') + 1) : "svg");
  }

  static void write(Lab lab, Theme theme, SiteFiles files, Problems problems) {
    Map<String, byte[]> downloads = Content.downloads(lab, problems);
    Map<String, byte[]> assets = new TreeMap<>(downloads);
    List<String> styles = new ArrayList<>();

    for (String name : theme.names(FOLDER)) {
      if (name.startsWith(STYLES) && name.endsWith(".css")) {
        theme.text(name).ifPresent(styles::add);
      } else if (!name.startsWith(CALCULATOR + "/")
          && !name.equals(CALCULATOR + ".js")
          && AssetCopier.hasPlainName(Theme.FOLDER + name, problems)) {
        theme.bytes(name).ifPresent(bytes -> assets.put(name, bytes));
      }
    }
    assets.put(
        PAGE_SCRIPTS.get(0),
        PAGE_SCRIPTS.stream()
            .flatMap(name -> theme.text(name).stream())
            .collect(Collectors.joining("\n;"))
            .getBytes(StandardCharsets.UTF_8));
    Settings settings = lab.settings();
    styles.add(accent(settings));
    assets.put(STYLES + "site.css", String.join("\n", styles).getBytes(StandardCharsets.UTF_8));
    if (!settings.logo().isEmpty()) {
      logo(lab, problems).ifPresent(logo -> assets.put(logoPath(settings), logo));
    }
    AssetCopier.copy(
        assets,
        (path, bytes) ->
            (downloads.containsKey(path) ? files.from(ContentPage.FOLDER + path) : files)
                .write(path, bytes));
  }

  private static Optional<byte[]> logo(Lab lab, Problems problems) {
    String file = lab.settings().logo();
    if (IMAGE.matcher(file).matches() && lab.folder().exists(file)) {
      return lab.folder().read(file, problems);
    }
    problems.error(
        lab.settings().location("logo"),
        "the logo "
            + Problem.quote(file)
            + " is no image in this lab; give the path of an SVG, PNG, JPEG or WebP file from the"
            + " lab's folder");
    return Optional.empty();
  }

  /**
   * A colour that reads well on white is too dark on black, so by default it is lightened there.
   */
  private static String accent(Settings settings) {
    String light = settings.accent();
    String dark =
        settings.accentDark().isEmpty() && !light.isEmpty()
            ? "color-mix(in srgb, " + light + " 45%, white)"
            : settings.accentDark();
    return (light.isEmpty() ? "" : ":root { --accent-light: " + light + "; }\n")
        + (dark.isEmpty() ? "" : ":root { --accent-dark: " + dark + "; }\n");
  }
}
