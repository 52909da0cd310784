package costlab.export;

import costlab.formula.WorkedSection;
import costlab.report.Answer;
import costlab.report.Chart;
import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Outline;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Shortlist;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.report.Working;
import java.util.ArrayList;
import java.util.List;

/** The one walk through a report. It decides what is said; a {@link Syntax} decides how. */
final class Walk {
  private static final String ILLUSTRATIVE =
      "Illustrative: the inputs are made up, to show the method.";

  /** A row limit is meant for rankings. It should not clip a what-if or the list of inputs. */
  private static final int SHORT_TABLE = 20;

  private final Excerpt excerpt;
  private final Report report;
  private final Syntax syntax;
  private final boolean whole;
  private final List<String> blocks = new ArrayList<>();

  private Walk(Excerpt excerpt, Syntax syntax) {
    this.excerpt = excerpt;
    this.report = excerpt.report();
    this.syntax = syntax;
    this.whole = excerpt.part().equals(Part.WHOLE);
  }

  static String write(Excerpt excerpt, Syntax syntax) {
    Walk walk = new Walk(excerpt, syntax);
    walk.opening();
    walk.body();
    walk.closing();
    walk.blocks.removeIf(String::isEmpty);
    return syntax.document(walk.blocks);
  }

  private void opening() {
    Heading heading = report.heading();
    if (excerpt.part().hasTitle()) {
      blocks.add(syntax.heading(heading.title(), true));
    }
    if (whole) {
      paragraph(new Value.Words(heading.description()));
    }
    notice();
  }

  private void notice() {
    if (report.heading().illustrative()) {
      blocks.add(syntax.caption(ILLUSTRATIVE));
    }
  }

  private void body() {
    Part part = excerpt.part();
    if (part.equals(Part.BRIEF)) {
      brief(new Brief(report));
    }
    if (part.covers(Part.ANSWER.id())) {
      answer(report.answer());
    }
    exhibits(Place.CHOICE);
    if (part.covers(Part.STEPS.id()) && !report.working().sections().isEmpty()) {
      steps(report.working());
    }
    Place.AFTER_THE_STEPS.forEach(this::exhibits);
    if (whole) {
      titledList("Assumptions and what is left out", report.notes());
      titledList(
          "Sources",
          report.sources().stream()
              .map(source -> Text.of("{}: {}", source.subject(), source.citation()))
              .toList());
    }
  }

  private void exhibits(Place place) {
    Outline.at(report, place).stream()
        .filter(each -> excerpt.part().covers(each.id()))
        .forEach(this::exhibit);
  }

  private void closing() {
    Disclosure disclosure = excerpt.disclosure();
    Text ties = excerpt.ties();
    if (whole && !ties.isEmpty()) {
      section("Disclosure");
    }
    if (report.table(excerpt.part().id()).filter(Table::statesTies).isPresent()) {
      ties = Text.EMPTY;
    }
    for (Vendor vendor : disclosure.tied()) {
      if (!vendor.note().isEmpty()) {
        ties = ties.then(Excerpt.statement(vendor.name(), vendor.note()));
      }
    }
    if (whole && syntax.isReadFromTheEnd()) {
      smallPrint(ties);
      section("The answer again");
      notice();
      answer(report.answer());
      ties = Text.EMPTY;
    }
    smallPrint(ties.then(excerpt.provenance()));
  }

  private void answer(Answer answer) {
    answer(answer, answer.caveats());
  }

  private void answer(Answer answer, List<Text> lines) {
    blocks.add(
        syntax.figure(
            answer.caption(),
            (answer.figure().rounded().bare() + " " + answer.unitWords()).strip()));
    paragraph(answer.sentence());
    list(lines);
  }

  private void brief(Brief brief) {
    answer(report.answer(), brief.lines());
    for (Table table : brief.alternatives()) {
      section(table.title());
      rows(report.table(table.id()).orElseThrow(), table);
    }
    if (!brief.inputs().isEmpty()) {
      section("The inputs that matter most");
      paragraph(brief.subject());
      list(brief.inputs());
    }
  }

  private void steps(Working working) {
    section(Part.STEPS.title());
    paragraph(working.intro());
    for (WorkedSection section : working.sections()) {
      blocks.add(syntax.caption(section.title()));
      blocks.add(syntax.steps(section.steps()));
    }
  }

  private void exhibit(Exhibit exhibit) {
    String picture =
        exhibit instanceof Chart chart
            ? syntax.chart(chart, excerpt.origin().image(report.heading(), chart))
            : "";
    if (whole && exhibit instanceof Chart && picture.isEmpty()) {
      return;
    }
    section(exhibit.title());
    paragraph(exhibit.intro());
    blocks.add(picture);
    if (exhibit instanceof Table table && !table.rows().isEmpty()) {
      table(table);
    }
  }

  private void table(Table table) {
    Table shown =
        excerpt.rows() == Excerpt.ALL_ROWS || (whole && table.rows().size() <= SHORT_TABLE)
            ? table
            : Shortlist.top(table, excerpt.rows());
    rows(table, shown);
  }

  private void rows(Table table, Table shown) {
    List<List<Value>> rows = shown.rows().stream().map(this::resolved).toList();
    blocks.add(syntax.table(shown.withRows(rows)));
    Text key = Text.EMPTY;
    if (rows.size() < table.rows().size()) {
      key =
          Text.of(
              "Showing {} of {} rows.",
              Figure.number(rows.size()),
              Figure.number(table.rows().size()));
    }
    if (rows.stream().anyMatch(table::isHeadline)) {
      key = key.then(Text.of("The answer quotes {}.", syntax.headlineRow()));
    }
    smallPrint(key);
  }

  private void smallPrint(Text text) {
    if (!text.isEmpty()) {
      blocks.add(syntax.smallPrint(text));
    }
  }

  private void section(String title) {
    blocks.add(whole ? syntax.heading(title, false) : syntax.caption(title));
  }

  private void paragraph(Value text) {
    if (!text.plain().isBlank()) {
      blocks.add(syntax.paragraph(excerpt.origin().resolve(text)));
    }
  }

  private void titledList(String title, List<Text> items) {
    if (!items.isEmpty()) {
      section(title);
      list(items);
    }
  }

  private void list(List<Text> items) {
    if (!items.isEmpty()) {
      blocks.add(syntax.list(resolved(items)));
    }
  }

  private List<Value> resolved(List<? extends Value> values) {
    return values.stream().map(excerpt.origin()::resolve).toList();
  }
}
