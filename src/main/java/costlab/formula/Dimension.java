package costlab.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a quantity measures, as powers of base symbols: dollars an hour is usd¹ hour⁻¹. */
public record Dimension(SortedMap<String, Integer> powers) {
  static final Dimension NONE = new Dimension(new TreeMap<>());
  static final Dimension TRUTH = of("truth");

  /** Nothing and the unknown can stand for a quantity of any dimension. */
  static final Dimension ANY = of("any");

  static Dimension of(String symbol) {
    return new Dimension(new TreeMap<>(Map.of(symbol, 1)));
  }

  Dimension times(Dimension other) {
    return combine(other, 1);
  }

  Dimension over(Dimension other) {
    return combine(other, -1);
  }

  /** The dimension of a sum or a comparison, whose two sides must be alike. */
  Dimension sharedWith(Dimension other) {
    if (equals(ANY)) {
      return other;
    }
    if (!other.equals(ANY) && !equals(other)) {
      throw new IllegalArgumentException(
          "units do not match: " + words() + " and " + other.words());
    }
    return this;
  }

  /** "[USD/hour]". */
  private String words() {
    List<String> above = new ArrayList<>();
    StringBuilder below = new StringBuilder();
    powers.forEach(
        (symbol, power) -> {
          above.addAll(Collections.nCopies(Math.max(0, power), symbol));
          below.append(("/" + symbol).repeat(Math.max(0, -power)));
        });
    return "[" + (above.isEmpty() ? "number" : String.join("-", above)) + below + "]";
  }

  private Dimension combine(Dimension other, int sign) {
    SortedMap<String, Integer> combined = new TreeMap<>(powers);
    other.powers.forEach((symbol, power) -> combined.merge(symbol, sign * power, Integer::sum));
    combined.values().removeIf(power -> power == 0);
    return new Dimension(combined);
  }
}
