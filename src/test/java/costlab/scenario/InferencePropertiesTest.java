package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;

/** Asking for less never costs more, on the shipped catalog. */
class InferencePropertiesTest {
  private static final Lab LAB = Lab.open(Folder.of(Labs.SHIPPED), null, new Problems());

  private static Calculation of(String id) {
    Problems problems = new Problems();
    return LAB.report(LAB.definition(id, problems).orElseThrow(), problems)
        .orElseThrow()
        .calculation();
  }

  /** For each provider, GPU and pricing, its cheapest row that no warning counts against. */
  private static Map<String, Double> costs(Calculation calculation) {
    return calculation.rank().outcomes().stream()
        .filter(row -> row.penalty() == 0)
        .collect(Collectors.toMap(row -> row.option().group(), Outcome::objective, Math::min));
  }

  private static void assertNoDearer(Calculation easier, Calculation harder) {
    Map<String, Double> costs = costs(easier);
    costs(harder)
        .forEach(
            (offer, cost) ->
                assertThat(costs.get(offer)).as(offer).isLessThanOrEqualTo(cost * (1 + 1e-9)));
  }

  @Provide
  Arbitrary<String> services() {
    return Arbitraries.of("serve-7b", "serve-70b", "serve-gpt-oss-120b", "serve-qwen3-30b-a3b");
  }

  @Property(tries = 100, seed = "21")
  void aSmallerLoadOrALowerSpeedNeverCostsMore(
      @ForAll("services") String id,
      @ForAll @DoubleRange(min = 0.1, max = 60) double load,
      @ForAll @DoubleRange(min = 1, max = 60) double speed,
      @ForAll @DoubleRange(min = 0.3, max = 1) double share) {
    Calculation service =
        of(id).with("requests_per_second", load).with("min_tokens_per_second_per_user", speed);

    assertNoDearer(service.with("requests_per_second", share * load), service);
    assertNoDearer(service.with("min_tokens_per_second_per_user", share * speed), service);
  }

  @Property(tries = 100, seed = "22")
  void fewerRequestsOrMoreTimeNeverCostMore(
      @ForAll @DoubleRange(min = 0.1, max = 50) double millions,
      @ForAll @DoubleRange(min = 1, max = 100) double hours,
      @ForAll @DoubleRange(min = 0.3, max = 1) double share) {
    Calculation job =
        of("batch-summarise").with("requests", millions * 1e6).with("deadline_hours", hours);

    assertNoDearer(job.with("requests", share * millions * 1e6), job);
    assertNoDearer(job.with("deadline_hours", hours / share), job);
  }
}
