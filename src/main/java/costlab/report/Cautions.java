package costlab.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Why a figure that is quoted on its own is not on the same footing as another. */
public final class Cautions {
  /** Tags that count against no row, but mean that one buys something else than its neighbours. */
  private static final Set<String> OTHER_GOODS =
      Set.of(
          "spans-instances",
          "machine-size-unknown",
          "not-cuda",
          "spot",
          "quote",
          "storage-not-included",
          "egress-not-included");

  private Cautions() {}

  public static List<String> of(Report report, boolean inMatrix) {
    List<String> cautions = new ArrayList<>();
    if (report.number(Report.UNHURRIED) > 0) {
      cautions.add("costs more for having to finish in a week");
    }
    for (Tag tag : tags(report.results())) {
      if (setsApart(tag)) {
        cautions.add(tag.id().equals("spans-instances") ? "needs several machines" : tag.words());
      } else if (inMatrix && tag.id().equals("measured")) {
        cautions.add("rests on a rate that was measured for one job");
      }
    }
    return List.copyOf(cautions);
  }

  /** The tags of the row that an answer quotes. */
  public static List<Tag> tags(Map<String, Value> results) {
    return results.get("tags") instanceof Value.Tags tags ? tags.tags() : List.of();
  }

  public static boolean setsApart(Tag tag) {
    return tag.isDoubt() || OTHER_GOODS.contains(tag.id());
  }
}
