package costlab.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Flat rows, each with a value for every column. */
public record Table(
    String id, String title, Text intro, List<Column> columns, List<List<Value>> rows)
    implements Exhibit {

  /** The id of the {@link Value.Flag} column that marks the row which the answer quotes. */
  public static final String HEADLINE = "headline";

  public Table {
    for (List<Value> row : rows) {
      if (row.size() != columns.size()) {
        throw new IllegalArgumentException(id + " has a row that does not match its columns");
      }
    }
  }

  /** A row's cell by column id; blank where there is no such column. */
  public Value cell(List<Value> row, String columnId) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).id().equals(columnId)) {
        return row.get(i);
      }
    }
    return Value.BLANK;
  }

  public boolean isHeadline(List<Value> row) {
    return cell(row, HEADLINE) instanceof Value.Flag flag && flag.holds();
  }

  /** The first rows, and the headline wherever it stands. */
  public Table top(int limit) {
    List<List<Value>> kept =
        IntStream.range(0, rows.size())
            .filter(i -> i < limit || isHeadline(rows.get(i)))
            .mapToObj(rows::get)
            .toList();
    return new Table(id, title, intro, columns, kept);
  }

  /** Each different tag in the rows, for a key under the table. */
  public List<Tag> tags() {
    Map<String, Tag> byId = new LinkedHashMap<>();
    values()
        .filter(Value.Tags.class::isInstance)
        .flatMap(cell -> ((Value.Tags) cell).tags().stream())
        .forEach(tag -> byId.putIfAbsent(tag.id(), tag));
    return List.copyOf(byId.values());
  }

  @Override
  public Stream<Value> values() {
    List<Value> values = new ArrayList<>(1 + rows.size() * columns.size());
    values.add(intro);
    rows.forEach(values::addAll);
    return values.stream();
  }
}
