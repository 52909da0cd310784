package costlab.site.calculator;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.browser.Browser;
import costlab.engine.Definition;
import costlab.engine.Kinds;
import costlab.files.tools.ToolSamples;
import costlab.scenario.Kind;
import costlab.scenario.fleet.Exports;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The compiled engine gives the same bytes as Java. TeaVM's faults are silent, so only whole
 * reports show them. {@code -Dcalculator.edits} and {@code -Dcalculator.seed} try more and others.
 */
class EngineAgreementIT {
  @RegisterExtension static final Browser BROWSER = new Browser();

  private static final int EDITS = Integer.getInteger("calculator.edits", 60);

  @TempDir static Path sites;

  @Test
  void onEveryShippedScenario() throws IOException {
    Agreement agreement = new Agreement(Labs.SHIPPED, sites.resolve("shipped"), BROWSER);
    for (Definition definition : agreement.scenarios()) {
      agreement.check(definition, 0);
    }
  }

  static Stream<String> kinds() {
    return Kinds.ALL.stream().map(Kind::id);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void onRandomEditsOfEachKindGoodAndBad(String kind) throws IOException {
    Agreement agreement = new Agreement(Labs.SHIPPED, sites.resolve("shipped"), BROWSER);
    List<Definition> scenarios =
        agreement.oneOfEachFile().stream()
            .filter(each -> each.file().contains("/" + kind + "/"))
            .toList();
    int each = EDITS / scenarios.size() + 1;
    int answered = 0;
    for (Definition definition : scenarios) {
      answered += agreement.check(definition, each);
    }
    assertThat(answered)
        .as("edits that have a report")
        .isBetween(EDITS / 5, each * scenarios.size() - 1);
  }

  /**
   * These have what the shipped lab lacks: ties, a spreadsheet's numbers, packages, old constants.
   */
  @ParameterizedTest
  @ValueSource(strings = {"reference-lab", "format-1/lab"})
  void onOtherLabs(String name) throws IOException {
    Agreement agreement =
        new Agreement(Path.of("src/test/resources", name), sites.resolve(name), BROWSER);
    for (Definition definition : agreement.oneOfEachFile()) {
      agreement.check(definition, EDITS / 10);
    }
  }

  /**
   * Names that an object would reorder or a path would split, other scripts, and a demand with a
   * gap.
   */
  @Test
  void onAwkwardNamesAndFiles() throws IOException {
    Path lab =
        Labs.catalog()
            .with(
                "data/prices/list.csv",
                """
          provider;gpu;gpu_count;pricing;usd_per_hour;observed_on;region
          Vast.ai;H100 SXM;8;on-demand;16,125;13.11.2026;Zürich, Süd
          云 <Cloud> 😀;H100 SXM;1;on-demand;2,5;03.11.2026;東京
          """)
            .with(
                "data/demand/gap.csv",
                """
          time,team,gpus,utilization
          2026-11-02T00:00Z,Équipe,4,10%
          2026-11-02T01:00Z,équipe,0.5,
          2026-11-02T02:00Z,__proto__,9,90%
          2026-11-05T00:00Z,2027,2,50%
          """)
            .scenario(
                "fleet",
                "{kind: fleet, gpu: H100 SXM, demand: demand/gap.csv, levers: {scale_down: {idle_below: 20%}}}")
            .scenario("job", RenderedSite.JOB + "discount: {vast.AI: 10%}\n")
            .scenario(
                "own",
                "{kind: ownership, gpu: H100 SXM, gpu_count: 8, years: 3, utilization: 50%, upfront_usd: {Rack ½: 9, 2027: 200k, a.b: 5}, sensitivity: {upfront_usd.Rack ½: [1, 2]}}")
            .writeTo(sites.resolve("awkward"));
    Agreement agreement = new Agreement(lab, lab.resolve("site"), BROWSER);
    for (Definition definition : agreement.scenarios()) {
      agreement.check(definition, EDITS / 4);
    }
  }

  @Test
  void onOtherToolsFiles() throws IOException {
    Path lab =
        Labs.catalog()
            .with("train/lora.yml", ToolSamples.AXOLOTL + "load_in_8bit: true\n")
            .with("data/pilot.json", ToolSamples.TRAINER_STATE)
            .with("data/jobs.txt", Exports.SACCT.replace("gres/gpu:h100=8,", ""))
            .scenario(
                "fleet", "{kind: fleet, gpu: H100 SXM, demand: jobs.txt, demand_format: sacct}")
            .scenario(
                "job",
                "{kind: training, config: ../train/lora.yml, tokens: 1B, measured: [{gpu: H100 SXM, gpu_count: 8, file: pilot.json}]}")
            .writeTo(sites.resolve("tools"));
    Agreement agreement = new Agreement(lab, lab.resolve("site"), BROWSER);

    for (Definition definition : agreement.scenarios()) {
      agreement.check(definition, EDITS / 4);
    }
  }

  /** The rates are made up. */
  @Test
  void onALabInEurosWithQuotesAndForeignPrices() throws IOException {
    Path lab =
        Labs.reference()
            .with("data/lab.yaml", Labs.reference().text("data/lab.yaml") + "\ncurrency: EUR\n")
            .with(
                "data/exchange-rates.csv",
                "currency,per_eur,observed_on\nUSD,1.17,2026-11-12\nGBP,0.87,2026-11-12\n")
            .with(
                "data/prices/more.csv",
                """
          provider,gpu,gpu_count,pricing,price_per_hour,currency,observed_on,valid_until,flags,region
          Civo,H100 SXM,8,on-demand,13.5,GBP,2026-11-12,2026-12-12,quote,eu-west-1
          Civo,H100 SXM,8,reserved-6m,12,EUR,2026-11-12,,,us-east-1
          Civo,MI355X,8,on-demand,2,EUR,2026-11-12,,,us-east-1
          """)
            .writeTo(sites.resolve("euros"));
    Agreement agreement = new Agreement(lab, lab.resolve("site"), BROWSER);
    for (Definition definition : agreement.scenarios()) {
      agreement.check(definition, EDITS / 30);
    }
  }

  /** The browser does not read the file, so it has no warning of its rows, only the caveat. */
  @Test
  void onADemandThatMayBeMiscounted() throws IOException {
    Path lab =
        Labs.catalog()
            .with("data/d.csv", "time,gpus,team\n2026-01-01,8,A\n2026-01-01,8,Total\n")
            .scenario("fleet", "{kind: fleet, gpu: H100 SXM, demand: d.csv}")
            .writeTo(sites.resolve("miscounted"));
    Agreement agreement = new Agreement(lab, lab.resolve("site"), BROWSER);

    assertThat(agreement.checkPublished(agreement.scenarios().get(0)))
        .contains("a total of the others");
  }
}
