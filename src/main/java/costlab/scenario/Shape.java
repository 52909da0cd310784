package costlab.scenario;

import costlab.catalog.Model;
import costlab.formula.Facts;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Optional;

/** Fills in the inputs of shape.sheet from the catalog. */
public final class Shape {
  private static final FormulaSheet SHEET = FormulaSheet.named("shape");

  public static final Key<String> MODEL =
      Key.of("model", NameType.MODEL, "A row of models.csv.").required().insteadOf("parameters");
  public static final Key<Double> STATED_PARAMETERS = SHEET.number("parameters");
  public static final Key<Double> STATED_ACTIVE = SHEET.number("active_parameters");
  public static final List<Key<?>> KEYS = List.of(MODEL, STATED_PARAMETERS, STATED_ACTIVE);

  private Shape() {}

  public static Facts of(Model model) {
    return Facts.builder()
        .put(SHEET.input("model_total"), model.totalParams())
        .put(SHEET.input("model_active"), model.activeParams())
        .put(SHEET.input("model_layers"), model.layers())
        .put(SHEET.input("model_hidden"), model.hidden())
        .put(SHEET.input("model_intermediate"), model.intermediate())
        .put(SHEET.input("model_heads"), model.heads())
        .put(SHEET.input("model_kv_heads"), model.kvHeads())
        .put(SHEET.input("model_head_dim"), model.headDim())
        .put(SHEET.input("model_vocab"), model.vocab())
        .put(SHEET.input("model_embedding_matrices"), model.tiedEmbeddings() ? 1 : 2)
        .put(SHEET.input("model_mlp_matrices"), model.gatedMlp() ? 3 : 2)
        .put(SHEET.input("max_context"), model.maxContext())
        .put(SHEET.input("model_experts"), model.experts())
        .put(SHEET.input("model_experts_per_token"), model.expertsPerToken())
        .put(SHEET.input("model_shared_experts"), model.sharedExperts())
        .put(SHEET.input("attention"), model.attention().id())
        .put(SHEET.input("model_window"), model.cache().window())
        .put(SHEET.input("model_window_layers"), model.cache().windowLayers())
        .put(SHEET.input("model_latent_width"), model.cache().latentWidth())
        .put(SHEET.input("model_linear_layers"), model.cache().linearLayers())
        .put(SHEET.input("model_state_values"), model.cache().stateValues())
        .build();
  }

  /**
   * The named model's figures, or none for one that is given by its size. Checks the keys together.
   */
  public static Facts of(Scenario scenario) {
    Values values = scenario.values();
    if (values.number(STATED_ACTIVE) > values.number(STATED_PARAMETERS)) {
      scenario.error(
          STATED_ACTIVE, "active_parameters is more than parameters; give the total as parameters");
    }
    return modelOf(scenario).map(Shape::of).orElse(Facts.NONE);
  }

  static Optional<Model> modelOf(Scenario scenario) {
    return scenario.values().find(MODEL).flatMap(scenario.catalog()::model);
  }
}
