package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Problem;
import java.util.List;
import java.util.Locale;

/**
 * A language model's size and shape.
 *
 * @param activeParams those that each token passes through, embeddings included
 * @param intermediate the width of the MLP, or of one expert
 * @param experts NaN for a dense model
 * @param precision that its weights are published in; empty where that is not given
 */
public record Model(
    String name,
    double totalParams,
    double activeParams,
    double layers,
    double hidden,
    double intermediate,
    double heads,
    double kvHeads,
    double headDim,
    double vocab,
    boolean tiedEmbeddings,
    boolean gatedMlp,
    double experts,
    double expertsPerToken,
    double maxContext,
    Attention attention,
    Cache cache,
    double sharedExperts,
    String precision,
    String source,
    String notes) {
  public static final List<String> REQUIRED_COLUMNS = List.of("name", "total_params");

  private static final List<String> PRECISIONS =
      List.of("bf16", "fp16", "fp8", "int8", "fp4", "int4", "fp32");

  /**
   * How its cache departs from a key and a value for every token in every layer. Each is NaN where
   * it does not.
   *
   * @param latentWidth the values that a layer of latent attention keeps for a token
   * @param linearLayers those of linear attention or state, which keep nothing for a token
   * @param stateValues what each of those keeps for a request
   */
  public record Cache(
      double window,
      double windowLayers,
      double latentWidth,
      double linearLayers,
      double stateValues) {

    private static Cache read(CsvRow row) {
      refuseAbove(row, "window_layers", "layers");
      refuseAbove(row, "linear_layers", "layers");
      if (!row.text("window_layers").isEmpty()) {
        row.require("window");
      }
      return new Cache(
          row.count("window"),
          row.count("window_layers"),
          row.count("latent_width"),
          row.count("linear_layers"),
          row.count("state_values"));
    }

    /** The attention that these figures describe. */
    public Attention attention() {
      if (latentWidth > 0) {
        return Attention.LATENT;
      }
      return window > 0 ? Attention.SLIDING_WINDOW : Attention.FULL;
    }
  }

  public boolean hasExperts() {
    return activeParams < totalParams;
  }

  static Model read(CsvRow row) {
    row.require("total_params");
    double total = row.parameters("total_params");
    double active = row.parameters("active_params");
    double experts = row.count("experts");
    refuseAbove(row, "active_params", "total_params");
    refuseAbove(row, "kv_heads", "heads");
    refuseAbove(row, "experts_per_token", "experts");
    String notes = row.text("notes");
    Cache cache = Cache.read(row);
    Model model =
        new Model(
            row.requiredText("name"),
            total,
            Double.isNaN(active) && Double.isNaN(experts) ? total : active,
            row.count("layers"),
            row.count("hidden"),
            row.count("intermediate"),
            row.count("heads"),
            row.count("kv_heads"),
            row.count("head_dim"),
            row.count("vocab"),
            row.bool("tied_embeddings").orElse(false),
            row.bool("gated_mlp").orElse(true),
            experts,
            row.count("experts_per_token"),
            row.count("max_context"),
            row.choice("attention", List.of(Attention.values()), Attention::id)
                .orElse(
                    notes.toLowerCase(Locale.ROOT).contains("latent attention")
                        ? Attention.LATENT
                        : cache.attention()),
            cache,
            row.nonNegative("shared_experts"),
            row.choice("precision", PRECISIONS, id -> id).orElse(""),
            row.text("source"),
            notes);
    model.questionSlips(row);
    return model;
  }

  private void questionSlips(CsvRow row) {
    // Only roughly: attention differs from model to model, and few layers may have the experts.
    double dense = hidden * (layers * 3 * (hidden + intermediate) + vocab);
    if (totalParams < dense / 4 || totalParams > 4 * dense * (experts > 0 ? experts : 1)) {
      row.warning("total_params is over four times more or less than this shape holds; check both");
    }
    if (heads > 0 && Double.isNaN(kvHeads)) {
      row.warning(
          "kv_heads is blank, so a typical number is assumed; where a config has none, it equals heads");
    }
    if (experts > 1 && Double.isNaN(activeParams + expertsPerToken)) {
      row.warning("a mixture of experts needs active_params and experts_per_token; fill both in");
    }
  }

  private static void refuseAbove(CsvRow row, String part, String whole) {
    if (row.number(part) > row.number(whole)) {
      row.error(
          part
              + " "
              + Problem.quote(row.text(part))
              + " is more than "
              + whole
              + " "
              + Problem.quote(row.text(whole))
              + "; correct one of them");
    }
  }
}
