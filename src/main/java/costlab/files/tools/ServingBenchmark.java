package costlab.files.tools;

import costlab.files.tools.JsonObjects.Flat;
import costlab.input.Extract;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Reads the result that vLLM's or SGLang's serving benchmark saves. Lengths are worked out from the
 * totals, since the ones that a run asks for are only ceilings.
 */
final class ServingBenchmark {
  private static final String RATE = "output_throughput";
  private static final String COMPLETED = "completed";
  private static final String INPUT = "total_input_tokens";
  private static final String OUTPUT = "total_output_tokens";
  private static final String LIMIT = "max_concurrency";
  private static final String TOKEN_MS = "mean_tpot_ms";

  /** A server that completed this share of the offered rate was waiting for requests. */
  private static final double KEPT_UP = 0.85;

  private ServingBenchmark() {}

  /**
   * @param models finds a catalog's name
   */
  static Extract read(String text, String path, Function<String, Optional<String>> models) {
    Likeness.SERVING_BENCHMARK.expect(text, path);
    if (Likeness.of(text).isEmpty()) {
      throw Likeness.SERVING_BENCHMARK.lacking(
          RATE + "; name the JSON that the benchmark saved", path);
    }
    List<Flat> runs = new ArrayList<>();
    JsonObjects.forEach(
        text,
        path,
        Likeness.SERVING_BENCHMARK,
        each -> {
          if (Stream.of(RATE, COMPLETED, INPUT, OUTPUT).allMatch(field -> each.number(field) > 0)) {
            runs.add(each);
          }
        });
    Flat run =
        runs.stream()
            .max(Comparator.comparingDouble(each -> each.number(RATE)))
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        Location.of(path),
                        "no run here has "
                            + String.join(", ", RATE, COMPLETED, INPUT, OUTPUT)
                            + " all above 0; run the serving benchmark again, and check that its requests succeed"));
    List<Extract.Setting> settings = new ArrayList<>();
    settings.add(run.setting("output_tokens_per_second", RATE, run.number(RATE)));
    settings.add(run.setting("input_tokens", INPUT, perRequest(run, INPUT)));
    settings.add(run.setting("output_tokens", OUTPUT, perRequest(run, OUTPUT)));
    concurrency(run).ifPresent(settings::add);
    Optional.ofNullable(run.values().get("model_id"))
        .flatMap(
            id ->
                HubName.find(id.text(), models)
                    .map(name -> new Extract.Setting("model", name, "model_id", id.location())))
        .ifPresent(settings::add);
    return new Extract(settings, remarks(run, runs), Map.of());
  }

  /** Empty where the file does not tell. */
  private static Optional<Extract.Setting> concurrency(Flat run) {
    // By Little's law, requests in flight are their rate times the time that each takes.
    double inFlight = Math.max(1, Math.rint(requestsPerSecond(run) * latencyMs(run) / 1000));
    if (keptUp(run) && inFlight >= 1 && !(run.number(LIMIT) <= inFlight)) {
      return Optional.of(run.setting("concurrency", "request_rate", inFlight));
    }
    if (run.number(LIMIT) >= 1) {
      return Optional.of(
          run.setting("concurrency", LIMIT, Math.min(run.number(LIMIT), run.number(COMPLETED))));
    }
    // A server that fell behind may have been full, or the run only short. The same law for tokens
    // gives the replies being written, without those in the queue.
    double writing =
        Math.min(run.number(RATE) * run.number(TOKEN_MS) / 1000, run.number(COMPLETED));
    return writing > 0
        ? Optional.of(run.setting("concurrency", TOKEN_MS, Math.max(1, Math.rint(writing))))
        : Optional.empty();
  }

  private static boolean keptUp(Flat run) {
    return requestsPerSecond(run) >= KEPT_UP * run.number("request_rate");
  }

  private static double requestsPerSecond(Flat run) {
    return run.number(RATE) * run.number(COMPLETED) / run.number(OUTPUT);
  }

  private static double latencyMs(Flat run) {
    double whole = run.number("mean_e2e_latency_ms");
    return whole > 0
        ? whole
        : run.number("mean_ttft_ms") + run.number(TOKEN_MS) * (perRequest(run, OUTPUT) - 1);
  }

  private static double perRequest(Flat run, String tokens) {
    return run.number(tokens) / run.number(COMPLETED);
  }

  /** Whether one run's requests have over twice the other's tokens. */
  private static boolean differ(Flat one, Flat other, String tokens) {
    double ratio = perRequest(one, tokens) / perRequest(other, tokens);
    return ratio > 2 || ratio < 0.5;
  }

  private static List<String> remarks(Flat run, List<Flat> runs) {
    List<String> remarks = new ArrayList<>();
    if (runs.size() > 1) {
      remarks.add(
          "The benchmark's file holds "
              + runs.size()
              + " runs, and the one with the highest throughput is used.");
    }
    if (runs.stream().anyMatch(other -> differ(run, other, INPUT) || differ(run, other, OUTPUT))) {
      remarks.add(
          "Their requests differ in length, so the run most like this job would be a better one to keep.");
    }
    if (keptUp(run)) {
      remarks.add("The benchmark's server kept up with its requests, so it was not at full load.");
    }
    Node.Scalar dataset = run.values().get("dataset_name");
    if (dataset != null && dataset.text().contains("prefix")) {
      remarks.add(
          "The benchmark's prompts share prefixes, so most may have been cached. Unless its entry gives that prefix_cache_hit_rate, the cost may be far too low.");
    }
    if (run.number(COMPLETED) < 0.95 * run.number("num_prompts")) {
      remarks.add("Over 5% of the benchmark's requests failed, so its rate may mislead.");
    }
    return remarks;
  }
}
