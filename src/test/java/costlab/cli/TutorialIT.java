package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Jvm;
import costlab.Run;
import costlab.workbook.XlsxFile;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows docs/tutorial.md to the letter: it saves each file, and runs each command in a shell. */
class TutorialIT {
  /** A block that is a file comes after its path and a colon. */
  private static final Pattern BLOCK =
      Pattern.compile("(?s)(?:`([^`\\s]+)`:\\n\\n)?```\\w+\\n(.*?)```");

  @Test
  void itGoesFromAConfigAndALogToABudgetInEuros(@TempDir Path folder) throws Exception {
    StringBuilder script =
        new StringBuilder("program=(\"$@\"); costlab() { \"${program[@]}\" \"$@\"; }\n");
    for (MatchResult block :
        BLOCK.matcher(Files.readString(Path.of("docs/tutorial.md"))).results().toList()) {
      script.append(
          block.group(1) == null
              ? block.group(2)
              : "mkdir -p $(dirname %1$s); cat > %1$s <<'END'\n%2$sEND\n"
                  .formatted(block.group(1), block.group(2)));
    }
    List<String> command = new ArrayList<>(List.of("bash", "-ec", script.toString(), "tutorial"));
    command.addAll(Jvm.command(List.of()));

    Run run = Jvm.run(new ProcessBuilder(command).directory(folder.toFile()));

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.err().lines().filter(line -> line.contains("warning")))
        .allMatch(line -> line.contains("not declared"));
    Path lab = folder.resolve("budget");
    JsonNode tune = results(lab, "tune");
    JsonNode quarter = results(lab, "quarter");
    assertThat(tune.get("gpu_hours").doubleValue())
        .isCloseTo(2 * 540e6 / 6000 / 3600, within(1e-9));

    JsonNode serving = report(lab, "quarter").at("/tables/budget/1/month_2_usd");
    double dollars =
        1.1 * (8 * tune.get("cost_usd").doubleValue() + 2 * serving.doubleValue() + 40 + 48 + 57.6);
    assertThat(quarter.get("total_usd").doubleValue()).isCloseTo(dollars, within(1e-6));

    XlsxFile workbook = XlsxFile.read(lab.resolve("quarter.xlsx"));
    double euros = dollars * workbook.beside("Inputs", "Exchange rate");
    assertThat(euros).isNotEqualTo(dollars);
    assertThat(workbook.beside("Summary", "Cost for 3 months")).isCloseTo(euros, within(1e-6));
    String rounded =
        String.format(Locale.ROOT, "€%,.0f", new BigDecimal(euros).round(new MathContext(3)));
    for (String page : List.of("site/scenarios/quarter/index.html", "brief.html")) {
      assertThat(Jsoup.parse(lab.resolve(page)).text())
          .as(page)
          .contains("The 3 months come to " + rounded);
    }
  }

  private static JsonNode results(Path lab, String id) throws IOException {
    return report(lab, id).required("results");
  }

  private static JsonNode report(Path lab, String id) throws IOException {
    return new ObjectMapper()
        .readTree(lab.resolve("site/scenarios/" + id + "/report.json").toFile());
  }
}
