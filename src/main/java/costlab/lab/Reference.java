package costlab.lab;

import costlab.input.Problem;
import costlab.input.Suggestions;
import costlab.ranking.Option;
import costlab.report.Cautions;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Rounding;
import costlab.report.Table;
import costlab.report.Value;
import costlab.report.Vendor;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a quote points at: {@code scenario part}, {@code scenario table rows=5} or {@code scenario
 * table[row].column}.
 *
 * @param row empty unless it is a cell
 * @param rows 0 for as many as the scenario's page shows
 */
public record Reference(String scenario, String part, String row, String column, int rows) {
  private static final Pattern FORM =
      Pattern.compile(
          "\\{\\{\\s*(\\S+)\\s+([\\w-]+)(?:\\[([^]]+)]\\.(\\w+)|\\s+rows=([1-9]\\d{0,5}))?\\s*}}");

  /** The reference is wrong; the message says how to mend it. */
  public static final class WrongException extends Exception {
    private static final long serialVersionUID = 1;

    public WrongException(String message) {
      super(message);
    }

    public WrongException(String what, String wrong, Collection<String> known) {
      this(what + " " + Problem.quote(wrong) + "; " + Suggestions.hint(wrong, known));
    }
  }

  public static Reference parse(String source) throws WrongException {
    Matcher form = FORM.matcher(source.replace('\u00a0', ' '));
    if (!form.matches()) {
      throw new WrongException(
          "cannot read "
              + Problem.quote(source)
              + "; write {{ scenario part }}, or \\{{ for plain braces");
    }
    return new Reference(
        form.group(1),
        form.group(2),
        Objects.requireNonNullElse(form.group(3), "").strip(),
        Objects.requireNonNullElse(form.group(4), ""),
        form.group(5) == null ? 0 : Integer.parseInt(form.group(5)));
  }

  /** The result or the cell that it names; empty where it names anything else. */
  public Optional<Value> valueIn(Report report) throws WrongException {
    Optional<Table> table = report.table(part);
    if (table.isEmpty() && (!row.isEmpty() || rows > 0)) {
      throw new WrongException(
          scenario + " has no table", part, report.tables().stream().map(Table::id).toList());
    }
    return Optional.ofNullable(
        row.isEmpty() ? report.results().get(part) : cellIn(table.orElseThrow()));
  }

  /** With the digits that the scenario's page gives it. */
  public Value asOnItsPage(Value value, Report report) {
    if (row.isEmpty()) {
      return value instanceof Figure figure ? figure.rounded() : value;
    }
    return Rounding.appliesTo(report.table(part).orElseThrow(), column)
        ? Rounding.ofCell(value)
        : value;
  }

  /** To follow a figure from a ranked offer that may not be had; otherwise empty. */
  public String doubtsIn(Report report) throws WrongException {
    if (row.isEmpty() || !List.of(Report.RANKING, Report.ALTERNATIVES).contains(part)) {
      return "";
    }
    Table ranking = report.table(part).orElseThrow();
    return cellIn(ranking) instanceof Figure
        ? Cautions.doubtsIn(ranking.cell(rowIn(ranking), Option.TAGS.name()))
        : "";
  }

  private Value cellIn(Table table) throws WrongException {
    List<String> columns = table.columns().stream().map(Column::id).toList();
    if (!columns.contains(column)) {
      throw new WrongException(part + " has no column", column, columns);
    }
    return table.cell(rowIn(table), column);
  }

  /** The first that has {@link #row} as a name or, failing that, as a figure. */
  private List<Value> rowIn(Table table) throws WrongException {
    Set<String> labels = new LinkedHashSet<>();
    for (int i = 0; i < table.columns().size(); i++) {
      for (List<Value> each : table.rows()) {
        if (labelOf(each.get(i)).equalsIgnoreCase(row)) {
          return each;
        }
        labels.add(labelOf(each.get(i)));
      }
    }
    throw new WrongException(part + " has no row", row, labels);
  }

  /**
   * Where its figure is on the scenario's page, as a query and an anchor: a table's row, the step
   * that works it out, the highlighted row of the ranking, or else the answer.
   */
  public String placeIn(Report report) {
    if (!row.isEmpty()) {
      return "?quoted=" + URLEncoder.encode(row, StandardCharsets.UTF_8) + "#" + part;
    }
    boolean isWorked =
        report.working().sections().stream()
            .flatMap(section -> section.steps().stream())
            .anyMatch(step -> step.id().equals(part) && step.value() == report.number(part));
    boolean isRanked =
        report.table(Report.RANKING).stream()
            .flatMap(ranking -> ranking.columns().stream())
            .anyMatch(each -> each.isShown() && each.id().equals(part));
    return "?quoted#" + (isWorked ? "step-" + part : isRanked ? Report.RANKING : "answer");
  }

  private static String labelOf(Value cell) {
    if (cell instanceof Vendor vendor) {
      return vendor.name();
    }
    return cell instanceof Figure figure ? figure.bare() : cell.plain();
  }
}
