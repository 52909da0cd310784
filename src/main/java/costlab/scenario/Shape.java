package costlab.scenario;

import costlab.catalog.Model;
import costlab.formula.Facts;
import costlab.formula.Section;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.Values;
import costlab.ranking.CostModel;
import costlab.ranking.Picker;
import costlab.ranking.Requirement;
import costlab.sheet.FormulaSheet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Fills in the inputs of shape.sheet from the catalog. */
public final class Shape {
  private static final FormulaSheet SHEET = FormulaSheet.named("shape");

  public static final Key<String> MODEL =
      Key.of("model", NameType.MODEL, "A row of models.csv.").required().insteadOf("parameters");
  public static final Key<Double> STATED_PARAMETERS = SHEET.number("parameters");
  public static final Key<Double> STATED_ACTIVE = SHEET.number("active_parameters");
  public static final List<Key<?>> KEYS = List.of(MODEL, STATED_PARAMETERS, STATED_ACTIVE);

  // For the kinds whose formulas are still written in Java.
  public static final Step TOTAL = SHEET.step("total_parameters");
  public static final Step ACTIVE = SHEET.step("compute_parameters");
  public static final Step LAYERS = SHEET.step("layers");
  public static final Step HIDDEN = SHEET.step("hidden");
  public static final Step QUERY_WIDTH = SHEET.step("query_width");
  public static final Step KV_WIDTH = SHEET.step("kv_width");
  public static final Section ASSUMED = SHEET.sections().get(0);
  public static final Requirement POSSIBLE =
      SHEET.addTo(CostModel.minimising(TOTAL)).build().requirements().get(0);

  private record Models() {}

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
        .put(SHEET.input("model_experts_per_token"), model.expertsPerToken())
        .build();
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
}
