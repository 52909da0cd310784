package costlab.formula;

import java.util.List;

/**
 * A titled part of the printed working. It shows its goals, each after the steps that lead to it
 * and that no earlier section has shown.
 */
public record Section(String id, String title, Expr shownWhen, List<Step> goals) {
  public static Section of(String id, String title, Step... goals) {
    return new Section(id, title, Formulas.ALWAYS, List.of(goals));
  }

  public Section when(Expr condition) {
    return new Section(id, title, condition, goals);
  }

  public Section under(Substitution change) {
    return new Section(
        id, title, change.apply(shownWhen), goals.stream().map(change::step).toList());
  }
}
