package costlab.export;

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
    List<FlatField> fields = new ArrayList<>();
    for (int column = 0; column < table.columns().size(); column++) {
      String id = table.columns().get(column).id();
      fields.add(new FlatField(id, column, false));
      if (id.equals(PROVIDER)) {
        fields.add(new FlatField("tie", column, true));
      } else if (holdsVendors(table.rows(), column)) {
        fields.add(new FlatField(id + "_tie", column, true));
      }
    }
    return fields;
  }

  private static boolean holdsVendors(List<List<Value>> rows, int column) {
    for (List<Value> row : rows) {
      Value cell = row.get(column);
      // Words, such as a blank, may stand in for a provider in some rows.
      if (!(cell instanceof Value.Words || cell instanceof Text)) {
        return cell instanceof Vendor;
      }
    }
    return false;
  }
}
