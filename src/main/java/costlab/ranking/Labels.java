package costlab.ranking;

import costlab.formula.Slot.Label;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An option's words. */
public final class Labels {
  public static final Labels NONE = new Labels(new Entry[0]);

  private record Entry(String name, String text) {}

  private final @Nullable Entry[] bySymbol;

  private Labels(@Nullable Entry[] bySymbol) {
    this.bySymbol = bySymbol;
  }

  /** Empty where there is no such label. */
  public String get(Label label) {
    Entry entry = label.symbol() < bySymbol.length ? bySymbol[label.symbol()] : null;
    return entry == null ? "" : entry.text();
  }

  public Labels with(Label label, String text) {
    @Nullable Entry[] more = Arrays.copyOf(bySymbol, Math.max(bySymbol.length, label.symbol() + 1));
    // Every row looks up its long addresses, and one copy of each spares comparing their letters.
    more[label.symbol()] = new Entry(label.name(), text.intern());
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
