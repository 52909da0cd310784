package costlab.ranking;

import costlab.formula.Slot.Label;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An option's words. */
public final class Labels {
  public static final Labels NONE = new Labels(new Labelled[0]);

  private record Labelled(String name, String text) {}

  private final @Nullable Labelled[] bySymbol;

  private Labels(@Nullable Labelled[] bySymbol) {
    this.bySymbol = bySymbol;
  }

  /** Empty where there is no such label. */
  public String get(Label label) {
    Labelled entry = label.symbol() < bySymbol.length ? bySymbol[label.symbol()] : null;
    return entry == null ? "" : entry.text();
  }

  public Labels with(Label label, String text) {
    @Nullable Labelled[] more =
        Arrays.copyOf(bySymbol, Math.max(bySymbol.length, label.symbol() + 1));
    // Every row looks up its long addresses, and one copy of each spares comparing their letters.
    more[label.symbol()] = new Labelled(label.name(), text.intern());
    return new Labels(more);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Labels labels && Arrays.equals(bySymbol, labels.bySymbol);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(bySymbol);
  }

  @Override
  public String toString() {
    return Arrays.toString(bySymbol);
  }
}
