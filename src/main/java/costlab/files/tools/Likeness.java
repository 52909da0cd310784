package costlab.files.tools;

import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Severity;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What a file seems to be, by marks in its text. The first that matches counts. */
enum Likeness {
  LFS_POINTER("a Git LFS pointer", "run \"git lfs pull\"", "\\Aversion https://git-lfs"),
  WEB_PAGE(
      "a web page", "save the raw file, not the page that shows it", "(?i)\\A\\s*<(!doctype|html)"),
  PROMETHEUS(
      "an answer from Prometheus",
      demandAs("prometheus"),
      "\"(resultType|errorType)\"\\s*:|\"metric\"\\s*:\\s*\\{"),
  SACCT("Slurm's accounting", demandAs("sacct"), "\\A\\s*.*\\b(JobID|JobIDRaw|AllocTRES)[| ]"),
  NVIDIA_SMI(
      "a log of nvidia-smi",
      demandAs("nvidia-smi"),
      "\\A.*(utilization\\.gpu|memory\\.used)|NVIDIA-SMI \\d"),
  TRAINER_LOG(
      "a trainer's log",
      "give it as the file of an entry under measured, in a training scenario",
      field("log_history|train_runtime|total_flos|global_step|eval_runtime")),
  SERVING_BENCHMARK(
      "a serving benchmark's result",
      "give it as the file of an entry under measured, in a serving scenario",
      field("output_throughput|request_throughput|total_output_tokens|num_prompts|request_rate")),
  BENCHMARK_PRINTOUT(
      "what a serving benchmark printed",
      "have the benchmark save its result as JSON",
      "Serving Benchmark Result"),
  ADAPTER_CONFIG("an adapter's config", "state its rank as lora_rank", field("peft_type")),
  TORCHTUNE_CONFIG(
      "a torchtune config",
      "state its settings as keys of the scenario",
      "_component_:\\s*[\"']?torchtune"),
  TRAINER_CONFIG(
      "a trainer's config",
      "give it as config, in a training scenario",
      key("base_model|model_name_or_path") + "|" + field("base_model|model_name_or_path")),
  DEEPSPEED_CONFIG("a DeepSpeed config", "state its stage as sharding", field("zero_optimization")),
  ACCELERATE_CONFIG(
      "an Accelerate config",
      "state its sharding and gpu_count in the scenario",
      key("distributed_type|compute_environment")),
  MODEL_CONFIG(
      "a model's config",
      "add it to the catalog with \"costlab import model\"",
      field("architectures|num_hidden_layers")),
  SCENARIO("a costlab scenario", "put it under data/scenarios", key("kind")),
  DEMAND_TABLE(
      "a table of demand", demandAs("table"), "(?i)\\A(?=.*\\btime\\b)(?=.*\\bgpus\\b).*[,;\t]");

  /** Every mark comes early, and a pattern is slow on a whole export. */
  static final int HEAD_CHARACTERS = 1 << 16;

  private final String words;
  private final String advice;
  private final Pattern mark;

  Likeness(String words, String advice, String mark) {
    this.words = words;
    this.advice = advice;
    this.mark = Pattern.compile(mark);
  }

  static Optional<Likeness> of(String text) {
    String head = text.substring(0, Math.min(text.length(), HEAD_CHARACTERS));
    return Arrays.stream(values()).filter(each -> each.mark.matcher(head).find()).findFirst();
  }

  /**
   * Lets through a file that seems to be of this kind, or of none that is known.
   *
   * @throws InvalidInputException where it is empty, or seems to be something else
   */
  void expect(String text, String path) {
    if (text.isBlank()) {
      throw new InvalidInputException(
          Location.of(path),
          "this file is empty, and should be " + words + "; copy or export it again");
    }
    Likeness seen = of(text).orElse(this);
    if (seen != this) {
      throw new InvalidInputException(List.of(seen.inPlaceOf(words, path)));
    }
  }

  Problem inPlaceOf(String wanted, String path) {
    return new Problem(
        Severity.ERROR,
        Location.of(path),
        "this seems to be " + words + ", not " + wanted + "; name another file, or " + advice);
  }

  /** For a file that is of no known kind, and lacks what this kind must have. */
  InvalidInputException lacking(String what, String path) {
    return new InvalidInputException(
        Location.of(path), "this does not seem to be " + words + ", since it has no " + what);
  }

  InvalidInputException cutShort(Location at) {
    return new InvalidInputException(
        at, "this seems to be " + words + " that was cut short; copy or export it again");
  }

  private static String demandAs(String format) {
    return "give it as a fleet's demand, with \"demand_format: " + format + "\"";
  }

  private static String field(String names) {
    return "\"(" + names + ")\"\\s*:";
  }

  private static String key(String names) {
    return "(?m:^(" + names + ")\\s*:)";
  }
}
