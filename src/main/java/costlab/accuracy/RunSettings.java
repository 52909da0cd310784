package costlab.accuracy;

import static costlab.accuracy.RunRow.hasAny;

import costlab.input.Names;
import costlab.input.Problem;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the words of a training run. One that it does not know is a warning, and no score. */
final class RunSettings {
  private static final Pattern MODEL_PARALLEL = Pattern.compile("(tp|pp|cp|sp)[ =]?([2-9]|1\\d)");
  private static final Pattern EXPERT_PARALLEL = Pattern.compile("ep[ =]?([2-9]|1\\d)");
  private static final Pattern FULL = Pattern.compile("(full.*|fft|sft|(continued)?pretrain.*)?");

  private final RunRow cells;
  private String refusal = "";

  RunSettings(RunRow cells) {
    this.cells = cells;
  }

  /** Why the words read so far keep the run from being scored; empty where they do not. */
  String refusal() {
    return refusal;
  }

  String method() {
    String given = word("method");
    if (hasAny(given, "qlora", "qdora")) {
      return "qlora";
    }
    if (hasAny(given, "lora", "dora") || given.equals("peft")) {
      return "lora";
    }
    return FULL.matcher(given).matches()
        ? "full"
        : unknown("method", "full", "full, lora or qlora");
  }

  String precision() {
    String given = word("precision");
    if (hasAny(given, "fp8", "fp4", "float8")) {
      return "fp8";
    }
    if (given.isEmpty() || hasAny(given, "16", "half", "mixed", "amp")) {
      return "bf16";
    }
    return hasAny(given, "32") ? "fp32" : unknown("precision", "bf16", "bf16, fp16, fp8 or fp32");
  }

  /** Empty where the source does not say. */
  String checkpointing() {
    String given = word("activation_checkpointing");
    return switch (given) {
      case "" -> "";
      case "full", "true", "yes", "on", "1" -> "full";
      case "none", "false", "no", "off", "0" -> "none";
      default ->
          given.contains("selective")
              ? "selective"
              : unknown("activation_checkpointing", "", "full, selective or none");
    };
  }

  String optimiser() {
    String given = word("optimizer");
    if (given.contains("8bit")) {
      return "adamw-8bit";
    }
    if (hasAny(given, "sgd", "lion", "adafactor")) {
      return "sgd";
    }

    return given.contains("bf16") && !given.contains("master") ? "adamw-bf16" : "adamw-fp32-master";
  }

  /** Empty where the source does not say, or names only another way to split the model. */
  String sharding() {
    String given = word("sharding");
    if (List.of("none", "ddp", "dp", "no", "false", "zero0", "noshard").contains(given)) {
      return "none";
    }
    if (hasAny(given, "zero1", "stage1")) {
      return "zero1";
    }
    if (hasAny(given, "zero2", "stage2", "shardgradop")) {
      return "zero2";
    }
    if (hasAny(given, "zero", "stage3", "fsdp", "hsdp", "shard", "deepspeed")) {
      return "zero3";
    }
    return given.isEmpty() || given.matches(".*([tpcsed]p\\d|offload).*")
        ? ""
        : unknown("sharding", "", "none, zero1, zero2, zero3 or fsdp");
  }

  boolean isModelParallel() {
    return MODEL_PARALLEL.matcher(cells.lowerCase("sharding")).find();
  }

  boolean isExpertParallel() {
    return EXPERT_PARALLEL.matcher(cells.lowerCase("sharding")).find();
  }

  private String word(String column) {
    String text = cells.lowerCase(column);
    return text.isEmpty() ? text : Names.key(text);
  }

  private String unknown(String column, String standIn, String choices) {
    refusal = column + " " + Problem.quote(cells.row().text(column)) + " is not known";
    cells.row().warning(refusal + ", so the run is not scored; write " + choices);
    return standIn;
  }
}
