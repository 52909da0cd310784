package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.MI300X_HOURS;
import static costlab.review.Edits.MI355X_HOURS;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.PROVIDERS;
import static costlab.review.Edits.diff;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.lab;
import static costlab.review.Edits.scenario;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.input.Problems;
import costlab.scenario.Calibration;
import costlab.scenario.Fit;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CausesTest {
  private static final double COST = MI355X_HOURS * 2.59;

  private static List<Cause> causes(Labs before, Labs after, String id) {
    ScenarioChange change = scenario(diff(before, after), id);
    assertThat(change.causes().stream().mapToDouble(Cause::usd).sum())
        .isCloseTo(change.changeUsd(), within(1e-6));
    return change.causes();
  }

  private static void assertCause(Cause cause, String words, double usd) {
    assertThat(cause.words().plain()).isEqualTo(words);
    assertThat(cause.usd()).isCloseTo(usd, within(1e-6));
  }

  @Test
  void keysComeBeforeSpecsAndSpecsBeforePrices() {
    Labs after = edit(lab(), JOB, "tokens: 1B", "tokens: 1.2B");
    edit(after, "data/gpus.csv", "8000,2500", "8000,2400");
    edit(after, PRICES, "20.72", "23.6");

    List<Cause> causes = causes(lab(), after, "job");

    assertThat(causes).hasSize(3);
    assertCause(causes.get(0), "tokens 1B to 1.2B", 0.2 * COST);
    assertCause(causes.get(1), "MI355X bf16_tflops 2,500 to 2,400", 1.2 * COST / 24);
    assertCause(causes.get(2), "Vultr MI355X $2.59 to $2.95", 1.2 * MI355X_HOURS * 25 / 24 * 0.36);
  }

  @Test
  void eachOfTheTwoWinnersPricesIsACause() {
    Labs after = edit(edit(lab(), PRICES, "20.72", "40"), PRICES, ",16,", ",12,");

    List<Cause> causes = causes(lab(), after, "job");

    assertCause(causes.get(0), "Vultr MI355X $2.59 to $5.00", MI300X_HOURS * 2 - COST);
    assertCause(
        causes.get(1),
        "Example Cloud (run by the publisher) MI300X $2.00 to $1.50",
        -MI300X_HOURS * 0.5);
  }

  @Test
  void aPriceThatWasNotRenewedAgesOut() {
    Labs after = edit(lab(), PRICES, ",16,2026-11-12", ",16,2027-02-01");

    assertThat(causes(lab(), after, "job"))
        .singleElement()
        .satisfies(
            cause ->
                assertCause(
                    cause,
                    "the Vultr MI355X price of 12 Nov 2026 aged out (over 60 days old)",
                    MI300X_HOURS * 2 - COST));
  }

  @Test
  void renewingEveryPriceAgesNoneOut() {
    Labs after = edit(edit(lab(), PRICES, "2026-11-12", "2027-02-01"), PRICES, "20.72", "23.6");

    assertThat(causes(lab(), after, "job"))
        .singleElement()
        .satisfies(cause -> assertCause(cause, "Vultr MI355X $2.59 to $2.95", MI355X_HOURS * 0.36));
  }

  @Test
  void aSwapThatLeavesNoCostMergesIntoTheNext() {
    Labs before = edit(lab(), JOB, "mfu:", "gpus: [MI355X]\nmfu:");
    Labs after =
        edit(
            edit(lab(), JOB, "mfu:", "gpus: [MI325X]\nmfu:"),
            PRICES,
            "Oracle Cloud,MI355X,8,on-demand,68.8",
            "Civo,MI325X,8,on-demand,24");

    assertThat(causes(before, after, "job"))
        .singleElement()
        .satisfies(
            cause ->
                assertCause(
                    cause,
                    "gpus [MI355X] to [MI325X] with Civo MI325X added at $3.00",
                    MI300X_HOURS * 3 - COST));
  }

  @Test
  void billingTermsAreACause() {
    Labs before = edit(lab(), JOB, "pro-rata", "as-billed");
    Labs after =
        edit(
            edit(lab(), JOB, "pro-rata", "as-billed"),
            PROVIDERS,
            "Vultr,none,,,3600",
            "Vultr,none,,,1800");

    // The job's 5.4 hours are billed as 5.5, not 6.
    assertCause(
        causes(before, after, "job").get(0),
        "Vultr billing_increment_seconds 3,600 to 1,800",
        -0.5 * 20.72);
  }

  @Test
  void theLabsPolicyIsACause() {
    Supplier<Labs> lab = () -> edit(lab(), "data/gpus.csv", "5000,maker-dense", "5000,halved");
    Labs before = edit(lab.get(), "data/lab.yaml", "maker-dense-only", "all");

    assertCause(
        causes(before, lab.get(), "job").get(0),
        "the lab's spec_policy all to maker-dense-only",
        MI300X_HOURS * 2 - COST);
  }

  @Test
  void theCalibrationIsACause() {
    Supplier<Labs> lab = () -> edit(lab(), JOB, "mfu: 35%\n", "");
    Fit fit = Calibration.read(lab().folder(), new Problems()).fit("training");
    String halved =
        fit.constants().values().entrySet().stream()
            .map(constant -> constant.getKey() + ": " + constant.getValue() / 2)
            .collect(Collectors.joining(", ", "training: {constants: {", "}}"));

    assertThat(causes(lab.get(), lab.get().with(Calibration.FILE, halved), "job"))
        .extracting(cause -> cause.words().plain())
        .containsExactly("the calibration");
  }

  @Test
  void aDataFileIsACauseOnlyWhereItIsRead() {
    String fleet =
        "kind: fleet\ngpu: MI355X\ndemand: demand/week.csv\nusd_per_gpu_hour: {on-demand: 2, reserved-1y: 1}";
    Labs before = lab().scenario("fleet", fleet);
    Labs after =
        edit(
            lab().scenario("fleet", fleet),
            "data/demand/week.csv",
            ",Research,4\n",
            ",Research,400\n");

    assertThat(causes(before, after, "fleet"))
        .extracting(cause -> cause.words().plain())
        .containsExactly("changes to data/demand/week.csv");
    assertThat(scenario(diff(before, after), "job").status()).isEqualTo(ChangeStatus.UNCHANGED);
  }

  @Test
  void aPlanBlamesTheConfigThatItsScenarioReadsAndNoOtherFile() {
    List<Cause> causes = causes(planOfPlans(1), planOfPlans(3), "outer");

    assertThat(causes).hasSize(1);
    assertCause(causes.get(0), "changes to train/lora.yml", 2 * COST);
  }

  /** The fleet's demand changes with the epochs, and the plan only links to the fleet. */
  private static Labs planOfPlans(int epochs) {
    return edit(lab(), JOB, "method: lora", "config: ../train/lora.yml")
        .with(
            "train/lora.yml",
            "base_model: ours\nadapter: lora\nsample_packing: true\nnum_epochs: " + epochs)
        .with("data/load.csv", "time,gpus\n2026-11-01 00:00," + epochs)
        .scenario(
            "fleet",
            "{kind: fleet, gpu: MI355X, demand: load.csv, usd_per_gpu_hour: {on-demand: 2}}")
        .scenario("inner", "{kind: plan, items: [{scenario: job}]}")
        .scenario("outer", "{kind: plan, related: [fleet], items: [{scenario: inner}]}");
  }

  @Test
  void aPlanChangesWithItsItemsAndWithTheScenariosThatItUses() {
    String plan =
        "kind: plan\nitems:\n  - {name: Runs, scenario: job}\n  - {name: Tests, gpu_count: 1, usd_per_gpu_hour: 2, hours: %d}";
    Labs before = lab().scenario("plan", plan.replace("%d", "10"));
    Labs after =
        edit(lab().scenario("plan", plan.replace("%d", "15")), JOB, "tokens: 1B", "tokens: 2B");

    List<Cause> causes = causes(before, after, "plan");

    assertCause(causes.get(0), "items.2.hours 10 to 15", 10);
    assertCause(causes.get(1), "changes to job, which it uses", COST);
  }

  @Test
  void aPlanNamesThePriceThatItQuotesAmongManyThatMoved() {
    String plan = "kind: plan\nitems:\n  - {name: Tests, gpu: L4, gpu_count: 1, hours: 100}";
    Labs after = edit(Labs.catalog().scenario("plan", plan), PRICES, ",on-demand,", ",on-demand,1");

    assertThat(causes(Labs.catalog().scenario("plan", plan), after, "plan"))
        .singleElement()
        .satisfies(cause -> assertCause(cause, "AWS L4 $0.805 to $10.81", 100 * 10));
  }

  @Test
  void everyKindsCausesAddUpWhenEveryPriceMoves() {
    Labs after = Labs.reference();
    after.with(PRICES, after.text(PRICES).replaceAll("(\\.\\d+),2026-11-12", "$19,2027-02-01"));
    edit(after, "data/lab.yaml", "spec_policy:", "hours_per_month: 700\nspec_policy:");

    assertThat(diff(Labs.reference(), after).scenarios())
        .filteredOn(each -> Math.abs(each.changeUsd()) > 0)
        .hasSizeGreaterThan(3)
        .allSatisfy(
            each -> {
              assertThat(each.causes().stream().mapToDouble(Cause::usd).sum())
                  .isCloseTo(each.changeUsd(), within(1e-6));
              assertThat(each.causes())
                  .noneMatch(cause -> cause.words().plain().contains("other changes"));
            });
  }

  private static Labs inEuros(double forEight, double forOne, double rate) {
    return lab()
        .without(PRICES)
        .with(
            "data/exchange-rates.csv",
            "currency,per_eur,observed_on\nUSD," + rate + ",2026-11-12\n")
        .with(
            PRICES,
            """
            provider,gpu,gpu_count,pricing,price_per_hour,currency,observed_on
            Vultr,MI355X,8,on-demand,%s,EUR,2026-11-12
            Vultr,MI355X,1,on-demand,%s,EUR,2026-11-12
            """
                .formatted(forEight, forOne));
  }

  @Test
  void aVendorsOwnRiseIsToldApartFromTheExchangeRate() {
    assertCause(
        causes(inEuros(16, 3, 1.2), inEuros(17.6, 3.3, 1.25), "job").get(0),
        "Vultr MI355X €2.00 to €2.20, the EUR exchange rate $1.20 to $1.25 (and 1 other size)",
        MI355X_HOURS * (2.2 * 1.25 - 2 * 1.2));
  }

  @Test
  void ofSizesThatMoveDifferentlyTheWinnersIsNamed() {
    assertThat(causes(inEuros(16, 3, 1.2), inEuros(17.6, 2.7, 1.2), "job").get(0).words().plain())
        .isEqualTo("Vultr MI355X €2.00 to €2.20 (and 1 other size)");
  }

  @Test
  void aWinnersQuoteIsSaidToLapseAndNotToAgeOut() {
    String quote =
        """
        provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,valid_until,flags
        AWS,MI355X,8,on-demand,16,2026-06-01,2026-11-20,quote
        """;
    Labs after =
        lab().with("data/prices/quote.csv", quote).with("data/lab.yaml", "as_of: 2026-12-01");

    assertCause(
        causes(lab().with("data/prices/quote.csv", quote), after, "job").get(0),
        "the AWS MI355X price of 1 Jun 2026 lapsed after 20 Nov 2026",
        MI355X_HOURS * (2.59 - 2));
  }

  /** A fleet's report does not say which size it rents. */
  @Test
  void whereTheWinnersSizeIsNotKnownEachIsNamed() {
    String fleet = "{kind: fleet, gpu: MI355X, instance_gpus: 8, profile: [{hours: 24, gpus: 8}]}";
    Labs before = inEuros(16, 3, 1.2).with(JOB, fleet);
    Labs after = inEuros(17.6, 2.7, 1.2).with(JOB, fleet);

    assertThat(causes(before, after, "job").get(0).words().plain())
        .contains("€2.00 to €2.20 (machines of 8)", "€3.00 to €2.70 (machines of 1)");
  }
}
