package costlab.report;

import costlab.formula.Gravity;
import costlab.formula.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Prose whose figures, providers and links are still values. Its spans are never Text.
 *
 * @param gravity as a caveat. Text that is made from other text is at least as grave
 */
public record Text(List<Value> spans, Gravity gravity) implements Value {
  public static final Text EMPTY = new Text(List.of());

  public Text {
    List<Value> flat = new ArrayList<>(spans.size());
    for (Value span : spans) {
      if (span instanceof Text text) {
        flat.addAll(text.spans());
        gravity = gravity.orGraver(text.gravity());
      } else if (!(span instanceof Words words && words.text().isEmpty())) {
        flat.add(span);
      }
    }
    spans = List.copyOf(flat);
  }

  public Text(List<Value> spans) {
    this(spans, Gravity.NOTE);
  }

  public Text decisive() {
    return new Text(spans, gravity.orGraver(Gravity.DECISIVE));
  }

  public Text asRival() {
    return new Text(spans, gravity.orGraver(Gravity.RIVAL));
  }

  public Text asDoubt() {
    return new Text(spans, gravity.orGraver(Gravity.DOUBT));
  }

  public Text asSlip() {
    return new Text(spans, Gravity.SLIP);
  }

  public boolean isDecisive() {
    return gravity != Gravity.NOTE;
  }

  /**
   * Each {@code {}} takes the next value, which is a {@link Value} or a string. Users' text goes
   * among the values, never in the pattern.
   */
  public static Text of(String pattern, Object... values) {
    return between(
        Sentence.gaps(pattern, values.length),
        Stream.of(values)
            .map(each -> each instanceof Value value ? value : new Words((String) each))
            .toList());
  }

  /** Values in the gaps between literals, of which there is one more. */
  public static Text between(List<String> literals, List<Value> values) {
    List<Value> spans = new ArrayList<>(List.of(new Words(literals.get(0))));
    for (int i = 0; i < values.size(); i++) {
      spans.add(values.get(i));
      spans.add(new Words(literals.get(i + 1)));
    }
    return new Text(spans);
  }

  /** "A", "A and B", "A, B and C". */
  public static Text list(List<? extends Value> items) {
    List<Value> spans = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      spans.add(new Words(i == 0 ? "" : i == items.size() - 1 ? " and " : ", "));
      spans.add(items.get(i));
    }
    return new Text(spans);
  }

  /** This, a space, and the next sentence. */
  public Text then(Text next) {
    return isEmpty() ? next : next.isEmpty() ? this : new Text(List.of(this, new Words(" "), next));
  }

  public boolean isEmpty() {
    return spans.isEmpty();
  }

  @Override
  public String plain() {
    StringBuilder text = new StringBuilder();
    spans.forEach(span -> text.append(span.plain()));
    return text.toString();
  }
}
