package costlab.formula;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Values for inputs, by name. A worksheet ignores those that it has no input for. */
public final class Facts {
  public static final Facts NONE = new Facts(Map.of());

  private final Map<String, Double> values;

  // The same again, as a ranking reads them for every offer.
  private final int[] symbols;
  private final double[] numbers;

  public Facts(Map<String, Double> values) {
    this.values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    symbols = new int[values.size()];
    numbers = new double[values.size()];
    int next = 0;
    for (Map.Entry<String, Double> fact : values.entrySet()) {
      symbols[next] = Symbols.QUANTITIES.of(fact.getKey());
      numbers[next++] = fact.getValue();
    }
  }

  public Map<String, Double> values() {
    return values;
  }

  void putInto(Evaluation evaluation) {
    for (int i = 0; i < symbols.length; i++) {
      evaluation.offer(symbols[i], numbers[i]);
    }
  }

  /** Into plain values by slot. The slot that no input has takes those that the worksheet lacks. */
  void putInto(double[] inputs, Worksheet worksheet) {
    for (int i = 0; i < symbols.length; i++) {
      inputs[worksheet.slotOf(symbols[i])] = numbers[i];
    }
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Facts facts && values.equals(facts.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }

  public static Builder builder() {
    return new Builder();
  }

  public static Facts of(Input input, double value) {
    return builder().put(input, value).build();
  }

  /** Collects facts in order. Unknown values are left out, since an input starts unknown. */
  public static final class Builder {
    private final Map<String, Double> values = new LinkedHashMap<>();

    private Builder() {}

    public Builder put(Input input, double value) {
      if (!Double.isNaN(value)) {
        values.put(input.name(), value);
      }
      return this;
    }

    public Builder put(Input input, boolean holds) {
      return put(input, holds ? 1 : 0);
    }

    public Builder put(Input input, String choice) {
      return put(input, input.valueOf(choice));
    }

    public Builder putAll(Facts facts) {
      values.putAll(facts.values());
      return this;
    }

    public Facts build() {
      return new Facts(values);
    }
  }
}
