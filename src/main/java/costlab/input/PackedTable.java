package costlab.input;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;

/** A table's read columns, with each cell as it was typed and each row's line. */
final class PackedTable {
  private PackedTable() {}

  static Node pack(CsvTable table) {
    List<Integer> read = table.columnsRead();
    List<Node> lines = new ArrayList<>();
    List<Node> rows = new ArrayList<>();
    table
        .records()
        .forEach(
            (location, cells) -> {
              lines.add(Packed.of(location.line()));
              rows.add(Packed.list(read, at -> Packed.of(at < cells.size() ? cells.get(at) : "")));
            });
    return Packed.list(
        Packed.list(read, at -> Packed.of(table.columns().get(at))),
        Packed.list(read, at -> Packed.of(table.conventions().settledMark(at).name())),
        Packed.of(table.conventions().dateOrder().name()),
        Packed.list(lines, Function.identity()),
        Packed.list(rows, Function.identity()));
  }

  static CsvTable unpack(Node packed, String path, Problems problems) {
    Iterator<Node> parts = Packed.items(packed).iterator();
    List<String> columns = Packed.items(parts.next(), Packed::text);
    List<DecimalMark> marks =
        Packed.items(parts.next(), mark -> DecimalMark.valueOf(Packed.text(mark)));
    DateOrder order = DateOrder.valueOf(Packed.text(parts.next()));
    List<Location> lines =
        Packed.items(parts.next(), line -> new Location(path, (int) Packed.number(line)));
    List<Node> rows = Packed.items(parts.next());
    CsvTable.Records records =
        action -> {
          for (int i = 0; i < rows.size(); i++) {
            action.accept(lines.get(i), Packed.items(rows.get(i), Packed::text));
          }
        };
    return new CsvTable(
        Location.of(path), columns, Conventions.settled(order, marks), records, 0, problems);
  }
}
