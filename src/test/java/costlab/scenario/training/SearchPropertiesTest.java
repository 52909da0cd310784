package costlab.scenario.training;

import static costlab.scenario.training.Jobs.shipped;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.ranking.Calculation;
import costlab.ranking.Outcome;
import costlab.ranking.Ranker;
import costlab.report.Report;
import costlab.report.Tag;
import costlab.report.Value;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;

/** What must hold of the headline on the shipped catalog, for seeded random jobs. */
class SearchPropertiesTest {
  private record Job(int billions, String method, int millions, int length, double deadline) {
    Report report(String more) {
      return shipped(
          "parameters: "
              + billions
              + "B\nmethod: "
              + method
              + "\ntokens: "
              + millions
              + "M\nseq_len: "
              + length
              + "\ndeadline_hours: "
              + deadline
              + "\n"
              + more);
    }

    double cost(String more) {
      Report report = report(more);
      boolean rentable =
          report.results().get("tags") instanceof Value.Tags tags
              && tags.tags().stream().noneMatch(Tag::warning);
      return rentable && report.number("cost_usd") > 0
          ? report.number("cost_usd")
          : Double.POSITIVE_INFINITY;
    }
  }

  @Provide
  Arbitrary<Job> jobs() {
    return Combinators.combine(
            Arbitraries.of(1, 3, 8, 14, 32, 70, 120, 405),
            Arbitraries.of("full", "lora", "qlora"),
            Arbitraries.of(20, 130, 700, 3000, 20_000),
            Arbitraries.of(512, 2048, 3000, 16_384),
            Arbitraries.of(1.5, 6.0, 24.0, 168.0))
        .as(Job::new);
  }

  private static void assertNoDearer(double cost, double other) {
    assertThat(cost).isLessThanOrEqualTo(other * (1 + 1e-9));
  }

  @Property(tries = 60, seed = "11")
  void moreTokensOrLessTimeNeverCostLess(
      @ForAll("jobs") Job job, @ForAll @DoubleRange(min = 1, max = 2) double factor) {
    double cost = job.cost("");

    assertNoDearer(cost, job.cost("epochs: " + factor));
    assertNoDearer(
        cost,
        new Job(job.billions, job.method, job.millions, job.length, job.deadline / factor)
            .cost(""));
  }

  @Property(tries = 60, seed = "12")
  void loraNeverCostsMoreThanAFullFineTune(@ForAll("jobs") Job job) {
    assertNoDearer(
        new Job(job.billions, "lora", job.millions, job.length, job.deadline).cost(""),
        new Job(job.billions, "full", job.millions, job.length, job.deadline).cost(""));
  }

  @Property(tries = 150, seed = "13")
  void aChoiceLeftToTheSearchNeverCostsMore(@ForAll("jobs") Job job, @ForAll long seed) {
    Random random = new Random(seed);
    String stated =
        Stream.of(
                List.of("micro_batch: 1", "micro_batch: 3", "micro_batch: 8", "micro_batch: 32"),
                Stream.of("none", "selective", "full")
                    .map(way -> "activation_checkpointing: " + way)
                    .toList(),
                Stream.of("none", "zero1", "zero2", "fsdp").map(way -> "sharding: " + way).toList(),
                List.of(
                    "gpu_count: 1",
                    "gpu_count: 4",
                    "gpu_count: 8",
                    "gpu_count: 40",
                    "gpu_count: 128"))
            .filter(unused -> random.nextBoolean())
            .map(keys -> keys.get(random.nextInt(keys.size())))
            .collect(Collectors.joining("\n"));

    assertNoDearer(job.cost(""), job.cost(stated));
  }

  @Property(tries = 150, seed = "16")
  void skippingOffersByTheirBoundFindsTheSameHeadline(
      @ForAll("jobs") Job job, @ForAll("variations") String more) {
    Calculation calculation = job.report(more).calculation();
    Function<Outcome, List<Object>> essentials = row -> List.of(row.option(), row.objective());

    assertThat(new Ranker(calculation.model()).headline(calculation).map(essentials))
        .isEqualTo(calculation.rank().headline().map(essentials));
  }

  @Provide
  Arbitrary<String> variations() {
    return Arbitraries.of(
        "",
        "pricing: [spot]",
        "mfu: 0.4",
        "gpu_count: 16",
        "billing: pro-rata",
        "objective: dpo",
        "sharding: zero2",
        "measured: [{gpu: H100 SXM, gpu_count: 8, tokens_per_second_per_gpu: 9000}]");
  }

  /** One GPU at a time, so that the dearer ones are put to the test too. */
  @Property(tries = 40, seed = "15")
  void noStatedNumberOfWholeMachinesCostsLessThanTheSearchFinds(
      @ForAll("jobs") Job job, @ForAll("gpus") String gpu) {
    String only = "gpus: [" + gpu + "]\n";
    double cost = job.cost(only);

    for (int count = 8; count <= 320; count += 8) {
      assertNoDearer(cost, job.cost(only + "gpu_count: " + count));
    }
  }

  @Provide
  Arbitrary<String> gpus() {
    return Arbitraries.of("H100", "H200", "B200", "A100", "MI300X");
  }

  @Property(tries = 20, seed = "14")
  void aSlowerNetworkNeverCostsLess(
      @ForAll @IntRange(min = 8, max = 70) int billions,
      @ForAll @IntRange(min = 10, max = 1600) int gigabits) {
    IntToDoubleFunction cost =
        network ->
            Jobs.catalog()
                .with(
                    "data/machines.csv",
                    "provider,instance,network_gbit_per_s\nAWS,p5.48xlarge," + network)
                .estimate(
                    "kind: training\nparameters: "
                        + billions
                        + "B\ntokens: 1B\nproviders: [AWS]\ngpus: [H100 SXM]\ngpu_count: 32")
                .number("cost_usd");

    assertThat(cost.applyAsDouble(2 * gigabits)).isLessThanOrEqualTo(cost.applyAsDouble(gigabits));
  }
}
