package costlab.review;

import costlab.formula.Money;
import costlab.formula.Numbers;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Wording that the parts of a review share. */
final class Phrases {
  /** More names than this are counted, not listed. */
  static final int FEW = 3;

  private static final int LONGEST = 160;

  private Phrases() {}

  /** "A, B, C and 9 more". */
  static Text few(List<? extends Value> items) {
    List<Value> shown = new ArrayList<>(items.subList(0, Math.min(FEW, items.size())));
    if (items.size() > FEW) {
      shown.add(Text.of("{} more", Figure.number(items.size() - FEW)));
    }
    return Text.list(shown);
  }

  static Text fewNames(Collection<String> names) {
    return few(names.stream().map(Value.Words::new).toList());
  }

  /** Leaves out those that are empty. */
  static Text joined(List<? extends Value> items, String separator) {
    return new Text(
        items.stream()
            .filter(item -> !item.plain().isEmpty())
            .flatMap(item -> Stream.of(new Value.Words(separator), item))
            .skip(1)
            .toList());
  }

  /** "1 scenario", "1,200 scenarios". */
  static String count(long number, String noun) {
    return new Figure((double) number, Unit.count(noun, noun + "s")).plain();
  }

  /** A user's text, short enough for a line of a comment. */
  static String clipped(String text) {
    return text.codePointCount(0, text.length()) <= LONGEST
        ? text
        : text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "…";
  }

  /** "tokens 1B to 1.2B", where an empty value is one that is not set. */
  static String change(String name, String before, String after) {
    if (before.isEmpty()) {
      return name + " set to " + clipped(after);
    }
    return after.isEmpty()
        ? name + " " + clipped(before) + " removed"
        : name + " " + clipped(before) + " to " + clipped(after);
  }

  /** The price of a GPU-hour or of a million tokens, with a digit more than other amounts. */
  static String rate(double usd, Money money) {
    return Numbers.bare(usd, Units.USD.shownIn(money), Numbers.READING + 1);
  }

  /** A number as a data file would have it; empty where it is unknown. */
  static String exact(double number) {
    return Double.isNaN(number) ? "" : Numbers.bare(number, Units.TOKENS, Numbers.OPERAND);
  }
}
