package costlab.accuracy;

import static costlab.accuracy.RunRow.hasAny;
import static costlab.scenario.Generation.SHEET;

import costlab.formula.Facts;
import costlab.formula.Worksheet;
import costlab.scenario.Specs;
import costlab.scenario.training.Training;
import java.util.List;

/** A row of serving runs as a scenario's keys, with what is assumed where it is blank. */
final class ServingRuns {
  static final String RATE = "output_tokens_per_s_total";

  private static final Worksheet BANDWIDTH =
      new Worksheet(List.of(), List.of(Training.SHEET.step("bandwidth")));

  private ServingRuns() {}

  /** A benchmark keeps no floor on each user's speed, and with no concurrency it is saturated. */
  static RunReader.Settings served(RunRow cells) {
    String precision = precision(cells.lowerCase("weight_precision"));
    Facts facts =
        Facts.builder()
            .put(SHEET.input("replica_gpus"), cells.number("gpu_count", 1))
            .put(SHEET.input("weight_precision"), precision)
            .put(SHEET.input("kv_precision"), cachePrecision(cells.tag("kv_bits")))
            .put(SHEET.input("prompt_tokens"), cells.number("input_tokens", 1024))
            .put(SHEET.input("reply_tokens"), cells.number("output_tokens", 256))
            .put(SHEET.input("max_batch"), cells.number("concurrency"))
            .put(SHEET.input("speed_floor"), 0)
            .build();
    return new RunReader.Settings(precision, cells.number(RATE), facts, "");
  }

  /** A scenario leaves out a GPU of unknown bandwidth. A run on one takes what training assumes. */
  static Facts withBandwidth(Facts specs) {
    return Facts.builder()
        .putAll(specs)
        .put(Specs.BANDWIDTH, BANDWIDTH.evaluate(specs).value(Training.SHEET.step("bandwidth")))
        .build();
  }

  private static String precision(String given) {
    if (given.contains("fp4")) {
      return "fp4";
    }
    if (hasAny(given, "int8", "w8a16")) {
      return "int8";
    }
    if (hasAny(given, "int4", "nf4", "awq", "gptq", "w4a")) {
      return "int4";
    }
    if (hasAny(given, "fp8", "w8a8")) {
      return "fp8";
    }
    return given.equals("fp32") || given.equals("fp16") ? given : "bf16";
  }

  private static String cachePrecision(String bits) {
    return switch (bits) {
      case "4", "8", "32" -> "fp" + bits;
      default -> "bf16";
    };
  }
}
