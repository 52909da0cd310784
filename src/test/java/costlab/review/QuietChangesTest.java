package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.diff;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.scenario;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.Labs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes that the cost alone does not show, or that could be laid to the wrong cause. */
class QuietChangesTest {
  private static final String NDA = "data/prices/nda.csv";

  private static String quote(String offer) {
    return "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags\n%s,2026-11-01,quote\n"
        .formatted(offer);
  }

  private static Labs lab(String yaml) {
    return Edits.lab().with(JOB, yaml);
  }

  private static Labs privateLab() {
    return Edits.lab().with("data/lab.yaml", "quotes: private\n");
  }

  private static Review review(Labs before, Labs after) {
    return new Review(diff(before, after), Threshold.parse("10%").orElseThrow(), null);
  }

  private static String text(Review review) {
    return review.write(Review.Presentation.TEXT).replaceAll("\\s+", " ");
  }

  private static List<String> causes(Labs before, Labs after) {
    return scenario(diff(before, after), "job").causes().stream()
        .map(cause -> cause.words().plain())
        .toList();
  }

  @Test
  void aJobThatChangesWithoutItsMeasurementIsPointedOut() {
    String job =
        "{kind: training, parameters: %s, method: lora, tokens: 1B, gpus: [MI355X],"
            + " measured: [{gpu: MI355X, tokens_per_second_per_gpu: %d}]}";
    Labs before = lab(job.formatted("8B", 5000));

    assertThat(text(review(before, lab(job.formatted("14B", 5000)))))
        .contains("parameters changed, but what was measured did not");
    assertThat(text(review(before, lab(job.formatted("8000M", 5000)))))
        .doesNotContain("measured did not");
    assertThat(text(review(before, lab(job.formatted("14B", 3000)))))
        .doesNotContain("measured did not");
  }

  @Test
  void aPlanThatLosesItsTotalIsHeldToTheLimitOnWhatIsKnown() {
    String plan = "{kind: plan, months: 2, items: [{usd: %d}, {hours: 1, gpu: %s}]}";
    Labs before = lab(plan.formatted(1000, "MI300X"));
    Review dearer = review(before, lab(plan.formatted(5000, "L40S")));

    assertThat(dearer.isOverLimit()).isTrue();
    assertThat(text(dearer))
        .contains("$2,032 to $10,000 in the items whose cost is known", "is now unknown");
    assertThat(
            review(lab(plan.formatted(1000, "L40S")), lab(plan.formatted(5000, "L40S")))
                .isOverLimit())
        .isTrue();
    assertThat(review(before, lab(plan.formatted(1000, "L40S"))).isOverLimit()).isFalse();
  }

  /** A lot of two B200s is $1,000, and an RTX 4090 $55. */
  @Test
  void aTrialIsHeldToTheLimitOnAllItsVariants() {
    String trial =
        "{kind: trial, runs: runs.csv, window_hours: 24, variants: ["
            + "{name: A, provider: Example Cloud, gpu: B200, lots: %d, accepted_results: 1},"
            + "{name: B, provider: Example Cloud, gpu: RTX 4090, accepted_results: 1}]}";
    String runs =
        """
        variant,seconds,expected_ids,observed_ids,ids_match,corpus_accepted
        A,60,9,9,true,true
        B,60,9,9,true,true
        """;
    Review review =
        review(
            lab(trial.formatted(1)).with("data/runs.csv", runs),
            lab(trial.formatted(3)).with("data/runs.csv", runs));

    assertThat(review.isOverLimit()).isTrue();
    assertThat(text(review)).contains("$1,055", "$3,055", "in all");
  }

  @Test
  void itemsThatChangePlacesAreFollowedByName() {
    assertThat(
            causes(
                lab("{kind: plan, items: [{name: A, usd: 10}, {name: B, usd: 5000}]}"),
                lab("{kind: plan, items: [{name: B, usd: 5000}, {name: A, usd: 20}]}")))
        .containsExactly("items: “A” edited");
  }

  @Test
  void aRegionThatLeavesItsAreaIsNotBlamedOnAPrice() {
    Labs after = edit(regional("North,EU\nSouth,Elsewhere"), PRICES, ",99,", ",98,");

    assertThat(causes(regional("North,EU\nSouth,EU"), after))
        .containsExactly("aliases, families and regions");
  }

  private static Labs regional(String areas) {
    return edit(Edits.lab(), JOB, "billing:", "regions: [EU]\nbilling:")
        .with("data/regions.csv", "region,areas\n" + areas)
        .with(
            PRICES,
            """
            provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,region
            Vultr,MI355X,8,on-demand,20,2026-11-12,South
            Example Cloud,MI355X,8,on-demand,30,2026-11-12,North
            Oracle Cloud,MI355X,8,on-demand,99,2026-11-12,North
            """);
  }

  @Test
  void aFileOfPrivateQuotesIsNotNamed() {
    String job = "{kind: plan, items: [{usd: 1}]}";
    String secret = "format: 1\nquotes: private\n";
    Labs quoted =
        lab(job).with("data/lab.yaml", secret).with(NDA, quote("RunPod,H100 SXM,1,on-demand,2"));

    assertThat(text(review(lab(job).with("data/lab.yaml", secret), quoted))).doesNotContain("nda");
    assertThat(text(review(lab(job), quoted.with("data/lab.yaml", "format: 1\n")))).contains("nda");
  }

  @Test
  void aSlipInAPrivateQuoteIsNotRepeated() {
    Labs sound = privateLab();
    Labs mistyped = privateLab().with(NDA, quote("RunPod,H100 SXM,1,on-demand,1.95 net"));

    assertThat(String.join("", mistyped.problems())).contains("1.95 net");
    assertThat(text(review(mistyped, sound))).doesNotContain("1.95", "nda");
    assertThat(text(review(sound, mistyped))).doesNotContain("1.95", "nda");
  }

  @Test
  void aBaseWhoseSettingsAreBrokenGivesNoQuoteAway() {
    String quote = quote("RunPod,MI355X,8,on-demand,15.31");
    Labs broken = Edits.lab().with("data/lab.yaml", "quotes: privat\n");

    Review review = review(broken.with(NDA, quote), privateLab().with(NDA, quote));

    assertThat(text(review)).contains("privat").doesNotContain("RunPod");
    assertThat(review.isOverLimit()).isFalse();
  }

  @Test
  void aQuoteMarkedInTheWrongColumnIsStillPrivate() {
    Labs sound = privateLab();
    Labs quoted =
        privateLab()
            .with(
                NDA,
                """
            provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,notes
            RunPod,MI355X,8,on-demand,15.31,2026-11-01,Quote
            """);

    assertThat(text(review(sound, quoted))).doesNotContain("RunPod");
  }

  @Test
  void aMistypedFlagInAPrivateLabIsAnErrorAndNoWithdrawal() {
    Labs sound = privateLab();
    Labs mistyped = edit(privateLab(), PRICES, "20.72,2026-11-12,", "20.72,2026-11-12,out-of-stok");

    assertThatThrownBy(() -> diff(sound, mistyped)).hasMessageContaining("flags of this row");
  }

  @Test
  void aRenamedScenarioIsHeldToTheLimit() {
    String plan = "{kind: plan, title: Fees, months: %d, items: [{usd: 10}]}";
    Labs before = Edits.lab().with("data/scenarios/old.yaml", plan.formatted(10));
    Review dearer = review(before, Edits.lab().with("data/scenarios/new.yaml", plan.formatted(15)));

    assertThat(dearer.isOverLimit()).isTrue();
    assertThat(text(dearer)).contains("Fees: $100 to $150 in all, since it was old");
    assertThat(
            review(before, Edits.lab().with("data/scenarios/new.yaml", plan.formatted(10)))
                .isOverLimit())
        .isFalse();
  }

  /** A year's rent at $20 is $175,200. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{kind: ownership, gpu: MI355X, gpu_count: 8, years: 1, utilization: 100%%,"
            + " upfront_usd: {Server: %s}, rent: [{name: Deal, usd_per_hour: 20}]}"
            + " | 175000 | 176000 | new winner: Deal, was Own",
        "{kind: plan, budget_usd: 1000, items: [{usd: %s}]} | 995 | 1005 | now over its budget",
        "{kind: plan, budget_usd: 1000, items: [{usd: %s}]} | 1005 | 995 | now within its budget",
        "{kind: fleet, gpu: MI355X, instance_gpus: 1, demand: two.csv,"
            + " usd_per_gpu_hour: {on-demand: 1, reserved-1y: %s}}"
            + " | 0.99 | 1.01 | GPUs reserved: 2 to 0"
      })
  void anotherDecisionAtNearlyTheSameCostIsNoNoise(
      String yaml, String was, String is, String news) {
    String demand = "time,gpus\n2026-11-01 00:00,2\n2026-11-01 01:00,2\n";
    Diff diff =
        diff(
            lab(yaml.formatted(was)).with("data/two.csv", demand),
            lab(yaml.formatted(is)).with("data/two.csv", demand));

    assertThat(text(new Review(diff, null, Threshold.parse("5%").orElseThrow()))).contains(news);
  }

  @Test
  void aWinnerThatIsOnlyRenamedIsNoNews() {
    String job =
        "{kind: ownership, gpu: MI355X, gpu_count: 8, years: 1, utilization: 100%%,"
            + " upfront_usd: {Server: 900000}, rent: [{name: %s, usd_per_hour: 20}]}";

    assertThat(text(review(lab(job.formatted("Deal")), lab(job.formatted("Our deal")))))
        .doesNotContain("new winner");
  }

  @Test
  void aBrokenBaseKeepsItsQuotesWhereTheyArePublished() {
    String quote = "RunPod,MI355X,8,on-demand,15.31,2026-11-01,quote\n";

    assertThat(
            text(
                review(
                    Edits.lab().prices(quote).with("data/lab.yaml", "titel: x\n"),
                    Edits.lab().prices(quote).with("data/lab.yaml", "title: x\n"))))
        .contains("no scenario changed");
  }

  @Test
  void brokenSettingsInTheWorkingLabPutNoQuoteInItsErrors() {
    Labs broken =
        Edits.lab()
            .with("data/lab.yaml", "quotes: private\npublisher: Acme: the lab\n")
            .with(NDA, quote("RunPod,MI355X,8,on-demand,15.31 net"));

    assertThatThrownBy(() -> diff(privateLab(), broken))
        .hasMessageContaining("lab.yaml")
        .hasMessageNotContaining("15.31");
  }

  @Test
  void aBrokenBaseKeepsItsQuotesPrivateThoughTheSettingHasSinceGone() {
    Labs broken =
        Edits.lab()
            .with("data/lab.yaml", "quotes: private\npublisher: Acme: the lab\n")
            .with(NDA, quote("RunPod,MI355X,8,on-demand,15.31"));

    assertThat(text(review(broken, Edits.lab()))).contains("lab.yaml").doesNotContain("RunPod");
  }

  /** A year at $1 an hour is $8,760, and three are $26,280. */
  @Test
  void aRenameHidesNoNews() {
    String plan =
        "{kind: plan, title: Node, budget_usd: %d, items: [{usd_per_gpu_hour: 1, hours: always, pricing: %s}]}";
    Labs before = Edits.lab().scenario("old", plan.formatted(800, "reserved-1y"));
    Labs after = Edits.lab().scenario("new", plan.formatted(700, "reserved-3y"));

    assertThat(Edits.text(before, after))
        .contains("budget_usd 800 to 700", "items.1.pricing reserved-1y to reserved-3y");
    assertThat(Edits.scenario(diff(before, after), "new").news().plain())
        .contains("$8,760 to $26,280 signed for", "now over its budget of $700");
  }

  @Test
  void aTypedRiseThatReplacesNothingIsQuestioned() {
    String header = "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,instance\n";
    Labs before = Edits.lab().with(PRICES, header + "Vultr,MI355X,8,on-demand,20,2026-11-10,big\n");
    Labs after =
        Edits.lab()
            .with(PRICES, before.text(PRICES))
            .with("data/prices/new.csv", header + "Vultr,MI355X,8,on-demand,25,2026-11-12,\n");

    assertThat(Edits.text(before, after)).contains("new.csv:2", "does not replace the older");
    assertThat(Edits.text(after, after)).doesNotContain("does not replace");
  }
}
