package costlab.scenario;

import static costlab.formula.Formulas.condition;
import static costlab.formula.Formulas.input;
import static costlab.formula.Formulas.known;
import static costlab.formula.Formulas.not;
import static costlab.formula.Formulas.number;
import static costlab.formula.Formulas.step;
import static costlab.formula.Formulas.when;
import static costlab.formula.Units.NUMBER;
import static costlab.formula.Units.PARAMETERS;

import costlab.catalog.Model;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Range;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.ranking.Picker;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * A language model's size and shape, from the catalog or, given only its parameters, typical for
 * that size.
 */
public final class Shape {
  public static final Key<String> MODEL =
      Key.of("model", NameType.MODEL, "A row of models.csv.").required().insteadOf("parameters");
  public static final Key<Double> STATED_PARAMETERS =
      Key.number(
          "parameters",
          "parameters",
          PARAMETERS,
          Range.POSITIVE,
          "The model's size, where no model is named; a typical shape for that size is assumed.");
  public static final Key<Double> STATED_ACTIVE =
      Key.number(
              "active_parameters",
              "parameters active for a token",
              PARAMETERS,
              Range.POSITIVE,
              "For a mixture of experts given by its size: the parameters that each token uses.")
          .insteadOf("model");
  public static final List<Key<?>> KEYS = List.of(MODEL, STATED_PARAMETERS, STATED_ACTIVE);

  private static final Input MODEL_TOTAL = input("model_total", "parameters", PARAMETERS);
  private static final Input MODEL_ACTIVE = input("model_active", "active parameters", PARAMETERS);

  public static final Step TOTAL =
      step(
          "total_parameters",
          "parameters",
          PARAMETERS,
          MODEL_TOTAL.orElse(STATED_PARAMETERS.input()));
  public static final Step ACTIVE =
      step(
          "compute_parameters",
          "active parameters",
          PARAMETERS,
          MODEL_ACTIVE.orElse(STATED_ACTIVE.input().orElse(TOTAL)));

  /**
   * The upper ends of the size classes. Their shapes are those of GPT-2-124M, Qwen2.5-0.5B,
   * Llama-3.2-1B, Llama-3.2-3B, Llama-3.1-8B, Qwen2.5-14B, Qwen2.5-32B, Llama-3.1-70B and, above
   * the last, Llama-3.1-405B.
   */
  private static final double[] SIZES = {0.25e9, 0.75e9, 2e9, 5e9, 10e9, 20e9, 50e9, 150e9};

  private static final Map<Input, ToDoubleFunction<Model>> FIGURES = new LinkedHashMap<>();

  public static final Step LAYERS =
      figure("layers", "layers", Model::layers, 12, 24, 16, 28, 32, 48, 64, 80, 126);
  public static final Step HIDDEN =
      figure(
          "hidden",
          "hidden size",
          Model::hidden,
          768,
          896,
          2048,
          3072,
          4096,
          5120,
          5120,
          8192,
          16384);
  public static final Step INTERMEDIATE =
      figure(
          "intermediate",
          "feed-forward size",
          Model::intermediate,
          3072,
          4864,
          8192,
          8192,
          14336,
          13824,
          27648,
          28672,
          53248);
  public static final Step HEADS =
      figure("heads", "attention heads", Model::heads, 12, 14, 32, 24, 32, 40, 40, 64, 128);
  public static final Step KV_HEADS =
      figure("kv_heads", "key-value heads", Model::kvHeads, 12, 2, 8);
  public static final Step HEAD_SIZE =
      figure("head_dim", "head size", Model::headDim, 64, 64, 64, 128);
  public static final Step VOCABULARY =
      figure(
          "vocab",
          "vocabulary",
          Model::vocab,
          50257,
          151936,
          128256,
          128256,
          128256,
          152064,
          152064,
          128256);

  /** One where the input and output embeddings are tied, and otherwise two. */
  public static final Step EMBEDDING_MATRICES =
      figure(
          "embedding_matrices",
          "embedding matrices",
          model -> model.tiedEmbeddings() ? 1 : 2,
          1,
          1,
          1,
          1,
          2);

  public static final Step MLP_MATRICES =
      figure("mlp_matrices", "feed-forward matrices", model -> model.gatedMlp() ? 3 : 2, 2, 3);
  public static final Step EXPERTS_PER_TOKEN =
      figure("experts_per_token", "experts for each token", Model::expertsPerToken, 1);

  public static final Step QUERY_WIDTH =
      step("query_width", "query width", NUMBER, HEADS.times(HEAD_SIZE));
  public static final Step KV_WIDTH =
      step("kv_width", "key-value width", NUMBER, KV_HEADS.times(HEAD_SIZE));

  /** For the calculator, which cannot make the check that the file's reader does. */
  public static final Step IS_POSSIBLE =
      condition("is_possible_size", "the size is possible", ACTIVE.atMost(TOTAL));

  public static final String IMPOSSIBLE =
      "The model would have more active parameters than parameters.";

  public static final Section ASSUMED =
      Section.of(
              "shape",
              "The shape assumed for a model of this size",
              LAYERS,
              HIDDEN,
              INTERMEDIATE,
              HEADS,
              KV_HEADS,
              HEAD_SIZE,
              VOCABULARY)
          .when(not(known(listed(LAYERS.name(), LAYERS.words()))));

  private record Models() {}

  private Shape() {}

  public static Facts of(Model model) {
    Facts.Builder facts =
        Facts.builder()
            .put(MODEL_TOTAL, model.totalParams())
            .put(MODEL_ACTIVE, model.activeParams());
    FIGURES.forEach((input, figure) -> facts.put(input, figure.applyAsDouble(model)));
    return facts.build();
  }

  /** Every model of the catalog, with the scenario's own chosen. Checks the keys together. */
  public static Picker picker(Scenario scenario) {
    Values values = scenario.values();
    if (values.number(STATED_ACTIVE) > values.number(STATED_PARAMETERS)) {
      scenario.error(
          STATED_ACTIVE, "active_parameters is more than parameters; give the total as parameters");
    }
    Map<String, Facts> models =
        scenario
            .context()
            .shared(
                new Models(),
                () -> {
                  Map<String, Facts> all = new LinkedHashMap<>();
                  scenario.catalog().models().forEach(model -> all.put(model.name(), of(model)));
                  return Collections.unmodifiableMap(all);
                });
    return new Picker(MODEL.name(), "model", models, values.text(MODEL), STATED_PARAMETERS.name());
  }

  private static Input listed(String name, String words) {
    return input("model_" + name, words, NUMBER);
  }

  /**
   * The catalog's figure, or else the one for the model's size class.
   *
   * @param typical for each class from the smallest; the last holds for all larger ones
   */
  private static Step figure(
      String name, String words, ToDoubleFunction<Model> figure, double... typical) {
    Input listed = listed(name, words);
    FIGURES.put(listed, figure);
    Expr assumed = number(typical[typical.length - 1]);
    for (int size = typical.length - 2; size >= 0; size--) {
      assumed = when(ACTIVE.atMost(number(SIZES[size])), number(typical[size]), assumed);
    }
    return step(name, words, NUMBER, listed.orElse(assumed));
  }
}
