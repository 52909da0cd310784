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
    String source,
    String notes) {
  public static final List<String> REQUIRED_COLUMNS = List.of("name", "total_params");

  static Model read(CsvRow row) {
    row.require("total_params");
    double total = row.parameters("total_params");
    double active = row.parameters("active_params");
    double experts = row.count("experts");
    refuseAbove(row, "active_params", "total_params");
    refuseAbove(row, "kv_heads", "heads");
    refuseAbove(row, "experts_per_token", "experts");
    String notes = row.text("notes");
    return new Model(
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
                    : Attention.FULL),
        row.text("source"),
        notes);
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
