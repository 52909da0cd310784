package costlab.report;

import costlab.formula.Slot;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.ranking.Output;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Declares each column once, with how to get its cell from an item, and makes tables of items. */
public final class Listing<T> {
  private final List<Column> columns = new ArrayList<>();
  private final List<Function<T, Value>> cells = new ArrayList<>();

  /** A column with an empty heading is only in JSON and CSV. */
  public Listing<T> value(String id, String heading, Function<T, Value> cell) {
    columns.add(new Column(id, heading));
    cells.add(cell);
    return this;
  }

  public Listing<T> words(String id, String heading, Function<T, String> cell) {
    return value(id, heading, item -> new Value.Words(cell.apply(item)));
  }

  public Listing<T> figure(String id, String heading, Unit unit, ToDoubleFunction<T> cell) {
    return value(id, heading, item -> new Figure(cell.applyAsDouble(item), unit));
  }

  public Listing<T> number(String id, String heading, ToDoubleFunction<T> cell) {
    return figure(id, heading, Units.NUMBER, cell);
  }

  public Listing<T> share(String id, String heading, ToDoubleFunction<T> cell) {
    return figure(id, heading, Units.SHARE, cell);
  }

  public Listing<T> flag(String id, String heading, Predicate<T> cell) {
    return value(id, heading, item -> new Value.Flag(cell.test(item)));
  }

  /** A sheet's columns. */
  public Listing<T> outputs(List<Output> outputs, BiFunction<Slot, T, Value> cell) {
    for (Output output : outputs) {
      value(output.id(), output.heading(), item -> cell.apply(output.slot(), item));
    }
    return this;
  }

  public Listing<T> day(String id, String heading, Function<T, LocalDate> cell) {
    return value(id, heading, item -> new Value.Day(cell.apply(item)));
  }

  /** For a page whose title already says what this column would. */
  public Listing<T> hiding(String id) {
    columns.replaceAll(column -> column.id().equals(id) ? Column.data(id) : column);
    return this;
  }

  public void forEachColumn(BiConsumer<String, Function<T, Value>> idAndCell) {
    for (int i = 0; i < columns.size(); i++) {
      idAndCell.accept(columns.get(i).id(), cells.get(i));
    }
  }

  private List<Value> row(T item) {
    List<Value> row = new ArrayList<>(cells.size());
    for (Function<T, Value> cell : cells) {
      row.add(cell.apply(item));
    }
    return row;
  }

  public Table table(String id, String title, Text intro, Collection<T> items) {
    return new Table(
        id, title, intro, List.copyOf(columns), items.stream().map(this::row).toList());
  }

  /** With no words round it, for a file of data. */
  public Table table(Collection<T> items) {
    return table("", "", Text.EMPTY, items);
  }
}
