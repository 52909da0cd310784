package costlab.export;

import costlab.formula.Money;
import costlab.ranking.Calculation;
import costlab.report.Cautions;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.Exhibit;
import costlab.report.Figure;
import costlab.report.Glance;
import costlab.report.Outline;
import costlab.report.Place;
import costlab.report.Plot;
import costlab.report.Report;
import costlab.report.Rounding;
import costlab.report.Shortlist;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What goes on the one page of a decision. Everything in it has a limit, so that it fits. */
record Brief(Report report) {
  private static final int MOST_TABLES = 2;
  private static final int MOST_ROWS = 5;
  private static final int MOST_BY_THE_TOKEN = 3;
  private static final int MOST_COLUMNS = 6;
  private static final int INPUTS = 3;

  /** The range and the typical cost, what could change the decision, and any other currency. */
  List<Text> lines() {
    Glance glance = Glance.of(report);
    List<Text> lines = new ArrayList<>();
    if (glance.hasRange()) {
      lines.add(Text.of("{}: {} to {}.", glance.rangeName(), glance.low(), glance.high()));
    }
    if (glance.typical().isKnown()) {
      lines.add(Text.of("At a typical provider: {}.", glance.typical()));
    }
    lines.addAll(report.answer().leadingCaveats());
    String note = Cautions.note(report);
    if (!note.isEmpty()) {
      lines.add(Text.of("{}", note));
    }
    if (!money().isDollars()) {
      lines.add(Text.of("Amounts are shown in {}.", money().words()));
    }
    return lines;
  }

  /** The top of each table that the reader chooses from, without the rows that are ruled out. */
  List<Table> alternatives() {
    return Outline.at(report, Place.CHOICE).stream()
        .filter(each -> each instanceof Table table && !table.rows().isEmpty())
        .limit(MOST_TABLES)
        .map(each -> cut((Table) each))
        .toList();
  }

  /** Says whose figures the {@link #inputs} move, since that need not be the answer's. */
  Text subject() {
    return tornado()
        .map(Plot.Tornado::subject)
        .filter(name -> !name.isEmpty())
        .map(name -> Text.of("For {} alone; after a change, another choice may be better.", name))
        .orElse(Text.EMPTY);
  }

  /** With what each does to the figure, where the report has worked that out. */
  List<Text> inputs() {
    return tornado()
        .map(
            plot ->
                plot.swings().stream().limit(INPUTS).map(each -> swing(each, plot.axis())).toList())
        .orElseGet(this::drivers);
  }

  private Optional<Plot.Tornado> tornado() {
    for (Exhibit exhibit : report.exhibits()) {
      if (exhibit instanceof Chart chart && chart.plot() instanceof Plot.Tornado tornado) {
        return Optional.of(tornado);
      }
    }
    return Optional.empty();
  }

  private List<Text> drivers() {
    Calculation calculation = report.calculation();
    return calculation == null
        ? List.of()
        : report.drivers().stream()
            .flatMap(
                key -> calculation.allFields().stream().filter(field -> field.key().equals(key)))
            .limit(INPUTS)
            .map(
                field ->
                    Text.of(
                        "{}: {}.",
                        field.input().heading(),
                        new Figure(field.value(), field.input().unit().shownIn(money()))))
            .toList();
  }

  private static Text swing(Plot.Swing swing, Plot.Axis axis) {
    return Text.of(
        "{}: {} gives {}, and {} gives {}.",
        swing.input(),
        swing.lowered(),
        Plot.Swing.said(new Figure(swing.atLowered(), axis.unit()).rounded()),
        swing.raised(),
        Plot.Swing.said(new Figure(swing.atRaised(), axis.unit()).rounded()));
  }

  private Money money() {
    return report.answer().figure().unit().money();
  }

  /** The first columns, with a price's date and a row's notes wherever they stand. */
  private static Table cut(Table whole) {
    Table top =
        Shortlist.top(
            whole.withRows(whole.rows().stream().filter(Shortlist.couldLead(whole)).toList()),
            whole.id().equals("alternatives") ? MOST_BY_THE_TOKEN : MOST_ROWS);
    List<Column> columns = new ArrayList<>();
    int shown = 0;
    for (Column column : top.columns()) {
      Value cell = top.cell(top.rows().get(0), column.id());
      boolean fits =
          column.isShown()
              && !column.id().equals("rank")
              && !(cell instanceof Value.Link)
              && shown++ < MOST_COLUMNS;
      columns.add(
          fits || cell instanceof Value.Day || cell instanceof Value.Tags
              ? column
              : Column.data(column.id()));
    }
    return new Table(
        top.id(),
        top.title(),
        top.intro(),
        columns,
        top.rows().stream().map(row -> plainer(top, row)).toList());
  }

  private static List<Value> plainer(Table table, List<Value> row) {
    List<Value> cells = new ArrayList<>();
    for (Column column : table.columns()) {
      Value cell = withoutMinorTags(row.get(cells.size()));
      cells.add(Rounding.appliesTo(table, column.id()) ? Rounding.ofCell(cell) : cell);
    }
    return cells;
  }

  private static Value withoutMinorTags(Value cell) {
    return cell instanceof Value.Tags tags
        ? new Value.Tags(tags.tags().stream().filter(tag -> !tag.minor()).toList())
        : cell;
  }
}
