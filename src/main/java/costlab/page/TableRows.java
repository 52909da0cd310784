package costlab.page;

import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Rounding;
import costlab.report.Shortlist;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The columns and rows of a table as a page shows them. A site is mostly table cells, so they are
 * lean: a number, the commonest, has no class, and closing tags that HTML makes optional are left
 * out.
 */
public final class TableRows {
  /** A column that readers see, with the tag that opens each of its cells. */
  private record Shown(int index, Column column, String style, String opening, boolean isRounded) {}

  /** The page of the site, from its root, that a cell leads to; null where it leads to none. */
  @FunctionalInterface
  public interface CellLinks {
    CellLinks NONE = (column, cell) -> null;

    @Nullable String of(Column column, Value cell);
  }

  private static final int LONGEST_UNWRAPPED = 24;

  /** What a column holds, with the classes of its cells. */
  private enum CellStyle {
    KEY_FIGURE("k"),
    NUMBERS(""),
    DATES("d"),
    TEXT("t"),
    LONG_TEXT("t w"),
    NOTES("t n");

    private final String classes;

    CellStyle(String classes) {
      this.classes = classes;
    }

    boolean canNameARow() {
      return this == TEXT || this == LONG_TEXT;
    }
  }

  private final Table table;
  private final List<Shown> shown = new ArrayList<>();
  private final Predicate<List<Value>> couldLead;
  private final List<Tag> shared;

  /** A report links to providers where the reader chooses one, and not in every table after. */
  private final boolean linksProviders;

  /** The tags that are printed, by id. */
  private final Map<String, Tag> printed = new LinkedHashMap<>();

  private final Html body;

  /** The column {@code keyColumn} holds the figure that the answer quotes, and stands out. */
  public TableRows(Table table, String keyColumn, String root, CellLinks links) {
    this.table = table;
    linksProviders = keyColumn.isEmpty() || table.place() == Place.CHOICE;
    couldLead = Shortlist.couldLead(table);
    shared = Shortlist.sharedTags(table).stream().filter(tag -> !tag.minor()).toList();
    shared.forEach(tag -> printed.put(tag.id(), tag));
    boolean hasRowHeader = false;
    for (int i = 0; i < table.columns().size(); i++) {
      Column column = table.columns().get(i);
      if (column.isShown() && !isUnused(i)) {
        CellStyle cells = column.id().equals(keyColumn) ? CellStyle.KEY_FIGURE : styleOf(i);
        boolean isRowHeader = !hasRowHeader && shown.size() < 2 && cells.canNameARow();
        String style = cells.classes;
        hasRowHeader |= isRowHeader;
        String tag = isRowHeader ? "<th scope=row" : "<td";
        shown.add(
            new Shown(
                i, column, style, opening(tag, style), Rounding.appliesTo(table, column.id())));
      }
    }
    body = body(root, links);
  }

  public List<Map<String, String>> columns() {
    return shown.stream()
        .map(
            each ->
                Map.of(
                    "id",
                    each.column().id(),
                    "heading",
                    each.column().heading(),
                    "style",
                    each.style()))
        .toList();
  }

  public Html body() {
    return body;
  }

  /** The whole table, in a box that scrolls. Nothing where it has no row. */
  public Html grid() {
    if (table.rows().isEmpty()) {
      return Html.EMPTY;
    }
    Markup out = new Markup("");
    if (!shared.isEmpty()) {
      out.raw("<p class=\"shared\">Every row shown: ")
          .cell(new Value.Tags(shared), null)
          .raw("</p>\n");
    }
    // The style sheet does the hiding, so it needs no script.
    long doubtful = table.rows().stream().filter(couldLead.negate()).count();
    if (doubtful > 0) {
      out.raw("<label class=\"sift\"><input type=\"checkbox\"> Hide the ")
          .raw(doubtful == 1 ? "row" : doubtful + " rows")
          .raw(" that a warning rules out</label>\n");
    }
    out.text(
        "<div class=\"scroll\" role=\"group\" aria-label=\"",
        table.title(),
        "\" tabindex=\"0\">\n");
    out.raw("<table class=\"data\">\n<thead><tr>");
    for (Shown each : shown) {
      out.raw(opening("<th", each.style())).text(each.column().heading());
    }
    return out.raw("</thead>\n<tbody>\n")
        .raw(body.markup())
        .raw("</tbody>\n</table>\n</div>\n")
        .html();
  }

  public boolean hasHeadline() {
    return table.rows().stream().anyMatch(table::isHeadline);
  }

  /** What the highlight and the tags mean. Nothing where there are none. */
  public Html key() {
    Collection<Tag> tags = printed.values();
    if (tags.isEmpty() && !hasHeadline()) {
      return Html.EMPTY;
    }
    Markup out =
        new Markup("")
            .raw("<details class=\"key\"><summary>How to read this table</summary>\n<dl>\n");
    if (hasHeadline()) {
      out.raw(
          "<dt>Highlighted row<dd>The one that the answer quotes: the best that no warning rules"
              + " out.\n");
    }
    if (table.id().equals(Report.RANKING)) {
      out.raw(
          "<dt>Rank<dd>Equal rows share one. An offer that comes in several sizes is shown once, so"
              + " ranks may skip. The CSV has every row and note.\n");
    }
    for (Tag tag : tags) {
      out.text(
              "<dt>",
              Character.toUpperCase(tag.words().charAt(0)) + tag.words().substring(1),
              "<dd>")
          .text(tag.meaning());
    }
    return out.raw("</dl>\n</details>\n").html();
  }

  private Html body(String root, CellLinks links) {
    Markup out = new Markup(root);
    for (List<Value> row : table.rows()) {
      out.raw(
          table.isHeadline(row)
              ? "<tr aria-current=\"true\">"
              : couldLead.test(row) ? "<tr>" : "<tr class=x>");
      for (Shown each : shown) {
        Value value = row.get(each.index());
        if (value instanceof Value.Tags tags) {
          value = settingApart(tags);
        } else if (value instanceof Vendor vendor && !linksProviders) {
          value = new Vendor(vendor.name(), vendor.tie(), vendor.note(), "");
        } else if (each.isRounded()) {
          value = Rounding.ofCell(value);
        }
        out.raw(each.opening()).cell(value, links.of(each.column(), value));
      }
      out.raw("\n");
    }
    return out.html();
  }

  private Value.Tags settingApart(Value.Tags all) {
    List<Tag> kept = new ArrayList<>();
    for (Tag tag : all.tags()) {
      if (!tag.minor() && !shared.contains(tag)) {
        kept.add(tag);
        printed.putIfAbsent(tag.id(), tag);
      }
    }
    return new Value.Tags(kept);
  }

  private static String opening(String tag, String style) {
    return tag
        + (style.isEmpty()
            ? ">"
            : style.contains(" ") ? " class=\"" + style + "\">" : " class=" + style + ">");
  }

  /** A ranking keeps an empty column, so that its shape is the same on every page. */
  private boolean isUnused(int column) {
    return !table.id().equals(Report.RANKING)
        && table.rows().stream()
            .map(row -> row.get(column))
            .allMatch(
                cell ->
                    cell.equals(Value.BLANK) || cell.equals(Text.EMPTY) || isUnknownPrice(cell));
  }

  /** Beside the ranking, a price that no seller lists, such as for cached input, is no help. */
  private boolean isUnknownPrice(Value cell) {
    return table.place() == Place.CHOICE && cell instanceof Figure figure && !figure.isKnown();
  }

  private CellStyle styleOf(int column) {
    for (List<Value> row : table.rows()) {
      Value value = row.get(column);
      if (value instanceof Figure) {
        return CellStyle.NUMBERS;
      } else if (value instanceof Value.Day) {
        return CellStyle.DATES;
      } else if (value instanceof Value.Tags) {
        return CellStyle.NOTES;
      } else if (!(value instanceof Vendor) && value.plain().length() > LONGEST_UNWRAPPED) {
        return CellStyle.LONG_TEXT;
      }
    }
    return CellStyle.TEXT;
  }
}
