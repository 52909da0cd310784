package costlab.site.job;

import costlab.catalog.Model;
import costlab.engine.Definition;
import costlab.input.Location;
import costlab.input.Node;
import costlab.page.PagePaths;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Something to do with a model, at a size that stands until the reader gives their own.
 *
 * @param heading for a column: "LoRA"
 * @param action for a menu: "Fine-tune it with LoRA"
 * @param settings the keys that tell it from the other jobs of its calculator
 */
public record CommonJob(
    String id, String heading, String action, Calculator calculator, Map<String, String> settings) {

  /**
   * A page that takes a kind's jobs. Its scenario is built in, so every lab has it.
   *
   * @param countKey the key for the GPUs that hold one copy of the job
   * @param rest the other keys that its kind requires
   */
  public record Calculator(
      String kind, String title, WorkKey amount, String countKey, Map<String, String> rest) {
    public String folder() {
      return "calculators/" + kind + "/";
    }

    public String path() {
      return folder() + PagePaths.INDEX;
    }

    /** The page with some of its inputs changed, from the site's root. */
    public String link(Map<String, String> inputs) {
      return inputs.entrySet().stream()
          .map(
              input ->
                  input.getKey()
                      + "="
                      + URLEncoder.encode(input.getValue(), StandardCharsets.UTF_8))
          .collect(Collectors.joining("&", path() + "?", ""));
    }

    /** Its scenario as the page publishes it, then changed as {@link #link} changes it. */
    public Definition definition(Map<String, String> inputs) {
      Map<String, String> keys = new LinkedHashMap<>();
      keys.put("kind", kind);
      keys.put("title", title);
      keys.put(
          "description",
          "Choose a model and put in your own numbers. The figures start from an 8B model.");
      keys.put("parameters", "8B");
      keys.put(amount.key(), amount.usual());
      keys.putAll(new TreeMap<>(rest));
      Location at = Location.of(path());
      Map<String, Node.Entry> entries = new LinkedHashMap<>();
      keys.forEach((key, text) -> entries.put(key, new Node.Entry(at, new Node.Scalar(text, at))));
      Definition definition =
          new Definition(kind + "-calculator", path(), new Node.Mapping(entries, at), null);
      for (Map.Entry<String, String> input : inputs.entrySet()) {
        definition = definition.with(input.getKey(), new Node.Scalar(input.getValue(), at));
      }
      return definition;
    }
  }

  /**
   * The key that says how much work there is.
   *
   * @param words follow a cost at the usual value
   */
  public record WorkKey(String key, String label, String usual, String words) {}

  private static final Map<String, String> REQUEST =
      Map.of("input_tokens", "800", "output_tokens", "200");

  /** The default of {@code seq_len}, which is more than the oldest models can take. */
  private static final int USUAL_SEQUENCE = 2048;

  private static final Calculator TRAINING =
      new Calculator(
          "training",
          "Fine-tuning cost calculator",
          new WorkKey("tokens", "Training tokens", "100M", "for 100M tokens"),
          "gpu_count",
          Map.of("method", "lora"));
  private static final Calculator SERVING =
      new Calculator(
          "serving",
          "Serving cost calculator",
          new WorkKey(
              "requests_per_second", "Requests a second", "1", "a month, at 1 request a second"),
          "gpus_per_replica",
          REQUEST);

  private static final Calculator BATCH =
      new Calculator(
          "batch",
          "Batch inference cost calculator",
          new WorkKey("requests", "Requests", "1M", "for 1M requests"),
          "gpus_per_replica",
          REQUEST);

  public static final CommonJob LORA =
      new CommonJob("lora", "LoRA", "Fine-tune it with LoRA", TRAINING, Map.of("method", "lora"));
  public static final CommonJob SERVE =
      new CommonJob("serving", "Serving", "Serve it", SERVING, Map.of());

  /** Those that each model's page prices. */
  public static final List<CommonJob> PRICED =
      List.of(
          LORA,
          new CommonJob(
              "qlora", "QLoRA", "Fine-tune it with QLoRA", TRAINING, Map.of("method", "qlora")),
          new CommonJob(
              "full",
              "Full fine-tune",
              "Fine-tune all its weights",
              TRAINING,
              Map.of("method", "full")),
          SERVE);

  /** Those that the home page offers. */
  public static final List<CommonJob> OFFERED =
      Stream.concat(
              PRICED.stream(),
              Stream.of(
                  new CommonJob(
                      "batch", "Batch", "Run it over a batch of requests", BATCH, Map.of())))
          .toList();

  /** What makes its calculator price this job for a model. */
  public Map<String, String> inputs(Model model) {
    Map<String, String> inputs = new LinkedHashMap<>();
    inputs.put("model", model.name());
    inputs.putAll(new TreeMap<>(settings));
    if (calculator.equals(TRAINING) && model.maxContext() < USUAL_SEQUENCE) {
      inputs.put("seq_len", Long.toString((long) model.maxContext()));
    }
    return inputs;
  }
}
