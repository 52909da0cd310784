package costlab.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A table's rows as readers see them. JSON and CSV keep every row and tag. */
public final class Shortlist {
  /** Rows of a ranking that agree in these are one offer, in other sizes or regions. */
  private static final List<String> IDENTITY = List.of("name", "provider", "gpu", "pricing");

  private Shortlist() {}

  /**
   * The first rows and the headline. A ranking has each offer once: at its cheapest row that could
   * be the headline, or else at its cheapest. The order is never changed.
   */
  public static Table top(Table table, int limit) {
    if (!table.id().equals(Report.RANKING)) {
      return table.rows().size() <= limit ? table : table.top(limit);
    }
    int[] identity =
        IntStream.range(0, table.columns().size())
            .filter(i -> IDENTITY.contains(table.columns().get(i).id()))
            .toArray();
    Predicate<List<Value>> couldLead = couldLead(table);
    Map<List<Value>, List<Value>> best = new LinkedHashMap<>();
    for (List<Value> row : table.rows()) {
      List<Value> offer = new ArrayList<>(identity.length);
      for (int column : identity) {
        offer.add(row.get(column));
      }
      List<Value> rival = best.get(offer);
      if (rival == null
          || table.isHeadline(row)
          || (!couldLead.test(rival) && couldLead.test(row))) {
        best.remove(offer);
        best.put(offer, row);
      }
    }
    return table.withRows(List.copyOf(best.values())).top(limit);
  }

  /**
   * Whether no more counts against a row than against the headline; true of all with no headline.
   */
  public static Predicate<List<Value>> couldLead(Table table) {
    int least =
        table.rows().stream()
            .filter(table::isHeadline)
            .findFirst()
            .map(row -> penalty(table, row))
            .orElse(Integer.MAX_VALUE);
    return row -> penalty(table, row) <= least;
  }

  /** The tags that every one of several rows has, which are better said once. */
  public static List<Tag> sharedTags(Table table) {
    if (table.rows().size() < 3) {
      return List.of();
    }
    List<Tag> shared = new ArrayList<>(tags(table, table.rows().get(0)));
    table.rows().forEach(row -> shared.retainAll(tags(table, row)));
    return shared;
  }

  private static int penalty(Table table, List<Value> row) {
    int sum = 0;
    for (Tag tag : tags(table, row)) {
      sum += tag.penalty();
    }
    return sum;
  }

  private static List<Tag> tags(Table table, List<Value> row) {
    for (int i = row.size() - 1; i >= 0; i--) {
      if (row.get(i) instanceof Value.Tags cell && table.columns().get(i).isShown()) {
        return cell.tags();
      }
    }
    return List.of();
  }
}
