package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One GPU is $3 an hour on demand, and is quoted at $1: $730 a month, or $8,760 a year. */
class UnaskedQuoteTest {
  private static final String LEFT_OUT = "A quote of 12 Nov 2026 is left out";
  private static final String OWNED =
      "kind: ownership, gpu: H100 SXM, gpu_count: 1, years: 1, utilization: 100%, upfront_usd: {Card: 10000}";

  private static Report estimate(String flags, String keys) {
    return Labs.catalog()
        .prices(
            "AWS,H100 SXM,1,on-demand,3,2026-11-12,\nLambda,H100 SXM,1,reserved-1y,1,2026-11-12,"
                + flags
                + "\n")
        .estimate("{" + keys + "}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        OWNED + " | comes to $8,760",
        "kind: serving, parameters: 7B, requests_per_second: 1, input_tokens: 100, output_tokens: 100 | $730 a month, and means signing for $8,760",
        "kind: training, parameters: 7B, method: lora, tokens: 300B, mfu: 50%, gpu_count: 1 | comes to $8,760",
        "kind: plan, months: 5, items: [{gpu: H100 SXM, hours: always}] | would cost $730 a month"
      })
  void aQuoteThatWouldWinIsNamed(String keys, String cost) {
    assertThat(estimate("quote", keys).answer().doubts())
        .anyMatch(line -> line.plain().contains(LEFT_OUT) && line.plain().contains(cost));
    assertThat(Rows.answer(estimate("", keys))).doesNotContain(LEFT_OUT);
    assertThat(Rows.answer(estimate("quote out-of-stock", keys))).doesNotContain(LEFT_OUT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        OWNED + ", pricing: [on-demand]",
        "kind: training, parameters: 7B, method: lora, tokens: 1B, mfu: 50%, gpu_count: 1",
        OWNED + ", billing: pro-rata",
        "kind: plan, months: 4, items: [{gpu: H100 SXM, hours: always}]",
        "kind: plan, months: 12, items: [{gpu: H100 SXM, hours: 100}]",
        "kind: plan, months: 12, items: [{gpu: H100 SXM, hours: always, provider: AWS}]"
      })
  void oneThatIsUnwantedOrWouldStandIdleIsNot(String keys) {
    assertThat(Rows.answer(estimate("quote", keys))).doesNotContain(LEFT_OUT);
  }

  @Test
  void ownershipDoesNotAskForAQuoteThatItHolds() {
    assertThat(Rows.answer(estimate("quote", OWNED))).doesNotContain("Ask for a quote");
  }
}
