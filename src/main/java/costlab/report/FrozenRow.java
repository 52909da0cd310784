package costlab.report;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** A table's cells, frozen. With one class for every row, reading a cell is a direct call. */
final class FrozenRow extends AbstractList<Value> implements RandomAccess {
  private final Value[] cells;

  private FrozenRow(Value[] cells) {
    this.cells = cells;
  }

  static FrozenRow of(List<Value> cells) {
    return cells instanceof FrozenRow row ? row : new FrozenRow(cells.toArray(new Value[0]));
  }

  @Override
  public Value get(int column) {
    return cells[column];
  }

  @Override
  public int size() {
    return cells.length;
  }
}
