package costlab.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Flat rows, each with a value for every column.
 *
 * @param statesTies whether the intro gives the ties of the rows, so that no footer need repeat
 *     them
 */
public record Table(
    String id,
    String title,
    Text intro,
    List<Column> columns,
    List<List<Value>> rows,
    Place place,
    boolean statesTies)
    implements Exhibit {

  /** The id of the {@link Value.Flag} column that marks the row which the answer quotes. */
  public static final String HEADLINE = "headline";

  public Table {
    List<List<Value>> frozen = new ArrayList<>(rows.size());
    for (List<Value> row : rows) {
      if (row.size() != columns.size()) {
        throw new IllegalArgumentException(id + " has a row that does not match its columns");
      }
      frozen.add(FrozenRow.of(row));
    }
    rows = Collections.unmodifiableList(frozen);
  }

  public Table(String id, String title, Text intro, List<Column> columns, List<List<Value>> rows) {
    this(id, title, intro, columns, rows, Place.DETAIL);
  }

  public Table(
      String id,
      String title,
      Text intro,
      List<Column> columns,
      List<List<Value>> rows,
      Place place) {
    this(id, title, intro, columns, rows, place, false);
  }

  /** Ends the intro with a sentence of a {@link Disclosure}, which may be empty. */
  public Table stating(Text ties) {
    return new Table(id, title, intro.then(ties), columns, rows, place, !ties.isEmpty());
  }

  @Override
  public Table at(Place other) {
    return new Table(id, title, intro, columns, rows, other, statesTies);
  }

  @Override
  public Table withIntro(Text other) {
    return new Table(id, title, other, columns, rows, place, statesTies);
  }

  public Table withRows(List<List<Value>> others) {
    return new Table(id, title, intro, columns, others, place, statesTies);
  }

  /** A row's cell by column id; blank where there is no such column. */
  public Value cell(List<Value> row, String columnId) {
    // From the right, since the column asked for most is the last: the headline's.
    for (int i = columns.size() - 1; i >= 0; i--) {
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
    List<List<Value>> kept = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      if (i < limit || isHeadline(rows.get(i))) {
        kept.add(rows.get(i));
      }
    }
    return withRows(kept);
  }

  /** Each different tag in the rows, for a key under the table. */
  public List<Tag> tags() {
    Map<String, Tag> byId = new LinkedHashMap<>();
    for (List<Value> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        if (row.get(i) instanceof Value.Tags cell) {
          cell.tags().forEach(tag -> byId.putIfAbsent(tag.id(), tag));
        }
      }
    }
    return List.copyOf(byId.values());
  }

  @Override
  public Stream<Value> values() {
    List<Value> values = new ArrayList<>(List.of(intro));
    int width = columns.size();
    for (List<Value> row : rows) {
      for (int i = 0; i < width; i++) {
        Value cell = row.get(i);
        if (cell instanceof Vendor || cell instanceof Text) {
          values.add(cell);
        }
      }
    }
    return values.stream();
  }
}
