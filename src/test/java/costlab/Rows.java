package costlab;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.export.Json;
import costlab.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.StreamSupport;

/** A report as users' scripts see it: through its JSON. */
public final class Rows {
  private Rows() {}

  public static JsonNode json(Report report) {
    try {
      return new ObjectMapper().readTree(Json.write(report));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static List<JsonNode> of(Report report, String table) {
    return StreamSupport.stream(
            json(report).required("tables").required(table).spliterator(), false)
        .toList();
  }

  /** The first row whose field has this text. */
  public static JsonNode where(Report report, String table, String field, String text) {
    return of(report, table).stream()
        .filter(row -> row.path(field).asText().equals(text))
        .findFirst()
        .orElseThrow(() -> new AssertionError(table + " has no row with " + field + " " + text));
  }

  public static List<String> tags(JsonNode row) {
    return StreamSupport.stream(row.required("tags").spliterator(), false)
        .map(JsonNode::asText)
        .toList();
  }

  /** The answer with all its caveats. */
  public static String answer(Report report) {
    return report.answer().caveats().stream()
        .reduce(report.answer().sentence(), costlab.report.Text::then)
        .plain();
  }

  /** The value of a step that the report prints. */
  public static double step(Report report, String id) {
    return report.working().sections().stream()
        .flatMap(section -> section.steps().stream())
        .filter(step -> step.id().equals(id))
        .findFirst()
        .orElseThrow()
        .value();
  }
}
