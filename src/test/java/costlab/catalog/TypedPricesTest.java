package costlab.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedPricesTest {
  private static final String HEADER = "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on";
  private static final String MARKET =
      """
      A,H100 SXM,1,on-demand,2,2026-11-01,
      B,H100 SXM,1,on-demand,3,2026-11-01,
      C,H100 SXM,1,on-demand,5,2026-11-01,
      """;
  private static final String JOB =
      "kind: training\nparameters: 7B\nmethod: lora\ntokens: 100M\ngpu_count: 1\n";
  private static final String RATES =
      "currency,per_eur,observed_on\nUSD,1.25,2026-10-30\nGBP,0.8,2026-10-29\n";
  private static final String MORE = "data/prices/more.csv";

  private static Labs lab(String rows) {
    return Labs.catalog()
        .without("data/packages.csv")
        .with("data/lab.yaml", "format: 1\n")
        .with(Catalog.PROVIDERS, "name,tie\nA,none\nB,none\nC,none\nD,none\n")
        .prices(MARKET + rows)
        .scenario("job", JOB);
  }

  private static String said(Labs lab) {
    return String.join("\n", lab.problems());
  }

  @Test
  void aSoundLabGetsNoWarning() {
    assertThat(lab("").problems()).isEmpty();
  }

  @Test
  void thePriceOfOneGpuTypedForEightIsDoubtedUntilConfirmed() {
    assertThat(said(lab("D,H100 SXM,8,on-demand,2.99,2026-11-01,\n")))
        .contains("list.csv:5: warning", "under a quarter");
    assertThat(lab("D,H100 SXM,8,on-demand,2.99,2026-11-01,confirmed\n").problems()).isEmpty();
  }

  @Test
  void aScenariosOwnPriceIsCheckedToo() {
    assertThat(
            said(lab("").scenario("job", JOB + "own_price: {gpu: H100 SXM, usd_per_gpu_hour: 24}")))
        .contains("job.yaml:6: warning", "usual $3.00 per GPU-hour");
  }

  @Test
  void aDateAYearAheadIsNamed() {
    assertThat(said(lab("D,H100 SXM,1,on-demand,3,2027-11-01,\n")))
        .contains("list.csv:5: warning", "is dated 2027-11-01");
  }

  @Test
  void twoPricesOfOneOfferOnOneDayAreBothNamed() {
    assertThat(said(lab("A,H100 SXM,1,on-demand,4,2026-11-01,\n")))
        .contains("list.csv:5: warning", "same day, at data/prices/list.csv:2");
  }

  @Test
  void nearMissesAreQuestioned() {
    String row = "\nD,H100 SXM,1,on-demand,3,2026-11-01,";
    assertThat(said(lab("").with(MORE, HEADER + ",flag" + row + "gpu-only")))
        .contains("did you mean \"flags\"?");
    assertThat(lab("").with(MORE, HEADER + ",owner" + row + "Sam").problems()).isEmpty();
    assertThat(said(lab("").with("data/prices/a.csv.txt", HEADER + row)))
        .contains("a.csv.txt: warning", "end its name in .csv");
  }

  @Test
  void eurosNeverBecomeDollars() {
    String row = "\nD,H100 SXM,1,on-demand,3,2026-11-01";
    Labs lab = lab("").with(ExchangeRates.FILE, RATES);
    assertThat(said(lab.with(MORE, HEADER + ",currency" + row + ",EUR")))
        .contains("more.csv:2: currency is \"EUR\"");
    assertThat(said(lab.with(MORE, HEADER.replace("usd", "eur") + row)))
        .contains("rename it price_per_hour and add a column currency");
    assertThat(said(lab.with(MORE, HEADER.replace("usd", "price") + ",currency" + row + ",XYZ")))
        .contains("has no exchange rate", "import ecb");
  }

  @Test
  void aConversionIsAPrintedStepWithItsDate() {
    Report report =
        lab("")
            .with(ExchangeRates.FILE, RATES)
            .with(
                MORE,
                HEADER.replace("usd", "price")
                    + ",currency\nD,H100 SXM,1,on-demand,1.2,2026-11-01,gbp")
            .estimate(JOB);
    // 1.2 pounds are 1.5 euros, which are 1.875 dollars.
    assertThat(
            report.working().sections().stream()
                .flatMap(section -> section.steps().stream())
                .filter(step -> step.id().equals("converted_usd_per_hour")))
        .singleElement()
        .satisfies(step -> assertThat(step.value()).isCloseTo(1.875, within(1e-12)));
    assertThat(report.working().intro().plain()).contains("1.2 GBP an hour", "29 Oct 2026");
  }

  @Test
  void theTypicalCostIsTheMedianOfProvidersWhoCouldWin() {
    Report report = lab("D,H100 SXM,1,on-demand,1.5,2026-11-01,out-of-stock\n").estimate(JOB);
    assertThat(report.number("typical_usd"))
        .isCloseTo(report.number("cost_usd") * 3 / 2, within(1e-9));
  }

  @Test
  void aQuoteIsRankedKeepsTheDateAndLapses() {
    String quote = HEADER + ",flags,valid_until\nD,H100 SXM,1,on-demand,1.5,%s,quote,%s";
    Report live = lab("").with(MORE, quote.formatted("2026-12-01", "2026-12-31")).estimate(JOB);
    assertThat(live.heading().asOf()).hasToString("2026-11-01");
    assertThat(live.results().get("provider").plain()).isEqualTo("D");
    assertThat(Rows.tags(Rows.where(live, "ranking", "provider", "D"))).contains("quote");
    Report lapsed = lab("").with(MORE, quote.formatted("2026-10-01", "2026-10-31")).estimate(JOB);
    assertThat(lapsed.results().get("provider").plain()).isEqualTo("A");
    assertThat(Rows.tags(Rows.where(lapsed, "ranking", "provider", "D"))).contains("lapsed");
  }

  @ParameterizedTest
  @CsvSource({
    "reserved-6m,as-billed,8760",
    "reserved-6m,pro-rata,8760",
    "reserved-12m,as-billed,17520",
    "capacity-block,as-billed,48"
  })
  void aTermIsPaidInFull(String pricing, String billing, double usd) {
    Report report =
        lab("D,H100 SXM,1," + pricing + ",2,2026-11-01,quote\n")
            .estimate(JOB + "pricing: [" + pricing + "]\nbilling: " + billing);
    assertThat(report.number("cost_usd")).isCloseTo(usd, within(1e-6));
  }

  @Test
  void anAreaHoldsItsRegionsAndLondonIsNotInTheEu() {
    Report report =
        lab("")
            .with(
                MORE,
                HEADER
                    + ",region\nD,H100 SXM,1,on-demand,4,2026-11-01,eu-west-1\nC,H100 SXM,1,on-demand,3,2026-11-01,eu-west-2")
            .estimate(JOB + "regions: [EU]");
    assertThat(Rows.of(report, "ranking"))
        .singleElement()
        .satisfies(row -> assertThat(row.get("region").asText()).isEqualTo("eu-west-1"));
    assertThat(report.table("ranking").orElseThrow().intro().plain())
        .contains("no known region: 3 offers", "--region");
  }

  @Test
  void aNameWithItsMemoryIsAKnownGpu() {
    Catalog catalog = Catalog.read(Folder.builtIn(), DateOrder.UNSTATED, new Problems());
    assertThat(catalog.gpuName("T4 (16 GB)")).contains("T4");
    assertThat(catalog.gpuName("H100 PCIe (80GB)")).contains("H100 PCIe");
    assertThat(catalog.gpuName("T4 (80 GB)")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"30m,0.5", "30 min,0.5", "2h,2", "3 days,72"})
  void aTimeIsReadWithItsUnit(String typed, double hours) {
    double without = lab("").estimate(JOB + "setup_hours: 0").number("cost_usd");
    assertThat(lab("").estimate(JOB + "setup_hours: " + typed).number("cost_usd"))
        .isCloseTo(without + 2 * hours, within(1e-6));
  }

  @Test
  void aTimeInTwoUnitsIsToldToUseOne() {
    assertThat(said(lab("").scenario("job", JOB + "setup_hours: 1h30m")))
        .contains("job.yaml:6", "such as 90 min");
  }

  @Test
  void sizesThatCanOnlyBeSlipsAreRefused() {
    assertThat(said(lab("").scenario("job", JOB.replace("7B", "70"))))
        .contains("did you mean 70B?");
    assertThat(said(lab("").scenario("job", JOB.replace("7B", "7000"))))
        .contains("whether it lacks a k, M or B");
    assertThat(said(lab("").with(Catalog.MODELS, "name,total_params\nMine,70")))
        .contains("models.csv:2", "did you mean 70B?");
    assertThat(said(lab("").scenario("job", JOB + "deadline_hours: 30M")))
        .contains("minutes, months or millions");
  }

  @Test
  void theLimitsOnAHeaderAreNamed() {
    assertThat(said(lab("").with(MORE, "note\n".repeat(21) + HEADER))).contains("20 lines above");
    assertThat(said(lab("").with(MORE, HEADER + ",x".repeat(1000)))).contains("1,000 columns");
  }

  /** The median on demand is $3 a GPU-hour. */
  @ParameterizedTest
  @CsvSource({
    "8, reserved-1y, 2.49, true",
    "8, spot, 1.7, true",
    "8, reserved-3y, 10, false",
    "8, spot, 6, false",
    "1, community, 0.4, false"
  })
  void soIsADiscountedPriceOfOneGpuTypedForSeveral(
      int gpus, String pricing, double usd, boolean doubted) {
    assertThat(lab("D,H100 SXM,%d,%s,%s,2026-11-01,\n".formatted(gpus, pricing, usd)).problems())
        .hasSize(doubted ? 1 : 0)
        .allMatch(
            problem -> problem.contains("list.csv:5: warning") && problem.contains("a sixth"));
  }

  @ParameterizedTest
  @CsvSource({
    "valid_till, 2026-11-05, valid_until",
    "Valid to, 2026-11-05, valid_until",
    "expires, 2026-11-05, valid_until",
    "currency_code, EUR, currency",
    "curr, EUR, currency"
  })
  void anotherNameForAColumnThatChangesThePriceIsQuestioned(
      String typed, String cell, String meant) {
    String table = HEADER + "," + typed + "\nD,H100 SXM,1,on-demand,3,2026-11-01," + cell;
    assertThat(said(lab("").with(MORE, table)))
        .contains("more.csv:1: warning", "did you mean \"" + meant + "\"?");
  }

  @Test
  void aTableUnderANearNameIsNotSkippedInSilence() {
    String table = (HEADER + "\nD,H100 SXM,1,on-demand,3,2026-11-01").replace(',', '\t');
    assertThat(said(lab("").with("data/prices/quotes.txt", table)))
        .contains("quotes.txt: warning", "not read");
    assertThat(lab("").with("data/prices/notes.txt", "Ask the provider again.").problems())
        .isEmpty();
    assertThat(said(lab("").with("data/api_prices.csv", "provider,model")))
        .contains("api_prices.csv: warning", "save it as data/api-prices.csv");
  }

  @Test
  void oneOtherProviderIsEnoughToDoubtOneGpusPriceTypedForEight() {
    String only = "A,L40S,1,on-demand,1,2026-11-01,\n";

    assertThat(said(lab(only + "D,L40S,8,on-demand,1.2,2026-11-01,\n")))
        .contains("list.csv:6: warning", "the lowest price of any other provider");
    assertThat(said(lab(only + "D,L40S,8,reserved-1y,0.8,2026-11-01,\n")))
        .contains("under a sixth");
    assertThat(lab(only + "D,L40S,8,on-demand,40,2026-11-01,\n").problems()).isEmpty();
  }

  @Test
  void whatWouldDropOutOfEveryEstimateIsQuestioned() {
    String row = "\nD,H100 SXM,1,on-demand,3,2026-11-01,25";
    assertThat(said(lab("D,H100 SMX,1,on-demand,3,2026-11-01,\n")))
        .contains("list.csv:5: warning", "did you mean \"H100 SXM\"?");
    assertThat(lab("D,H900 SXM,1,on-demand,3,2026-11-01,\n").problems()).isEmpty();
    assertThat(said(lab("").with("data/prices.csv", HEADER))).contains("move it into data/prices/");
    assertThat(said(lab("").with(MORE, HEADER + ",network_gbps" + row)))
        .contains("did you mean \"network_gbit_per_s\"?");
  }

  @ParameterizedTest
  @CsvSource({"no, true", "No NVLink, true", "unknown, true", "-, true", "NVLink, false"})
  void wordsForNoLinkAreNoFastLink(String link, boolean isOverPcie) {
    Report report =
        lab("")
            .with(MORE, HEADER + ",link\nD,L40S,8,on-demand,8,2026-11-01," + link)
            .estimate("kind: training\nparameters: 7B\ntokens: 1B\ngpu_count: 8\ngpus: [L40S]");

    assertThat(
            Rows.tags(Rows.where(report, "ranking", "gpu", "L40S")).contains("sharded-over-pcie"))
        .isEqualTo(isOverPcie);
  }

  @Test
  void aPackagesMisspeltGpuIsQuestioned() {
    String lots = "provider,gpu,gpus_per_lot,days,usd,observed_on\nA,RXT 4090,1,7,15,2026-11-01\n";

    assertThat(said(lab("").with(Catalog.PACKAGES, lots)))
        .contains("packages.csv:2: warning", "did you mean \"RTX 4090\"");
  }

  @Test
  void aProvidersTimeInMinutesIsNoMillionSeconds() {
    Report report =
        lab("")
            .with(Catalog.PROVIDERS, "name,tie,minimum_billed_seconds\nA,none,6000m\n")
            .estimate(JOB + "providers: [A]");

    assertThat(report.number("cost_usd")).isCloseTo(100 * 2, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "actual: {usd: 25.000}                                | write 25000 for thousands",
        "actual: {usd: 1.255}                                 | write 1255 for thousands",
        "storage_gb: 1.200                                    | write 1200 for thousands",
        "storage_gb: 1.2000                                   | ''",
        "setup_hours: 1.250                                   | ''",
        "storage_gb: 1.255                                    | ''",
        "own_price: {gpu: H100 SXM, usd_per_gpu_hour: 2.500}  | ''"
      })
  void aPointThatMayGroupThousandsIsQuestioned(String line, String warning) {
    assertThat(lab("").scenario("job", JOB + line).problems())
        .hasSize(warning.isEmpty() ? 0 : 1)
        .allMatch(problem -> problem.contains(warning));
  }

  @Test
  void aRateFromAnotherYearThanTheDollarsIsQuestionedWhereItIsUsed() {
    Labs lab = lab("").with(ExchangeRates.FILE, RATES + "JPY,130,2016-01-04\n");
    assertThat(lab.problems()).isEmpty();

    lab.with(
        MORE,
        "provider,gpu,gpu_count,pricing,price_per_hour,currency,observed_on\nD,H100 SXM,1,on-demand,400,JPY,2026-11-01");
    assertThat(said(lab)).contains("exchange-rates.csv:4: warning", "over a year apart");
  }

  @ParameterizedTest
  @CsvSource({"3.5, '', true", "2.5, '', false", "3.5, 1x H100, false", "3.5, Other, false"})
  void aRiseThatLeavesTheOlderPriceRankedIsWarnedOf(
      double price, String instance, boolean isWarnedOf) {
    String rows =
        ",instance\nB,H100 SXM,2,on-demand,6,2026-10-20,1x H100\nB,H100 SXM,2,on-demand,%s,2026-11-01,%s\n";

    String said = said(lab("").with(MORE, HEADER + rows.formatted(2 * price, instance)));

    assertThat(
            said.contains("more.csv:3") && said.contains("lower price at data/prices/more.csv:2"))
        .isEqualTo(isWarnedOf);
  }

  @ParameterizedTest
  @CsvSource({"2026-01-20, ''", "2026-10-20, 2026-10-31"})
  void aRiseOverAPriceThatIsLongPastOrHasLapsedIsNot(String day, String lastDay) {
    String rows =
        ",instance,valid_until\nB,H100 SXM,2,on-demand,6,%s,2x H100,%s\nB,H100 SXM,2,on-demand,7,2026-11-01,,\n";

    assertThat(said(lab("").with(MORE, HEADER + rows.formatted(day, lastDay))))
        .doesNotContain("does not replace");
  }
}
