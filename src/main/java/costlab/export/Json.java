package costlab.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.report.Answer;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.report.Working;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A report as {@code report.json}. Its fields are a promise: see docs/reports.md. */
public final class Json {
  private static final int FORMAT = 1;
  private static final RowPerLine LINES = new RowPerLine();

  private static final JsonFactory FACTORY = new JsonFactory();

  private final JsonGenerator json;
  private final Map<String, String> tagMeanings = new TreeMap<>();

  /** Rows repeat their providers, dates and long addresses. */
  private final Map<String, SerializedString> escaped = new HashMap<>();

  private Json(JsonGenerator json) {
    this.json = json;
  }

  public static String write(Report report) {
    return write(report, Part.WHOLE);
  }

  /** A part keeps its place in the whole, and the heading, answer and disclosure around it. */
  static String write(Report report, Part part) {
    return new String(bytes(report, part), StandardCharsets.UTF_8);
  }

  /** In UTF-8. */
  public static byte[] bytes(Report report) {
    return bytes(report, Part.WHOLE);
  }

  private static byte[] bytes(Report report, Part part) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 16);
    try (JsonGenerator json = FACTORY.createGenerator(bytes)) {
      json.setPrettyPrinter(LINES);
      new Json(json).report(report, part);
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private void report(Report report, Part part) throws IOException {
    json.writeStartObject();
    heading(report.heading());
    answer(report.answer());
    if (part.covers(Part.ANSWER.id())) {
      json.writeFieldName("results");
      List<List<Value>> results = List.of(List.copyOf(report.results().values()));
      rows(FlatField.of(List.copyOf(report.results().keySet()), results), results);
    }
    if (part.covers(Part.STEPS.id())) {
      steps(report.working());
    }
    tables(report.tables().stream().filter(table -> part.covers(table.id())).toList());
    disclosure(report.disclosure());
    if (part.equals(Part.WHOLE)) {
      strings("notes", report.notes().stream().map(Text::plain).toList());
      sources(report.sources());
      strings("related", report.related());
    }
    json.writeEndObject();
  }

  private void tables(List<Table> tables) throws IOException {
    json.writeObjectFieldStart("tables");
    for (Table table : tables) {
      json.writeArrayFieldStart(table.id());
      rows(FlatField.of(table), table.rows());
      json.writeEndArray();
    }
    json.writeEndObject();
    json.writeObjectFieldStart("tags");
    for (Map.Entry<String, String> tag : tagMeanings.entrySet()) {
      field(tag.getKey(), tag.getValue());
    }
    json.writeEndObject();
  }

  private void heading(Heading heading) throws IOException {
    json.writeNumberField("format", FORMAT);
    field("id", heading.id());
    field("kind", heading.kind());
    field("title", heading.title());
    field("description", heading.description());
    field("as_of", heading.asOf().toString());
    json.writeBooleanField("illustrative", heading.illustrative());
  }

  private void answer(Answer answer) throws IOException {
    json.writeObjectFieldStart("answer");
    field("caption", answer.caption());
    json.writeFieldName("value");
    number(answer.figure().value());
    field("sentence", answer.sentence().plain());
    strings("caveats", answer.caveats().stream().map(Text::plain).toList());
    field("priced_on", Objects.toString(answer.pricedOn(), ""));
    json.writeEndObject();
  }

  private void steps(Working working) throws IOException {
    json.writeArrayFieldStart("steps");
    for (WorkedSection section : working.sections()) {
      for (WorkedStep step : section.steps()) {
        json.writeStartObject();
        field("id", step.id());
        field("section", section.title());
        field("title", step.title());
        field("formula", step.formula());
        field("numbers", step.numbers());
        field("result", step.result());
        json.writeFieldName("value");
        number(step.value());
        strings("notes", step.notes());
        json.writeEndObject();
      }
    }
    json.writeEndArray();
  }

  private void rows(List<FlatField> fields, List<List<Value>> rows) throws IOException {
    List<SerializedString> names =
        fields.stream().map(field -> new SerializedString(field.name())).toList();
    for (List<Value> row : rows) {
      json.writeStartObject();
      // Nothing within a row breaks its line, and the generator is quicker with no printer to ask.
      json.setPrettyPrinter(null);
      for (int i = 0; i < fields.size(); i++) {
        json.writeFieldName(names.get(i));
        value(fields.get(i).in(row));
      }
      json.setPrettyPrinter(LINES);
      json.writeEndObject();
    }
  }

  private void disclosure(Disclosure disclosure) throws IOException {
    json.writeObjectFieldStart("disclosure");
    field("sentence", disclosure.sentence().plain());
    json.writeArrayFieldStart("ties");
    for (Vendor vendor : disclosure.tied()) {
      json.writeStartObject();
      field("provider", vendor.name());
      field("tie", vendor.tie().id());
      field("note", vendor.note());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void sources(List<Source> sources) throws IOException {
    json.writeArrayFieldStart("sources");
    for (Source source : sources) {
      json.writeStartObject();
      field("subject", source.subject());
      field("citation", source.citation().plain());
      json.writeArrayFieldStart("urls");
      for (Value span : source.citation().spans()) {
        if (span instanceof Value.Link link) {
          json.writeString(link.url());
        }
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void value(Value value) throws IOException {
    if (value instanceof Figure figure) {
      number(figure.value());
    } else if (value instanceof Value.Flag flag) {
      json.writeBoolean(flag.holds());
    } else if (value instanceof Value.Tags tags) {
      json.writeStartArray();
      for (Tag tag : tags.tags()) {
        tagMeanings.putIfAbsent(tag.id(), tag.meaning());
        json.writeString(tag.id());
      }
      json.writeEndArray();
    } else {
      String words = value.plain();
      if (words.isEmpty()) {
        json.writeNull();
      } else {
        json.writeString(escaped.computeIfAbsent(words, SerializedString::new));
      }
    }
  }

  private void number(double number) throws IOException {
    if (!Double.isFinite(number)) {
      json.writeNull();
    } else {
      json.writeNumber(Digits.of(number));
    }
  }

  private void strings(String name, List<String> strings) throws IOException {
    json.writeArrayFieldStart(name);
    for (String string : strings) {
      json.writeString(string);
    }
    json.writeEndArray();
  }

  private void field(String name, String words) throws IOException {
    json.writeFieldName(name);
    words(words);
  }

  private void words(String words) throws IOException {
    if (words.isEmpty()) {
      json.writeNull();
    } else {
      json.writeString(words);
    }
  }
}
