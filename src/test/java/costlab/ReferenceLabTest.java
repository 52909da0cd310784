package costlab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The reference lab's expected values, which were worked out apart from this code. */
class ReferenceLabTest {
  private static final Map<String, JsonNode> REPORTS = new HashMap<>();

  @ParameterizedTest(name = "{0} {1}[{2}].{3} is {4}")
  @CsvFileSource(resources = "/reference-lab/expected.csv", numLinesToSkip = 1)
  void holdsEachExpectedValue(
      String scenario, String table, String row, String field, String expected) {
    JsonNode report =
        REPORTS.computeIfAbsent(scenario, id -> Rows.json(Labs.reference().report(id)));
    JsonNode found =
        table.equals("results") ? report.get("results") : row(report.get("tables").get(table), row);

    assertThat(same(found.required(field), expected))
        .as("%s against %s", found.get(field), expected)
        .isTrue();
  }

  private static JsonNode row(JsonNode table, String conditions) {
    return StreamSupport.stream(table.spliterator(), false)
        .filter(
            row ->
                Stream.of(conditions.split(";", -1))
                    .map(pair -> pair.split("=", 2))
                    .allMatch(pair -> same(row.path(pair[0]), pair[1])))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no row with " + conditions));
  }

  /** A blank expects null, and a star any text. */
  private static boolean same(JsonNode actual, String expected) {
    if (expected == null) {
      return actual.isNull();
    }
    if (expected.equals("*")) {
      return actual.isTextual() && !actual.asText().isEmpty();
    }
    return actual.isNumber()
        ? Math.abs(actual.asDouble() - Double.parseDouble(expected))
            <= 2e-6 * Math.abs(actual.asDouble())
        : actual.isTextual() && actual.asText().equals(expected);
  }
}
