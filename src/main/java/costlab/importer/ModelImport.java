package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Model;
import costlab.files.Folder;
import costlab.files.LabEdit;
import costlab.files.TableEditor;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Severity;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/**
 * Adds a model to a lab from its Hugging Face {@code config.json}.
 *
 * @param parameters the total as the user states it; NaN to count it
 * @param activeParameters likewise
 */
public record ModelImport(Path file, String name, double parameters, double activeParameters) {
  /**
   * Changes {@code models.csv}, unless it has this very model already.
   *
   * @return a summary for the user
   * @throws InvalidInputException if the architecture cannot be counted, or the name is another
   *     model's
   */
  public String into(Path lab, DateOrder dateOrder) throws IOException {
    Folder folder = Folder.of(lab);
    Catalog catalog = SoundCatalog.of(folder, dateOrder);
    ImportedFile download = ImportedFile.of(file);
    Model model = model(new ConfigShape(ModelConfig.read(download.json())), download.name());
    String size =
        String.format(Locale.ROOT, "%,.0f parameters", model.totalParams())
            + (model.activeParams() < model.totalParams()
                ? String.format(Locale.ROOT, ", %,.0f of them active", model.activeParams())
                : "");
    Optional<Model> listed = catalog.model(model.name());
    if (listed.isPresent()) {
      if (!isSame(listed.get(), model)) {
        throw new InvalidInputException(
            Location.of(Catalog.MODELS),
            Problem.quote(listed.get().name())
                + " is already here with another size or shape; choose another --name, or remove"
                + " its row first");
      }
      return listed.get().name()
          + " is already in "
          + Catalog.MODELS
          + ". This file gives "
          + size
          + ". No file changed.\n";
    }
    Map<String, Object> cells = cells(model);
    TableEditor editor =
        TableEditor.open(
            folder, Catalog.MODELS, Model.REQUIRED_COLUMNS, List.copyOf(cells.keySet()), dateOrder);
    editor.add(cells);
    LabEdit edit = new LabEdit(lab, Map.of(Catalog.MODELS, editor.bytes()));
    try {
      SoundCatalog.of(edit.result(), dateOrder);
    } catch (InvalidInputException e) {
      throw new InvalidInputException(
          Location.of(download.name()),
          "this does not describe a possible model: "
              + e.problems().stream()
                  .filter(problem -> problem.severity() == Severity.ERROR)
                  .map(Problem::message)
                  .collect(Collectors.joining(". ")));
    }
    edit.apply();
    return "Added "
        + model.name()
        + " to "
        + Catalog.MODELS
        + ": "
        + size
        + (model.notes().contains("text model only") ? " in its text model" : "")
        + (model.precision().isEmpty() ? "" : ", published in " + model.precision())
        + ".\n";
  }

  private Model model(ConfigShape shape, String file) {
    boolean counted = Double.isNaN(parameters);
    double total = counted ? new ParameterCount(shape).total() : parameters;
    boolean activeCounted = Double.isNaN(activeParameters);
    double active = activeCounted ? total - ParameterCount.idle(shape) : activeParameters;
    if (!(active > 0)) {
      throw new InvalidInputException(
          Location.of(file),
          "the parameters that a token uses do not follow from this file and that total; check --parameters, or give them with --active-parameters");
    }
    List<String> notes =
        new ArrayList<>(List.of(counted ? "total=computed from the shape" : "total=stated"));
    if (shape.experts() > 0) {
      notes.add(activeCounted ? "active=computed, includes embeddings" : "active=stated");
      notes.add("intermediate is per expert");
    }
    if (shape.config().multimodal()) {
      notes.add("text model only");
    }
    return shape.model(
        name.strip(), total, active, "imported from " + file, String.join("; ", notes));
  }

  /** Published totals differ a little from counted ones, by rounding or by buffers. */
  private static boolean isSame(Model listed, Model counted) {
    return Math.abs(listed.totalParams() / counted.totalParams() - 1) < 0.01
        && Double.compare(listed.layers(), counted.layers()) == 0
        && Double.compare(listed.hidden(), counted.hidden()) == 0
        && Double.compare(listed.kvHeads(), counted.kvHeads()) == 0;
  }

  private static Map<String, Object> cells(Model model) {
    Map<String, Object> cells = new LinkedHashMap<>();
    BiConsumer<String, Double> number =
        (column, value) -> cells.put(column, value.isNaN() ? "" : BigDecimal.valueOf(value));
    cells.put("name", model.name());
    number.accept("total_params", model.totalParams());
    number.accept("active_params", model.activeParams());
    number.accept("layers", model.layers());
    number.accept("hidden", model.hidden());
    number.accept("intermediate", model.intermediate());
    number.accept("heads", model.heads());
    number.accept("kv_heads", model.kvHeads());
    number.accept("head_dim", model.headDim());
    number.accept("vocab", model.vocab());
    cells.put("tied_embeddings", model.tiedEmbeddings());
    cells.put("gated_mlp", model.gatedMlp());
    number.accept("experts", model.experts());
    number.accept("experts_per_token", model.expertsPerToken());
    number.accept("max_context", model.maxContext());
    cells.put("attention", model.attention().id());
    number.accept("window", model.cache().window());
    number.accept("window_layers", model.cache().windowLayers());
    number.accept("latent_width", model.cache().latentWidth());
    number.accept("linear_layers", model.cache().linearLayers());
    number.accept("state_values", model.cache().stateValues());
    number.accept("shared_experts", model.sharedExperts());
    cells.put("precision", model.precision());
    cells.put("source", model.source());
    cells.put("notes", model.notes());
    return cells;
  }
}
