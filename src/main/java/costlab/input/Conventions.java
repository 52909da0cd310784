package costlab.input;

import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a table's own cells show about its decimal mark and the order of its dates. */
public final class Conventions {
  private final char delimiter;
  private final DateOrder statedOrder;
  private final Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
  private final Map<Integer, Set<DecimalMark>> marksByColumn = new HashMap<>();
  private final Set<DateOrder> orders = EnumSet.noneOf(DateOrder.class);

  public Conventions(char delimiter, DateOrder statedOrder) {
    this.delimiter = delimiter;
    this.statedOrder = statedOrder;
  }

  /** Those of a table that was read before, and whose marks are settled. */
  static Conventions settled(DateOrder order, List<DecimalMark> byColumn) {
    Conventions conventions = new Conventions(',', order);
    for (int column = 0; column < byColumn.size(); column++) {
      conventions.marksByColumn.put(column, Set.of(byColumn.get(column)));
    }
    return conventions;
  }

  /** How a column's cells such as 1,006 were read, given that none was refused. */
  DecimalMark settledMark(int column) {
    return only(marksByColumn.getOrDefault(column, marks)).orElse(DecimalMark.POINT);
  }

  public char delimiter() {
    return delimiter;
  }

  public void learnFrom(List<String> cells) {
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      DateOrder order = Dates.orderShownBy(cell);
      if (order != DateOrder.UNSTATED) {
        orders.add(order);
      } else if (cell.indexOf('.') >= 0 || cell.indexOf(',') >= 0) {
        Optional<DecimalMark> mark = Quantities.digits(cell).flatMap(Conventions::shownBy);
        if (mark.isPresent()) {
          marks.add(mark.get());
          marksByColumn
              .computeIfAbsent(column, unused -> EnumSet.noneOf(DecimalMark.class))
              .add(mark.get());
        }
      }
    }
  }

  public boolean showsDecimalCommas() {
    return marks.equals(Set.of(DecimalMark.COMMA));
  }

  /** The file's own order comes before the lab's. A file that shows both has none. */
  DateOrder dateOrder() {
    return orders.isEmpty() ? statedOrder : only(orders).orElse(DateOrder.UNSTATED);
  }

  /** Reads a cell. 1,006 and 1.006 follow their column, then their file, then its delimiter. */
  double number(String cell, int column) {
    return Quantities.parse(
        cell,
        digits -> {
          boolean ambiguous =
              DecimalMark.POINT.fits(digits)
                  && DecimalMark.COMMA.fits(digits)
                  && (digits.indexOf('.') >= 0 || digits.indexOf(',') >= 0);
          if (!ambiguous) {
            return shownBy(digits).orElse(DecimalMark.POINT);
          }
          return only(marksByColumn.getOrDefault(column, marks))
              .or(() -> usualMark(digits))
              .orElseThrow(
                  () -> {
                    String whole = DecimalMark.COMMA.read(digits.replace(',', '.')).toPlainString();
                    return new UnreadableValueException(
                        cell,
                        "is ambiguous, as this file does not show whether its decimal mark is a"
                            + " point or a comma; write "
                            + whole
                            + " for thousands, or "
                            + digits
                            + "0 for a decimal");
                  });
        });
  }

  /** Semicolons hint at decimal commas but do not prove them, and tabs say nothing of commas. */
  private Optional<DecimalMark> usualMark(String digits) {
    boolean point =
        digits.indexOf('.') >= 0 ? delimiter != ';' : delimiter == ',' && marks.isEmpty();
    return point ? Optional.of(DecimalMark.POINT) : Optional.empty();
  }

  private static Optional<DecimalMark> shownBy(String digits) {
    return only(Arrays.stream(DecimalMark.values()).filter(mark -> mark.fits(digits)).toList());
  }

  private static <T> Optional<T> only(Collection<T> values) {
    return values.size() == 1 ? values.stream().findFirst() : Optional.empty();
  }
}
