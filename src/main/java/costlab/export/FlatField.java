package costlab.export;

import costlab.formula.Unit;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.List;

/**
 * A field of a flat row, as JSON and CSV give it. A column of providers becomes two fields, the
 * name and the tie, so that neither format can give one without the other.
 */
record FlatField(String name, int column, boolean isTie) {
  private static final String PROVIDER = "provider";

  static List<FlatField> of(Table table) {
    return of(table.columns().stream().map(Column::id).toList(), table.rows());
  }

  static List<FlatField> of(List<String> ids, List<List<Value>> rows) {
    List<FlatField> fields = new ArrayList<>();
    for (int column = 0; column < ids.size(); column++) {
      String id = ids.get(column);
      fields.add(new FlatField(id, column, false));
      if (id.equals(PROVIDER)) {
        fields.add(new FlatField("tie", column, true));
      } else if (holdsVendors(rows, column)) {
        fields.add(new FlatField(id + "_tie", column, true));
      }
    }
    return fields;
  }

  /** A number, a flag, tags or words; {@link Value#BLANK} where it is undefined. */
  Value in(List<Value> row) {
    Value cell = row.get(column);
    if (cell instanceof Vendor vendor) {
      return new Value.Words(isTie ? vendor.tie().id() : vendor.name());
    }
    if (isTie) {
      return Value.BLANK;
    }
    if (cell instanceof Figure figure) {
      if (!Double.isFinite(figure.value())) {
        return Value.BLANK;
      }
      return figure.unit().style() == Unit.Style.TRUTH ? new Value.Flag(figure.value() != 0) : cell;
    }
    if (cell instanceof Value.Day day) {
      return new Value.Words(day.date().toString());
    }
    if (cell instanceof Value.Link link) {
      return new Value.Words(link.url());
    }
    if (cell instanceof Value.ScenarioLink link) {
      return new Value.Words(link.id());
    }
    return cell instanceof Text text ? new Value.Words(text.plain()) : cell;
  }

  private static boolean holdsVendors(List<List<Value>> rows, int column) {
    for (List<Value> row : rows) {
      Value cell = row.get(column);
      if (cell instanceof Vendor || cell instanceof Figure) {
        return cell instanceof Vendor;
      }
    }
    return false;
  }
}
