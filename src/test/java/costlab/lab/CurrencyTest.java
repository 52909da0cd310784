package costlab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.Run;
import costlab.catalog.ExchangeRates;
import costlab.export.Excerpt;
import costlab.export.Format;
import costlab.export.Origin;
import costlab.export.Part;
import costlab.report.Report;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurrencyTest {
  private static final String JOB =
      "kind: training\nparameters: 7B\nmethod: lora\ntokens: 100M\ngpu_count: 1\npricing: [reserved-1m]";

  private static final String SCORE =
      "{kind: benchmark, measure: score, pricing: [reserved-1m], results: [{gpu: H100 SXM, score: 100}]}";

  /** A month of 730 hours at $2.50 is $1,825. */
  private static Labs lab(String currency, double dollarsPerEuro) {
    return Labs.catalog()
        .with("data/lab.yaml", "currency: " + currency)
        .with(
            ExchangeRates.FILE,
            "currency,per_eur,observed_on\nUSD," + dollarsPerEuro + ",2026-10-30\n")
        .prices("Example Cloud,H100 SXM,1,reserved-1m,2.5,2026-11-01,\n")
        .scenario("job", JOB);
  }

  @ParameterizedTest
  @CsvSource({
    "'USD,12.5,2025-01-01', 1",
    "'USD,0.8,2026-11-01', 1",
    "'JPY,18,2026-11-01', 1",
    "'JPY,0.0055,2026-10-01', 1",
    "'USD,1.1,2026-11-01', 0",
    "'JPY,50,2016-11-01', 0"
  })
  void aRateThatSlippedOrWasTurnedOverIsQuestioned(String row, int warnings) {
    Labs lab = lab("EUR", 1.25);
    lab.with(ExchangeRates.FILE, lab.text(ExchangeRates.FILE) + "JPY,180,2026-10-30\n" + row);
    assertThat(lab.problems())
        .filteredOn(each -> each.contains("rates.csv:4") && each.contains("one euro buys"))
        .hasSize(warnings);
  }

  @Test
  void readersSeeEurosAndScriptsDollars() {
    Report report = lab("EUR", 1.25).report("job");
    assertThat(report.answer().figure().plain()).isEqualTo("€1,460");
    assertThat(Rows.answer(report))
        .contains("€0.80 to the US dollar", "30 Oct 2026")
        .doesNotContain("$");
    assertThat(report.working().sections().toString())
        .contains("€2.00 per hour")
        .doesNotContain("$");
    assertThat(Rows.json(report).at("/results/cost_usd").asDouble()).isEqualTo(1825);
  }

  @Test
  void aPlansNotesAreInEurosToo() {
    Report report =
        lab("EUR", 1.25)
            .estimate(
"""
kind: plan
months: 2
discount: {Example Cloud: 10%}
items: [{gpu: H100 SXM, pricing: reserved-1m, hours: always}]
""");
    assertThat(Format.TEXT.write(new Excerpt(report, Part.WHOLE, new Origin("", ""), 9)))
        .contains("list price of €2.00")
        .doesNotContain("$");
  }

  @Test
  void aFigureForEachDollarRisesWhereAnAmountFalls() {
    Report dollars = lab("USD", 1.25).estimate(SCORE);
    Report euros = lab("EUR", 1.25).estimate(SCORE);
    assertThat(dollars.answer().figure().plain()).isEqualTo("40 points per dollar-hour");
    assertThat(euros.answer().figure().plain()).isEqualTo("50 points per EUR-hour");
  }

  @Test
  void aCurrencyWithNoRateSaysHowToAddIt() {
    assertThat(lab("GBP", 1.25).problems())
        .anyMatch(
            problem ->
                problem.startsWith("data/lab.yaml:1") && problem.contains("add a row for GBP"));
  }

  @Test
  void estimateTakesAnotherCurrency(@TempDir Path folder) {
    lab("USD", 1.25).writeTo(folder);
    assertThat(Run.of("estimate", "job", "--source", folder, "--currency", "eur").out())
        .contains("€1,460");
    assertThat(
            Run.of("estimate", "job", "--source", folder, "--currency", "eur", "--format", "json")
                .out())
        .doesNotContain("€");
  }

  @Test
  void aReviewNamesAMovedRate(@TempDir Path folder) {
    Path before = lab("EUR", 1.25).writeTo(folder.resolve("before"));
    Path after = lab("EUR", 1).writeTo(folder.resolve("after"));
    assertThat(Run.of("diff", before, "--source", after).out())
        .contains("no scenario changed in dollars", "exchange rate moved", "+25%");
  }

  @Test
  void aReviewNamesAChangedPriceInEuros(@TempDir Path folder) {
    Path before = lab("EUR", 1.25).writeTo(folder.resolve("before"));
    Path after =
        lab("EUR", 1.25)
            .prices("Example Cloud,H100 SXM,1,reserved-1m,3,2026-11-01,\n")
            .writeTo(folder.resolve("after"));

    assertThat(Run.of("diff", before, "--source", after).out())
        .contains("€2.00 to €2.40")
        .doesNotContain("$");
  }

  @Test
  void aStatedAmountIsShownInEurosAndAsItWasTyped() {
    Report report = lab("EUR", 1.25).estimate("{kind: plan, budget_usd: 500, items: [{usd: 5}]}");

    assertThat(report.table("inputs").orElseThrow().rows().toString()).contains("€400 ($500)");
  }

  @Test
  void aMovedRateAloneChangesNoAnswer(@TempDir Path folder) {
    String plan = "{kind: plan, months: 12, items: [{name: A, usd: 100}]}";
    Path before = lab("EUR", 1.25).scenario("plan", plan).writeTo(folder.resolve("before"));
    Path after = lab("EUR", 1).scenario("plan", plan).writeTo(folder.resolve("after"));
    assertThat(Run.of("diff", before, "--source", after).out())
        .contains("2 scenarios unchanged")
        .doesNotContain("€960");
  }

  @Test
  void aPackageInAnotherCurrencyIsNotReadAsDollarsInSilence() {
    String table =
        "provider,gpu,gpus_per_lot,days,usd,observed_on,currency\nAWS,H100 SXM,1,1,45,2026-11-01,";

    assertThat(lab("USD", 1.25).with("data/packages.csv", table + "usd").problems())
        .noneMatch(each -> each.contains("packages.csv"));
    assertThat(lab("USD", 1.25).with("data/packages.csv", table + "JPY").problems())
        .anyMatch(
            each -> each.contains("packages.csv:2: warning") && each.contains("read as dollars"));
  }
}
