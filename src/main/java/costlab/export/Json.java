package costlab.export;

import static costlab.export.JsonText.object;

import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.report.Answer;
import costlab.report.Column;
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
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A report as {@code report.json}. Its fields are a promise: see docs/reports.md. */
public final class Json {
  private static final int FORMAT = 1;
  private static final byte[] FIRST_ROW = Cells.utf8("\n{");
  private static final byte[] NEXT_ROW = Cells.utf8(",\n{");
  private static final ThreadLocal<Cells> CELLS =
      ThreadLocal.withInitial(() -> new Cells("null", words -> Cells.utf8(JsonText.of(words))));

  private final Cells cells = CELLS.get();
  private final Bytes out = cells.start();
  private final Map<String, String> tagMeanings = new HashMap<>();

  private Json() {}

  public static String write(Report report) {
    return write(report, Part.WHOLE);
  }

  /** A part keeps its place in the whole, and the heading, answer and disclosure around it. */
  static String write(Report report, Part part) {
    return new String(new Json().report(report, part), StandardCharsets.UTF_8);
  }

  /** In UTF-8. */
  public static byte[] bytes(Report report) {
    return new Json().report(report, Part.WHOLE);
  }

  /** The answer, results and disclosure alone, in UTF-8. */
  public static byte[] abridged(Report report) {
    return new Json().report(report, Part.ANSWER);
  }

  private byte[] report(Report report, Part part) {
    raw("{\"format\":" + FORMAT);
    heading(report.heading());
    field("answer", answer(report.answer()));
    if (part.covers(Part.ANSWER.id())) {
      results(report.results());
    }
    if (part.covers(Part.STEPS.id())) {
      field("steps", steps(report.working()));
    }
    tables(report.tables().stream().filter(table -> part.covers(table.id())).toList());
    field("tags", new TreeMap<>(tagMeanings));
    field("disclosure", disclosure(report.disclosure()));
    if (part.equals(Part.WHOLE)) {
      field("notes", report.notes().stream().map(Text::plain).toList());
      field("sources", report.sources().stream().map(Json::source).toList());
      field("related", report.related());
    }
    raw("}\n");
    return out.toArray();
  }

  private void heading(Heading heading) {
    field("id", orNull(heading.id()));
    field("kind", orNull(heading.kind()));
    field("title", orNull(heading.title()));
    field("description", orNull(heading.description()));
    field("as_of", heading.asOf().toString());
    field("illustrative", heading.illustrative());
  }

  private static Object answer(Answer answer) {
    return object(
        "caption",
        orNull(answer.caption()),
        "verdict",
        orNull(answer.verdict()),
        "value",
        answer.figure().value(),
        "sentence",
        orNull(answer.sentence().plain()),
        "caveats",
        answer.caveats().stream().map(Text::plain).toList(),
        "priced_on",
        orNull(Objects.toString(answer.pricedOn(), "")));
  }

  private static Object steps(Working working) {
    List<Object> steps = new ArrayList<>();
    for (WorkedSection section : working.sections()) {
      for (WorkedStep step : section.steps()) {
        steps.add(
            object(
                "id",
                step.id(),
                "section",
                orNull(section.title()),
                "title",
                step.title(),
                "formula",
                orNull(step.formula()),
                "numbers",
                orNull(step.numbers()),
                "result",
                step.result(),
                "value",
                step.value(),
                "notes",
                step.notes()));
      }
    }
    return steps;
  }

  private static Object disclosure(Disclosure disclosure) {
    return object(
        "sentence",
        orNull(disclosure.sentence().plain()),
        "ties",
        disclosure.tied().stream().map(Json::tie).toList());
  }

  private static Object tie(Vendor vendor) {
    return object(
        "provider", vendor.name(), "tie", vendor.tie().id(), "note", orNull(vendor.note()));
  }

  private static Object source(Source source) {
    List<String> urls =
        source.citation().spans().stream()
            .filter(Value.Link.class::isInstance)
            .map(link -> ((Value.Link) link).url())
            .toList();
    return object(
        "subject",
        orNull(source.subject()),
        "citation",
        orNull(source.citation().plain()),
        "urls",
        urls);
  }

  private void results(Map<String, Value> results) {
    List<Column> columns = results.keySet().stream().map(Column::data).toList();
    Table one =
        new Table("results", "", Text.EMPTY, columns, List.of(List.copyOf(results.values())));
    List<FlatField> fields = FlatField.of(one);
    raw(",\n\"results\":{");
    row(fields, names(fields), one.rows().get(0));
    out.write('}');
  }

  /** Rows go straight to the buffer, since they are most of a site's bytes. */
  private void tables(List<Table> tables) {
    raw(",\n\"tables\":{");
    String separator = "";
    for (Table table : tables) {
      List<FlatField> fields = FlatField.of(table);
      byte[][] names = names(fields);
      raw(separator + JsonText.of(table.id()) + ":[");
      for (int i = 0; i < table.rows().size(); i++) {
        out.write(i == 0 ? FIRST_ROW : NEXT_ROW);
        row(fields, names, table.rows().get(i));
        out.write('}');
      }
      out.write(']');
      separator = ",";
    }
    out.write('}');
  }

  /** What goes before each field's value. */
  private static byte[][] names(List<FlatField> fields) {
    byte[][] names = new byte[fields.size()][];
    for (int i = 0; i < names.length; i++) {
      names[i] = Cells.utf8((i == 0 ? "" : ",") + JsonText.of(fields.get(i).name()) + ":");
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

  private void field(String name, @Nullable Object value) {
    raw(",\n\"" + name + "\":" + JsonText.of(value));
  }

  private void raw(String json) {
    out.write(Cells.utf8(json));
  }

  private static @Nullable String orNull(String words) {
    return words.isEmpty() ? null : words;
  }
}
