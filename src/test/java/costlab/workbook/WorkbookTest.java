package costlab.workbook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Run;
import costlab.catalog.ExchangeRates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbookTest {
  private static final String PLAN =
      """
      kind: plan
      title: '=1+1 <b>&'
      months: 14
      contingency: 10%
      items:
        - {name: '=SUM(1,2)', usd: 100}
        - {name: _x0041_ @home, usd: 50, from_month: 14, provider: Example Cloud}
      """;

  private final Labs lab = Labs.catalog();

  @TempDir Path folder;

  private Run estimate(String yaml, Object... options) {
    lab.with(ExchangeRates.FILE, "currency,per_eur,observed_on\nUSD,1.25,2026-10-30\n")
        .scenario("job", yaml)
        .writeTo(folder);
    return Run.of(
        Stream.concat(Stream.of("estimate", "job", "--source", folder), Stream.of(options))
            .toArray());
  }

  private XlsxFile workbook(String yaml, String currency) throws IOException {
    Run run =
        estimate(
            yaml,
            "--format",
            "xlsx",
            "--currency",
            currency,
            "--output",
            folder.resolve("job.xlsx"));
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).isEmpty();
    return XlsxFile.read(folder.resolve("job.xlsx"));
  }

  @Test
  void aViewerThatDoesNotRecalculateShowsEveryMonthInTheCurrencyAskedFor() throws IOException {
    XlsxFile book = workbook(PLAN, "EUR");

    // (14 × $100 + $50) × 1.1, at €0.80 to the dollar.
    assertThat(book.beside("Summary", "Cost for 14 months")).isCloseTo(1276, within(1e-9));
    assertThat(book.beside("Budget", "Contingency")).isCloseTo(8, within(1e-9));
    assertThat(book.cells("Budget").values()).contains("Month 14");
    assertThat(book.parts().get("xl/styles.xml")).contains("&#x20ac;");
    assertThat(book.tabs())
        .startsWith("Summary", "Budget", "Months", "Inputs", "Working")
        .endsWith("Sources", "Disclosure");
  }

  @Test
  void usersTextStaysText() throws IOException {
    XlsxFile book = workbook(PLAN, "USD");

    assertThat(book.cells("Summary")).containsEntry("A1", "=1+1 <b>&");
    assertThat(book.cells("Budget").values()).contains("=SUM(1,2)", "_x005F_x0041_ @home");
    assertThat(book.tabs().stream().flatMap(tab -> book.formulas(tab).values().stream()))
        .isNotEmpty()
        .noneMatch(formula -> formula.contains("SUM(1,2)") || formula.contains("1+1"));
  }

  @Test
  void theSameInputGivesTheSameBytes() throws IOException {
    workbook(PLAN, "USD");
    byte[] first = Files.readAllBytes(folder.resolve("job.xlsx"));

    assertThat(workbook(PLAN, "USD").parts().get("docProps/core.xml")).doesNotContain("created");
    assertThat(folder.resolve("job.xlsx")).hasBinaryContent(first);
  }

  @Test
  void itSaysWhichChoicesStayFixed() throws IOException {
    XlsxFile book =
        workbook(
            "{kind: training, parameters: 7B, tokens: 1B, method: lora, gpus: [L40S], gpu_count: 2}",
            "USD");

    assertThat(String.join(" ", book.cells("Summary").values()))
        .contains("The choice: L40S", "2 GPUs", "method = lora");
    assertThat(book.tabs()).contains("Ranking");
    // A count that the scenario states is an input, and no choice.
    assertThat(book.names("Inputs")).containsKey("gpu_count").doesNotContainKey("gpus_used");
  }

  @Test
  void anUnknownCostIsNeverZero() throws IOException {
    assertThat(
            workbook(
                    "{kind: plan, items: [{usd: 5}, {gpu: L40S, pricing: serverless, hours: 1}]}",
                    "EUR")
                .cells("Summary")
                .values())
        .containsSequence("Cost for a month", "unknown");
    assertThat(
            workbook(
                    "{kind: training, parameters: 70B, tokens: 1B, method: full, gpu_count: 1}",
                    "USD")
                .tabs())
        .contains("Summary")
        .doesNotContain("Working");
  }

  @Test
  void outputTakesAnyFormatAndAWorkbookNeedsIt() {
    assertThat(estimate(PLAN, "--format", "csv", "--output", folder.resolve("a.csv")).out())
        .isEmpty();
    assertThat(folder.resolve("a.csv")).hasContent(estimate(PLAN, "--format", "csv").out());
    assertThat(estimate(PLAN, "--format", "xlsx"))
        .matches(run -> run.exit() == 2 && run.err().contains("--output"));
    assertThat(estimate(PLAN, "--output", folder.resolve("a.xlsx")).err())
        .contains("add --format xlsx");
    assertThat(estimate(PLAN, "--output", folder.resolve("no/a.txt")).err())
        .contains("a.txt: its folder does not exist");
  }

  /** A year's rent at $20 is $175,200, against $100,000 to own. */
  @Test
  void owningIsSetAgainstTheBestRentalAndItsGpusAreFixed() throws IOException {
    XlsxFile book =
        workbook(
            "{kind: ownership, gpu: H100 SXM, gpu_count: 8, years: 1, utilization: 100%,"
                + " upfront_usd: {Server: 100000}, rent: [{name: Quote, usd_per_hour: 20}]}",
            "USD");

    assertThat(book.beside("Summary", "Cost over the term")).isEqualTo(100_000);
    assertThat(book.beside("Summary", "Saving from owning")).isCloseTo(75_200, within(1e-6));
    assertThat(String.join("|", book.cells("Inputs").values()))
        .containsPattern("Fixed: from the catalog.*\\|gpu_count");
  }

  @Test
  void aRentalsSummaryShowsOwningToo() throws IOException {
    XlsxFile book =
        workbook(
            "{kind: ownership, gpu: H100 SXM, gpu_count: 8, years: 1, utilization: 100%,"
                + " upfront_usd: {Server: 200000}, rent: [{name: Quote, usd_per_hour: 20}]}",
            "USD");

    assertThat(book.beside("Summary", "Cost over the term")).isCloseTo(175_200, within(1e-6));
    assertThat(book.beside("Summary", "Cost of owning")).isEqualTo(200_000);
  }

  @Test
  void aPriceInEurosIsTheInputAndTheRateDoesNotMoveIt() throws IOException {
    lab.with(
        "data/prices/quote.csv",
        """
        provider,gpu,gpu_count,pricing,price_per_hour,currency,observed_on
        Verda,H100 SXM,1,on-demand,0.80,EUR,2026-11-12
        """);

    XlsxFile book = workbook("{kind: plan, items: [{gpu: H100 SXM, hours: 10}]}", "EUR");

    assertThat(book.beside("Summary", "Cost for a month")).isCloseTo(8, within(1e-9));
    assertThat(book.names("Inputs"))
        .containsKey("item_1_foreign_price_per_hour")
        .doesNotContainKey("item_1_listed_usd_per_hour");
    assertThat(String.join("|", book.cells("Inputs").values()))
        .containsPattern("\\|Prices\\|((?!Fixed).)*item_1_foreign_price_per_hour");
    assertThat(book.formulas("Inputs"))
        .containsEntry(book.names("Inputs").get("item_1_exchange_rate"), "1/per_us_dollar");
  }

  @Test
  void anotherScenariosCostIsFixedLikeTheEndsOfItsRange() throws IOException {
    lab.scenario("run", "{kind: training, parameters: 7B, tokens: 1B, method: lora}");

    XlsxFile book = workbook("{kind: plan, items: [{scenario: run}]}", "USD");

    assertThat(String.join("|", book.cells("Inputs").values()))
        .containsPattern("Fixed: from the catalog.*\\|item_1_its_cost_usd");
  }

  @Test
  void moreReplicasKeptOnAServerlessOfferReachTheBill() throws IOException {
    lab.prices("Verda,H100 SXM,1,serverless,3,2026-11-12,\n");

    XlsxFile book =
        workbook(
            "{kind: serving, parameters: 7B, requests_per_second: 0.001, input_tokens: 100,"
                + " output_tokens: 100, pricing: serverless}",
            "USD");

    assertThat(book.formulas("Working").get(book.names("Working").get("busy_replicas")))
        .contains("min_replicas");
  }

  @Test
  void theRentThatOwningBeatsIsAPriceToTypeOver() throws IOException {
    XlsxFile book =
        workbook(
            "{kind: ownership, gpu: H100 SXM, gpu_count: 8, years: 1, utilization: 100%,"
                + " upfront_usd: {Server: 1000}}",
            "USD");

    assertThat(String.join("|", book.cells("Inputs").values()))
        .containsPattern("\\|Prices\\|((?!Fixed).)*listed_usd_per_hour");
  }
}
