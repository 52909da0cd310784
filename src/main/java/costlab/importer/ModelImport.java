package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Model;
import costlab.catalog.ModelColumns;
import costlab.input.DateOrder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Adds a model to a lab from its Hugging Face {@code config.json}.
 *
 * @param parameters the total as the user states it; NaN to count it
 * @param activeParameters likewise
 */
public record ModelImport(Path file, String name, double parameters, double activeParameters) {
  private static final RowFormat<Model> ROW = RowFormat.of(ModelColumns.listing());
  private static final String UNREAD_PRECISION =
      "Its quantisation is not understood, so it counts as 16-bit; fill in precision in its row.\n";

  /**
   * Changes {@code models.csv}, unless it has this very model already.
   *
   * @return a summary for the user
   * @throws InvalidInputException if the architecture cannot be counted, or the name is another
   *     model's
   */
  public String into(Path lab, DateOrder dateOrder) throws IOException {
    CatalogDraft draft = new CatalogDraft(lab, dateOrder);
    ImportedFile download = ImportedFile.of(file);
    ModelConfig config = ModelConfig.read(download.json());
    Model model = model(new ConfigShape(config), download.name());
    String size =
        String.format(Locale.ROOT, "%,.0f parameters", model.totalParams())
            + (model.activeParams() < model.totalParams()
                ? String.format(Locale.ROOT, ", %,.0f of them active", model.activeParams())
                : "");
    Optional<Model> listed = draft.before.model(model.name());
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
          + ". No file changed.\n"
          + lacking(listed.get(), model);
    }
    draft.table(Catalog.MODELS, Model.REQUIRED_COLUMNS, ROW.columns()).add(ROW.cells(model));
    try {
      draft.after();
    } catch (InvalidInputException e) {
      throw new InvalidInputException(
          Location.of(download.name()),
          "this does not describe a possible model: "
              + e.problems().stream().map(Problem::message).collect(Collectors.joining(". ")));
    }
    draft.edit().apply();
    return "Added "
        + model.name()
        + " to "
        + Catalog.MODELS
        + ": "
        + size
        + (config.multimodal() ? " in its text model" : "")
        + (model.precision().isEmpty() ? "" : ", published in " + model.precision())
        + ".\n"
        + (config.quantised() && model.precision().isEmpty() ? UNREAD_PRECISION : "")
        + draft.newWarnings().stream().map(line -> line + "\n").collect(Collectors.joining());
  }

  private Model model(ConfigShape shape, String file) {
    boolean counted = Double.isNaN(parameters);
    double total = counted ? new ParameterCount(shape).total() : parameters;
    boolean activeCounted = Double.isNaN(activeParameters);
    double active = activeCounted ? total - ParameterCount.idle(shape) : activeParameters;
    if (!(active > 0) || (!counted && activeCounted && shape.hasUnreadExperts())) {
      throw new InvalidInputException(
          Location.of(file),
          "the parameters that a token uses do not follow from this file and that total; check"
              + " --parameters, or give them with --active-parameters");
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

  /** Not filled in unasked, since a quantised checkpoint has the same shape as its original. */
  private static String lacking(Model listed, Model counted) {
    Map<String, Object> held = ROW.cells(listed);
    Map<String, Object> given = ROW.cells(counted);
    given.keySet().removeAll(List.of("source", "notes"));
    String cells =
        given.entrySet().stream()
            .filter(cell -> "".equals(held.get(cell.getKey())) && !"".equals(cell.getValue()))
            .map(cell -> cell.getKey() + " " + RowFormat.shown(cell.getValue()))
            .collect(Collectors.joining(", "));
    return cells.isEmpty()
        ? ""
        : "Its row lacks what this file gives: "
            + cells
            + ". To take that, remove the row and import again; for a quantised copy, use another --name.\n";
  }

  /** Published totals differ a little from counted ones, by rounding or by buffers. */
  private static boolean isSame(Model listed, Model counted) {
    return Math.abs(listed.totalParams() / counted.totalParams() - 1) < 0.01
        && Double.compare(listed.layers(), counted.layers()) == 0
        && Double.compare(listed.hidden(), counted.hidden()) == 0
        && Double.compare(listed.kvHeads(), counted.kvHeads()) == 0;
  }
}
