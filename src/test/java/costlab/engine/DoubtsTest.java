package costlab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.page.ReportMarkup;
import costlab.report.Answer;
import costlab.report.Cautions;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A slip that a build warns of must not reach readers as a plain figure. */
class DoubtsTest {
  private static final String SERVER =
      "{kind: ownership, gpu: H100 SXM, gpu_count: 8, years: 3, utilization: 80%%,"
          + " upfront_usd: {Server: %s}, rent: [{name: Hourly, usd_per_hour: 30}]}";

  private static final String FLEET =
      "{kind: fleet, gpu: H100 SXM, usd_per_gpu_hour: {on-demand: 4}, %s}";

  private static String firstCaveat(Report report) {
    return report.answer().leadingCaveats().get(0).plain();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kind: serving, parameters: 8B, requests_per_second: 9, input_tokens: 99, output_tokens: 99, measured: [{gpu: L4, output_tokens_per_second: %s}] | 30000 | 300 | more arithmetic",
        "kind: training, parameters: 8B, method: lora, tokens: 1B, own_price: {gpu: H100 SXM, usd_per_gpu_hour: %s} | 0.3 | 3 | own price",
        "kind: training, parameters: 8B, tokens: 1B, gpu_count: 8, measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: %s}] | 80000 | 8000 | more arithmetic",
        "kind: benchmark, measure: score, results: [{name: Quote, gpu: H100 SXM, gpu_count: 8, score: 9, usd_per_hour: %s}] | 3 | 24 | price of one",
        "kind: serving, parameters: 8B, requests_per_second: 9, input_tokens: 99, output_tokens: 99, api_price: {input_usd_per_million: %s, output_usd_per_million: 1} | 0.0002 | 0.2 | wrong unit",
        "kind: plan, items: [{tokens: 1B, usd_per_million_tokens: %s}] | 0.0002 | 0.2 | wrong unit",
        "kind: plan, items: [{gb: 500, usd_per_gb: %s}] | 23 | 0.023 | wrong unit",
        "kind: plan, items: [{gpu_count: 8, usd_per_gpu_hour: 3, hours: %s}] | 1280 | 160 | GPU-hours",
        "kind: plan, items: [{gpu: H100 SXM, hours: 9, usd_per_gpu_hour: %s}] | 48 | 6 | whole machine",
        "kind: plan, items: [{name: %s, gb: 500, provider: AWS}] | Ingress traffic | Egress for incoming requests | inbound",
        "kind: fleet, gpu: H100 SXM, profile: [{hours: 168, gpus: 8}], usd_per_gpu_hour: {on-demand: %s} | 48 | 6 | whole instance",
        "kind: fleet, gpu: H100 SXM, instance_gpus: 8, profile: [{hours: 168, gpus: 8}], usd_per_gpu_hour: {on-demand: %s} | 48 | 6 | whole instance",
      })
  void aSuspectedSlipLeadsTheCaveats(String keys, String slip, String meant, String doubt) {
    String scenario = "{" + keys + "}";

    assertThat(firstCaveat(Labs.catalog().estimate(scenario.formatted(slip)))).contains(doubt);
    assertThat(Labs.catalog().estimate(scenario.formatted(meant)).answer().doubts())
        .noneMatch(line -> line.plain().contains(doubt));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "time,gpus;2026-01-01,8;2026-01-02,9;2026-01-01,8;2026-01-03,8 | counted twice",
        "time,gpus,team;2026-01-01,8,Secret;2026-01-01,8,Total | a total of the others",
        "time,gpus,elapsed;2026-01-01,8,2;2026-01-02,8,2 | look like jobs",
      })
  void aMiscountedDemandIsDoubtedInEveryFleetThatReadsIt(String table, String doubt) {
    String fleet = FLEET.formatted("demand: d.csv");
    Labs lab =
        Labs.catalog()
            .with("data/d.csv", table.replace(';', '\n'))
            .scenario("one", fleet)
            .scenario("two", fleet);

    String plan =
        Rows.answer(
            lab.estimate(
                "{kind: plan, items: [{name: A, scenario: one}, {name: B, scenario: two}]}"));

    assertThat(firstCaveat(lab.report("one"))).contains(doubt).doesNotContain("Secret");
    assertThat(plan.split(doubt, -1)).hasSize(3);
  }

  @Test
  void aFleetRepeatsTheDoubtsOfTheMachineThatItMayOwn() {
    String fleet = FLEET.formatted("profile: [{hours: 168, gpus: 8}], owned: server");

    assertThat(
            firstCaveat(Labs.catalog().scenario("server", SERVER.formatted("250")).estimate(fleet)))
        .contains("scenario for owning", "under $50 for each GPU");
    assertThat(
            Labs.catalog()
                .scenario("server", SERVER.formatted("250k"))
                .estimate(fleet)
                .answer()
                .doubts())
        .isEmpty();
  }

  @Test
  void aFigureThatIsQuotedAloneKeepsItsDoubt() {
    Labs lab = Labs.catalog().scenario("server", SERVER.formatted("250"));
    Report plan = lab.estimate("{kind: plan, items: [{scenario: server}]}");

    assertThat(Cautions.of(plan, false)).contains("an input is in doubt");
    assertThat(ReportMarkup.description(lab.report("server")))
        .contains("Note: an input is in doubt");
    assertThat(ReportMarkup.description(Labs.catalog().estimate(SERVER.formatted("250k"))))
        .doesNotContain("in doubt");
  }

  @Test
  void soDoesOneAtADiscountOrFarFromItsBill() {
    String job =
        "{kind: training, parameters: 8B, method: lora, tokens: 1B, providers: [RunPod], gpus: [H100 SXM]%s}";

    Labs lab = Labs.catalog().prices("RunPod,H100 SXM,1,on-demand,3,2026-11-12,\n");
    Report billed = lab.estimate(job.formatted(", discount: {RunPod: 40%}, actual: {usd: 9000}"));

    assertThat(Cautions.of(lab.estimate(job.formatted("")), false)).isEmpty();
    assertThat(Cautions.of(billed, false))
        .containsExactly("the real bill was outside the range", "at a negotiated discount");
    assertThat(billed.answer().caveats().get(0).plain()).startsWith("It really cost $9,000");
  }

  @Test
  void aGoodBillIsNoSlip() {
    String billed = SERVER.formatted("250k").replace("years: 3", "years: 3, actual: {usd: 251k}");
    String fleet = FLEET.formatted("profile: [{hours: 168, gpus: 8}], owned: server");

    assertThat(Labs.catalog().scenario("server", billed).estimate(fleet).answer().slips())
        .isEmpty();
  }

  @Test
  void aFarPriceOfOnesOwnMarksTheAnswerOnlyWhereItWins() {
    String job =
        "{kind: training, parameters: 8B, method: lora, tokens: 1B, own_price: {gpu: H100 SXM, usd_per_gpu_hour: %s}}";
    Report dear = Labs.catalog().estimate(job.formatted("90"));

    assertThat(Cautions.of(Labs.catalog().estimate(job.formatted("0.3")), false))
        .contains("an input is in doubt");
    assertThat(dear.answer().slips()).isEmpty();
    assertThat(Rows.answer(dear)).contains("over four times the usual one");
  }

  @ParameterizedTest
  @CsvSource({"8, 744, 0", "1, 800, 2", "8, 800, 2"})
  void eachItemWithMoreHoursThanAnyMonthIsNamed(int gpus, int hours, int slips) {
    String item =
        "{name: %%s, gpu_count: %d, usd_per_gpu_hour: 3, hours: %d}".formatted(gpus, hours);
    Report plan =
        Labs.catalog()
            .estimate(
                "{kind: plan, items: [%s, %s]}"
                    .formatted(item.formatted("A"), item.formatted("B")));

    assertThat(plan.answer().slips()).hasSize(slips);
  }

  @Test
  void aSlipLeadsThoughOtherCaveatsComeBeforeIt() {
    Text slip = Text.of("Slip.").asSlip();
    Text first = Text.of("First.").decisive();
    List<Text> caveats = List.of(first, Text.of("Second.").decisive(), slip);

    assertThat(new Answer(Figure.usd(1), "Cost", Text.of("One."), caveats, null).leadingCaveats())
        .containsExactly(slip, first);
  }

  @Test
  void cheaperWaysLeaveRoomForARisk() {
    Text risk = Text.of("Risk.").decisive();
    Text rival = Text.of("API.").asRival();
    List<Text> caveats = List.of(risk, rival, Text.of("Serverless.").asRival());

    assertThat(new Answer(Figure.usd(1), "Cost", Text.of("One."), caveats, null).leadingCaveats())
        .containsExactly(rival, risk);
  }

  @ParameterizedTest
  @CsvSource({"2, true", "3, false"})
  void aPlanIsCalledReservedOnlyForAnItemThatItCounts(int start, boolean isSaid) {
    Report plan =
        Labs.catalog()
            .estimate(
                "{kind: plan, months: 2, items: [{usd: 5}, {usd_per_gpu_hour: 2, pricing: reserved-1y, hours: always, from_month: "
                    + start
                    + "}]}");

    assertThat(Cautions.of(plan, false).contains("reserved for 12 months")).isEqualTo(isSaid);
  }

  @Test
  void anOddPriceInAWhatIfIsNoSlipInTheAnswer() {
    Report report =
        Labs.catalog()
            .estimate(
                "{kind: plan, items: [{gb: 500, usd_per_gb: 0.02}], sensitivity: {items.1.usd_per_gb: [9]}}");

    assertThat(report.answer().slips()).isEmpty();
  }

  @Test
  void anApisPricesInTheWrongUnitAreOneSlipThatNamesTheirKey() {
    Report report =
        Labs.catalog()
            .estimate(
                "{kind: serving, parameters: 8B, requests_per_second: 9, input_tokens: 99,"
                    + " output_tokens: 99, api_price: {input_usd_per_million: 0.0002,"
                    + " output_usd_per_million: 0.0008}}");

    assertThat(report.answer().slips())
        .singleElement()
        .matches(slip -> slip.plain().contains("scenario's api_price is far"));
  }
}
