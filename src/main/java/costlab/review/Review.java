package costlab.review;

import costlab.export.Format;
import costlab.export.Json;
import costlab.report.Figure;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diff, judged against a reviewer's thresholds.
 *
 * @param limit the most that any one scenario may rise by, or null
 * @param noise changes smaller than this are not shown, or null
 */
public record Review(Diff diff, @Nullable Threshold limit, @Nullable Threshold noise) {
  /** The forms that a review takes. */
  public enum Presentation {
    TEXT,
    MARKDOWN,
    JSON
  }

  public boolean isOverLimit() {
    return diff.scenarios().stream().anyMatch(this::isOverLimit);
  }

  public String write(Presentation form) {
    return switch (form) {
      case TEXT -> new Prose(this, Format.TEXT.syntax()).document().whole();
      case MARKDOWN -> new Prose(this, Format.MARKDOWN.syntax()).document().asComment();
      case JSON -> Json.write(DiffTables.report(this));
    };
  }

  boolean isOverLimit(ScenarioChange scenario) {
    ScenarioChange.Total total = scenario.total();
    return limit != null
        && (limit.isPassedByRise(scenario.beforeUsd(), scenario.afterUsd())
            || limit.isPassedByRise(total.beforeUsd(), total.afterUsd()));
  }

  /** A new winner, a lost fit and a passed limit are never noise. */
  boolean isIgnored(ScenarioChange scenario) {
    ScenarioChange.Total total = scenario.total();
    return noise != null
        && scenario.status() == ChangeStatus.CHANGED
        && scenario.event().isEmpty()
        && !isOverLimit(scenario)
        && noise.isAboveChange(scenario.beforeUsd(), scenario.afterUsd())
        && (!total.hasMoved() || noise.isAboveChange(total.beforeUsd(), total.afterUsd()));
  }

  /** "2 scenarios changed, 1 added". */
  String summary() {
    List<String> parts = new ArrayList<>();
    for (ChangeStatus status :
        List.of(ChangeStatus.CHANGED, ChangeStatus.ADDED, ChangeStatus.REMOVED)) {
      long count =
          diff.scenarios().stream()
              .filter(each -> each.status() == status && !isIgnored(each))
              .count();
      if (count > 0) {
        String number =
            parts.isEmpty()
                ? Phrases.count(count, "scenario")
                : Figure.number((double) count).plain();
        parts.add(number + " " + status.id());
      }
    }
    if (!parts.isEmpty()) {
      return String.join(", ", parts);
    }
    return noise != null && diff.scenarios().stream().anyMatch(this::isIgnored)
        ? "no cost changed by " + noise.words() + " or more"
        : "no scenario changed";
  }
}
