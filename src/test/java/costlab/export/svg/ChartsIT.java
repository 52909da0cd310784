package costlab.export.svg;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import costlab.browser.Browser;
import costlab.browser.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Labels are laid out without a font, so only a browser can say that they fit. */
class ChartsIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  /** A text's box is taller than its letters, so lines may overlap by that much. */
  private static final String CLASHES =
      """
      plots => plots.flatMap(plot => {
        const frame = plot.getBoundingClientRect();
        const texts = [...plot.querySelectorAll("text")]
          .map(text => ({ words: text.textContent, box: text.getBoundingClientRect() }))
          .filter(({ box }) => box.width > 0);
        const outside = ({ box }) => box.left < frame.left - 1 || box.right > frame.right + 1
          || box.top < frame.top - 2 || box.bottom > frame.bottom + 2;
        const meet = (a, b) => a.left < b.right && b.left < a.right
          && a.top + 2 < b.bottom && b.top + 2 < a.bottom;
        return texts.flatMap((text, i) => [
          ...(outside(text) ? [`${text.words} is clipped`] : []),
          ...texts.slice(0, i).filter(other => meet(text.box, other.box))
            .map(other => `${text.words} meets ${other.words}`),
        ]);
      })
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"320, DARK", "343, LIGHT", "560, DARK", "720, LIGHT"})
  void noLabelIsClippedOrMeetsAnother(int width, ColorScheme scheme) throws IOException {
    writeGallery();
    try (Host host = new Host(folder)) {
      Page page =
          BROWSER.open(
              host.url("index.html"),
              options -> options.setViewportSize(width, 900).setColorScheme(scheme));

      assertThat(page.locator(".plot text").count()).isGreaterThan(100);
      assertThat(page.locator(".plot").evaluateAll(CLASHES)).isEqualTo(List.of());
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(width);
      assertThat(Browser.violations(page)).isEmpty();
    }
  }

  private void writeGallery() throws IOException {
    StringBuilder html = new StringBuilder("<!doctype html><html lang=en><meta charset=utf-8>");
    for (String sheet : List.of("base.css", "charts.css")) {
      Files.copy(Path.of("templates/assets/css", sheet), folder.resolve(sheet));
      html.append("<link rel=stylesheet href=" + sheet + ">");
    }
    html.append("<link rel=icon href=base.css><title>Charts</title><main><h1>Charts</h1>");
    SampleCharts.all().forEach(plot -> html.append(Svg.inline(SampleCharts.chart(plot))));
    Files.writeString(folder.resolve("index.html"), html);
  }
}
