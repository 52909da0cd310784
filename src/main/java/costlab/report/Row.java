package costlab.report;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A table's cells, frozen. With one class for every row, reading a cell is a direct call. */
final class Row extends AbstractList<Value> implements RandomAccess {
  private final Object[] cells;

  private Row(Object[] cells) {
    this.cells = cells;
  }

  static Row of(List<Value> cells) {
    return cells instanceof Row row ? row : new Row(cells.toArray());
  }

  @Override
  public Value get(int column) {
    return (Value) cells[column];
  }

  @Override
  public int size() {
    return cells.length;
  }
}
