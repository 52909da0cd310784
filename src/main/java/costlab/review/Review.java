package costlab.review;

import costlab.export.Format;
import costlab.export.Json;
import costlab.report.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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
    return passesLimit(scenario.beforeUsd(), scenario.afterUsd())
        || overLimit(scenario).findAny().isPresent();
  }

  Stream<Shift> overLimit(ScenarioChange scenario) {
    return scenario.shifts().stream()
        .filter(shift -> shift.isLimited() && passesLimit(shift.beforeUsd(), shift.afterUsd()));
  }

  private boolean passesLimit(double before, double after) {
    return limit != null && limit.isPassedByRise(before, after);
  }

  /** An event, such as a new winner or a lost fit, and a passed limit are never noise. */
  boolean isIgnored(ScenarioChange scenario) {
    if (noise == null
        || scenario.status() != ChangeStatus.CHANGED
        || !scenario.event().isEmpty()
        || isOverLimit(scenario)) {
      return false;
    }
    // With no cost only its shifts can tell, and a size in dollars would hide any move of a rate.
    boolean isSmall =
        Double.isNaN(scenario.afterUsd())
            ? noise.isShare() && !scenario.shifts().isEmpty()
            : noise.isAboveChange(scenario.beforeUsd(), scenario.afterUsd());
    return isSmall
        && scenario.shifts().stream()
            .allMatch(shift -> noise.isAboveChange(shift.beforeUsd(), shift.afterUsd()));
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
    if (noise != null && diff.scenarios().stream().anyMatch(this::isIgnored)) {
      return "no cost changed by " + noise.words() + " or more";
    }
    // A new exchange rate moves every amount that readers see.
    return diff.money().isDollars() ? "no scenario changed" : "no scenario changed in dollars";
  }
}
