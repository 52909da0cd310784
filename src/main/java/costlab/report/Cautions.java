package costlab.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Why a figure that is quoted on its own is not on the same footing as another. */
public final class Cautions {
  private static final Tag SLIP =
      new Tag("slip", "an input is in doubt", "The answer's caveats say which.", true);
  private static final Tag MISSED =
      new Tag("missed", "the real bill was outside the range", "The answer gives the bill.", true);

  private Cautions() {}

  public static List<String> of(Report report, boolean inMatrix) {
    List<String> cautions = new ArrayList<>();
    onTheAnswer(report).forEach(tag -> cautions.add(tag.words()));
    if (report.number(Report.UNHURRIED) > 0) {
      cautions.add("costs more for having to finish in a week");
    }
    for (Tag tag : tags(report.results())) {
      if (tag.setsApart()) {
        cautions.add(tag.inBrief());
      } else if (inMatrix && tag.id().equals("measured")) {
        cautions.add("rests on a rate that was measured for one job");
      }
    }
    if (fails(report, "within_budget")) {
      cautions.add("over its budget");
    } else if (fails(report, "high_end_within_budget")) {
      cautions.add("over its budget at the high end");
    }
    if (report.results().get("signs_past_budget") instanceof Value.Flag flag && flag.holds()) {
      cautions.add("signs for more than its budget");
    }
    if (!report.answer().rivals().isEmpty()) {
      cautions.add("another way costs less");
    }
    if (report.table(Report.ALTERNATIVES).filter(Cautions::quotesASlip).isPresent()) {
      cautions.add("its price by the token is unconfirmed");
    }
    return cautions.stream().distinct().toList();
  }

  /** "Note: spot; not CUDA."; empty where there is none. */
  public static String note(Report report) {
    List<String> cautions = of(report, false);
    return cautions.isEmpty() ? "" : "Note: " + String.join("; ", cautions) + ".";
  }

  /** What counts against the answer or its row, which a part that leaves them behind must say. */
  public static List<Tag> doubts(Report report) {
    return Stream.concat(onTheAnswer(report), tags(report.results()).stream().filter(Tag::isDoubt))
        .toList();
  }

  private static Stream<Tag> onTheAnswer(Report report) {
    List<Tag> tags = new ArrayList<>();
    if (!report.answer().slips().isEmpty()) {
      tags.add(SLIP);
    }
    if (fails(report, Report.BILL_IN_RANGE)) {
      tags.add(MISSED);
    }
    return tags.stream();
  }

  private static boolean quotesASlip(Table offers) {
    return offers.rows().stream()
        .filter(offers::isHeadline)
        .anyMatch(
            row ->
                offers.cell(row, "tags") instanceof Value.Tags notes
                    && notes.tags().stream().anyMatch(tag -> tag.id().equals(Tag.UNCONFIRMED)));
  }

  private static boolean fails(Report report, String result) {
    return report.results().get(result) instanceof Value.Flag flag && !flag.holds();
  }

  /** " (out of stock)", where its row's tags say that a reader may not get a price; else empty. */
  public static String doubtsIn(Value tags) {
    List<String> words =
        tags instanceof Value.Tags all
            ? all.tags().stream()
                .filter(tag -> tag.isDoubt() || tag.id().equals("quote"))
                .map(Tag::words)
                .toList()
            : List.of();
    return words.isEmpty() ? "" : " (" + String.join("; ", words) + ")";
  }

  /** The tags of the row that an answer quotes. */
  public static List<Tag> tags(Map<String, Value> results) {
    return results.get("tags") instanceof Value.Tags tags ? tags.tags() : List.of();
  }
}
