package costlab.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Text with gaps, said only where its condition holds.
 *
 * @param literals the text around the slots, so one more than there are slots
 * @param gravity as a line of an answer
 */
public record Sentence(Expr condition, List<String> literals, List<Slot> slots, Gravity gravity) {
  /** Each {@code {}} in the pattern takes the next slot. Never put users' text in the pattern. */
  public static Sentence of(String pattern, Slot... slots) {
    return new Sentence(Formulas.ALWAYS, gaps(pattern, slots.length), List.of(slots), Gravity.NOTE);
  }

  /** The text around each {@code {}} of a pattern. */
  public static List<String> gaps(String pattern, int expected) {
    List<String> literals = new ArrayList<>();
    int start = 0;
    for (int gap = pattern.indexOf("{}"); gap >= 0; gap = pattern.indexOf("{}", start)) {
      literals.add(pattern.substring(start, gap));
      start = gap + 2;
    }
    literals.add(pattern.substring(start));
    if (literals.size() != expected + 1) {
      throw new IllegalArgumentException(expected + " values for \"" + pattern + "\"");
    }
    return List.copyOf(literals);
  }

  /** The formulas that a worksheet must hold to say this. */
  public Stream<Expr> formulas() {
    return Stream.concat(
        Stream.of(condition), slots.stream().filter(Expr.class::isInstance).map(Expr.class::cast));
  }

  /** As plain text, which has no place for a label: a provider must travel with its tie. */
  public String print(Evaluation evaluation) {
    return print(evaluation, Money.DOLLARS);
  }

  public String print(Evaluation evaluation, Money money) {
    if (slots.isEmpty()) {
      return literals.get(0);
    }
    StringBuilder text = new StringBuilder(literals.get(0));
    for (int i = 0; i < slots.size(); i++) {
      text.append(evaluation.print((Quantity) slots.get(i), Numbers.READING, money));
      text.append(literals.get(i + 1));
    }
    return text.toString();
  }
}
