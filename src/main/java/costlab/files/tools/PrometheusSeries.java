package costlab.files.tools;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problem;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.stream.DoubleStream;

/**
 * One series of a range query.
 *
 * @param times in seconds since 1970, one for each of the values
 * @param answer which of the answers joined in the file it is in
 */
@SuppressWarnings("ArrayRecordComponent") // A year has millions of samples; none is compared.
record PrometheusSeries(
    Map<String, String> labels, double[] times, double[] values, int answer, Location location) {
  /** The value of the first of these labels that has one; or empty. */
  String label(String... names) {
    return Arrays.stream(names)
        .map(name -> labels.getOrDefault(name, ""))
        .filter(value -> !value.isEmpty())
        .findFirst()
        .orElse("");
  }

  /**
   * Hands over each series of an answer, or of several answers joined in one file. One with only
   * NaN has no times.
   *
   * @param warnings receives those of the server, such as that a store did not answer
   */
  static void forEach(
      Folder lab, String path, Consumer<PrometheusSeries> action, Consumer<String> warnings) {
    ExportText.read(
        lab,
        path,
        Likeness.PROMETHEUS,
        text -> {
          try (JsonParser json =
              Yaml.JSON
                  .createParser(text.characters())
                  .disable(JsonParser.Feature.AUTO_CLOSE_SOURCE)) {
            try {
              for (int answer = 0; json.nextToken() != null; answer++) {
                visit(json, path, answer, action, warnings);
              }
            } catch (JsonProcessingException e) {
              boolean atEnd =
                  json.releaseBuffered(Writer.nullWriter()) <= 0 && text.characters().read() < 0;
              throw JsonObjects.broken(e, atEnd, path, Likeness.PROMETHEUS);
            }
          }
        });
  }

  /** Any object with "values" is a series, so the answers of promtool and of the API both serve. */
  private static void visit(
      JsonParser json,
      String path,
      int answer,
      Consumer<PrometheusSeries> action,
      Consumer<String> warnings)
      throws IOException {
    if (json.isExpectedStartArrayToken()) {
      while (json.nextToken() != JsonToken.END_ARRAY) {
        visit(json, path, answer, action, warnings);
      }
    } else if (json.isExpectedStartObjectToken()) {
      Location at = new Location(path, json.currentTokenLocation().getLineNr());
      Map<String, String> labels = new HashMap<>();
      DoubleStream.Builder times = DoubleStream.builder();
      DoubleStream.Builder values = DoubleStream.builder();
      for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
        json.nextToken();
        switch (field) {
          case "metric" -> labels(json, labels);
          case "values" -> samples(json, times, values, at);
          case "warnings" -> texts(json, warnings);
          case "value" ->
              throw new InvalidInputException(
                  at,
                  "this is the answer to an instant query, with one sample of each GPU; ask"
                      + " /api/v1/query_range, with a start, an end and a step");
          case "error" ->
              throw new InvalidInputException(
                  at,
                  "Prometheus refused this query: "
                      + Problem.quote(json.getText())
                      + "; correct it and export again");
          default -> visit(json, path, answer, action, warnings);
        }
      }
      PrometheusSeries series =
          new PrometheusSeries(
              labels, times.build().toArray(), values.build().toArray(), answer, at);
      if (series.times.length > 0 || !labels.isEmpty()) {
        action.accept(series);
      }
    }
  }

  private static void labels(JsonParser json, Map<String, String> labels) throws IOException {
    if (!json.isExpectedStartObjectToken()) {
      json.skipChildren();
      return;
    }
    for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
      labels.put(name, Objects.requireNonNullElse(json.nextTextValue(), ""));
      json.skipChildren();
    }
  }

  private static void texts(JsonParser json, Consumer<String> action) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      while (json.nextToken() == JsonToken.VALUE_STRING) {
        action.accept(json.getText());
      }
    }
  }

  private static void samples(
      JsonParser json, DoubleConsumer times, DoubleConsumer values, Location at)
      throws IOException {
    for (int count = 0;
        json.nextToken() == JsonToken.START_ARRAY && count < Limits.TABLE_ROWS;
        count++) {
      double time = json.nextToken().isNumeric() ? json.getDoubleValue() : Double.NaN;
      json.nextToken();
      double value = ToolFiles.number(json.getText());
      if (json.nextToken() != JsonToken.END_ARRAY || !(time >= 0 && time < 1e10)) {
        throw notSamples(at);
      }
      // Prometheus writes NaN where it has no figure.
      if (value >= 0) {
        times.accept(time);
        values.accept(value);
      }
    }
    if (!json.hasToken(JsonToken.END_ARRAY)) {
      throw notSamples(at);
    }
  }

  private static InvalidInputException notSamples(Location at) {
    return new InvalidInputException(
        at,
        "the values of this series are not a list of up to 1,000,000 pairs of seconds and a value;"
            + " save the answer as Prometheus gives it");
  }
}
