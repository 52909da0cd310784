package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Cautions;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** RunPod's price for eight GPUs is typed as that of one. */
class UnconfirmedPriceTest {
  private static final String OWNED =
      "{kind: ownership, gpu: H100 SXM, gpu_count: 8, years: 1, utilization: 100%, upfront_usd: {Server: 150000}}";

  private static Labs lab(String flags) {
    return Labs.catalog()
        .prices(
            """
            AWS,H100 SXM,8,on-demand,32,2026-11-12,
            Azure,H100 SXM,8,on-demand,30,2026-11-12,
            Vultr,H100 SXM,8,on-demand,28,2026-11-12,
            RunPod,H100 SXM,8,on-demand,3,2026-11-12,%s
            """
                .formatted(flags));
  }

  @Test
  void itStillCountsAndTheAnswerLeadsWithTheDoubtAndTheNextBest() {
    Report report = lab("").estimate(OWNED);

    assertThat(report.number("cost_usd")).isCloseTo(3 * 8760, within(1e-6));
    assertThat(report.answer().leadingCaveats().get(0).plain())
        .contains("RunPod may be a slip", "at $150,000");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        OWNED,
        "{kind: training, parameters: 7B, method: lora, tokens: 1B}",
        "{kind: fleet, gpu: H100 SXM, instance_gpus: 8, profile: [{hours: 24, gpus: 8}]}",
        "{kind: plan, items: [{name: Node, gpu: H100 SXM, gpu_count: 8, hours: always}]}"
      })
  void everyKindCarriesItUntilItIsConfirmed(String scenario) {
    Report doubted = lab("").estimate(scenario);
    Report confirmed = lab("confirmed").estimate(scenario);

    assertThat(Cautions.of(doubted, false)).contains("unconfirmed price");
    assertThat(doubted.answer().leadingCaveats().get(0).plain()).contains("may be a slip");
    assertThat(Cautions.of(confirmed, false)).doesNotContain("unconfirmed price");
    assertThat(Rows.answer(confirmed)).doesNotContain("slip");
  }

  @Test
  void aRowThatIsOnlyNamedBesideTheAnswerKeepsItsMark() {
    Report report = lab("").estimate(OWNED.replace("150000", "10000"));

    assertThat(report.answer().verdict()).isEqualTo("Buy");
    assertThat(report.answer().leadingCaveats().get(0).plain())
        .contains("The best rental", "But note: unconfirmed price");
  }

  @Test
  void aFleetIsNotDoubtedForASpotPriceThatItDoesNotPay() {
    Labs lab =
        Labs.catalog()
            .prices(
                "AWS,H100 SXM,8,on-demand,32,2026-11-12,\nRunPod,H100 SXM,8,spot,2,2026-11-12,\n");
    String fleet =
        "kind: fleet\ngpu: H100 SXM\ninstance_gpus: 8\nprofile: [{hours: 24, gpus: 16}]\npricing: [on-demand, spot]\n";

    assertThat(Cautions.of(lab.estimate(fleet), false)).isEmpty();
    assertThat(Rows.answer(lab.estimate(fleet + "spot: {share: 50%}")))
        .contains("The price of spot at RunPod may be a slip");
  }

  @Test
  void thePriceThatCorrectsASlipIsNotDoubtedForIt() {
    Labs lab = lab("\nRunPod,H100 SXM,8,on-demand,24,2026-11-13,");

    assertThat(lab.estimate(OWNED).number("best_rent_usd")).isCloseTo(24 * 8760, within(1e-6));
    assertThat(lab.problems()).isEmpty();
  }

  @Test
  void aConfirmedPriceIsStillTheYardstickForTheNext() {
    Labs lab = lab("confirmed\nRunPod,H100 SXM,8,on-demand,24,2026-11-13,");

    assertThat(lab.scenario("job", OWNED).problems())
        .singleElement()
        .asString()
        .contains("or over twice it");
  }
}
