package costlab.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.report.Answer;
import costlab.report.Disclosure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.report.Working;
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
  private static final byte[] FIRST_ROW = Cells.utf8("\n{");
  private static final byte[] NEXT_ROW = Cells.utf8(",\n{");

  private static final ThreadLocal<Cells> CELLS =
      ThreadLocal.withInitial(() -> new Cells("null", words -> Cells.utf8(quoted(words))));

  private final JsonGenerator json;
  private final Cells cells;
  private final Bytes out;
  private final Map<String, String> tagMeanings = new HashMap<>();

  private Json(JsonGenerator json, Cells cells, Bytes out) {
    this.json = json;
    this.cells = cells;
    this.out = out;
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
    Cells cells = CELLS.get();
    Bytes out = cells.start();
    try (JsonGenerator json = FACTORY.createGenerator(out)) {
      json.setPrettyPrinter(LINES);
      new Json(json, cells, out).report(report, part);
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toArray();
  }

  private void report(Report report, Part part) throws IOException {
    json.writeStartObject();
    heading(report.heading());
    answer(report.answer());
    if (part.covers(Part.ANSWER.id())) {
      results(report.results());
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
      table(table);
    }
    json.writeEndObject();
    json.writeObjectFieldStart("tags");
    for (Map.Entry<String, String> tag : new TreeMap<>(tagMeanings).entrySet()) {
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

  private void results(Map<String, Value> results) throws IOException {
    List<Value> row = List.copyOf(results.values());
    List<FlatField> fields = FlatField.of(List.copyOf(results.keySet()), List.of(row));
    json.writeObjectFieldStart("results");
    json.flush();
    row(fields, names(fields), row);
    json.writeEndObject();
  }

  /** Rows go straight to the buffer, as the generator's checks would cost more than the writing. */
  private void table(Table table) throws IOException {
    List<FlatField> fields = FlatField.of(table);
    byte[][] names = names(fields);
    json.writeArrayFieldStart(table.id());
    json.flush();
    for (int i = 0; i < table.rows().size(); i++) {
      out.write(i == 0 ? FIRST_ROW : NEXT_ROW);
      row(fields, names, table.rows().get(i));
      out.write('}');
    }
    json.writeEndArray();
  }

  /** What goes before each field's value. */
  private static byte[][] names(List<FlatField> fields) {
    byte[][] names = new byte[fields.size()][];
    for (int i = 0; i < names.length; i++) {
      names[i] = Cells.utf8((i == 0 ? "" : ",") + quoted(fields.get(i).name()) + ":");
    }
    return names;
  }

  private void row(List<FlatField> fields, byte[][] names, List<Value> row) {
    for (int i = 0; i < names.length; i++) {
      FlatField field = fields.get(i);
      Value cell = row.get(field.column());
      out.write(names[i]);
      if (cell instanceof Value.Tags tags && !field.isTie()) {
        tags(tags.tags());
      } else {
        cells.write(field, cell);
      }
    }
  }

  private void tags(List<Tag> tags) {
    out.write('[');
    for (int i = 0; i < tags.size(); i++) {
      if (i > 0) {
        out.write(',');
      }
      Tag tag = tags.get(i);
      tagMeanings.putIfAbsent(tag.id(), tag.meaning());
      cells.words(tag.id());
    }
    out.write(']');
  }

  private static String quoted(String words) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(words)) + '"';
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
