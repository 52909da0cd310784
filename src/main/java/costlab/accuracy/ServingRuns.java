package costlab.accuracy;

import static costlab.accuracy.RunRow.hasAny;
import static costlab.scenario.Generation.SHEET;

import costlab.catalog.Gpu;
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
  static RunReader.RunSetup served(RunRow cells) {
    String precision = precision(cells.lowerCase("weight_precision", "precision"));
    Facts facts =
        Facts.builder()
            .put(SHEET.input("replica_gpus"), cells.number("gpu_count", 1))
            .put(SHEET.input("weight_precision"), precision)
            .put(SHEET.input("kv_precision"), cachePrecision(cells.tag("kv_bits")))
            .put(SHEET.input("prompt_tokens"), cells.number("input_tokens", 1024))
            .put(SHEET.input("reply_tokens"), cells.number("output_tokens", 256))
            .put(SHEET.input("max_batch"), cells.number("concurrency", burst(cells)))
            .put(SHEET.input("has_run"), true)
            .put(
                SHEET.input("attention_is_data_parallel"),
                cells.tag("attention").equals("data-parallel"))
            .put(SHEET.input("speed_floor"), 0)
            .build();
    return new RunReader.RunSetup(precision, cells.number(RATE), facts, "");
  }

  /**
   * The constants are for today's engines on NVIDIA's and AMD's GPUs. Older ones ran up to several
   * times slower, and other makers' chips differ too much.
   */
  static Run.Standing standing(RunRow cells, RunReader.Known<Gpu> gpu) {
    boolean cuda = gpu.facts().values().getOrDefault(Specs.NOT_CUDA.name(), 0.0) == 0;
    if (!cuda
        && !gpu.item().vendor().equalsIgnoreCase("AMD")
        && !gpu.item().name().startsWith("MI")) {
      return Run.Standing.OTHER_CHIP;
    }
    boolean old =
        cells.tag("year").matches("202[0-4]")
            || hasAny(cells.lowerCase("engine"), "(2023)", "(2024)")
            || cells.lowerCase("notes").contains("early software");
    return old ? Run.Standing.OLD_SOFTWARE : Run.Standing.FITTED;
  }

  /** No more requests can run at once than were sent. */
  private static double burst(RunRow cells) {
    String requests = cells.tag("requests");
    return requests.matches("[1-9]\\d{0,8}") ? Double.parseDouble(requests) : Double.NaN;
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
