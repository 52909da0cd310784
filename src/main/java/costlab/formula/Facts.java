package costlab.formula;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Values for inputs, by name. A worksheet ignores those that it has no input for. */
public record Facts(Map<String, Double> values) {
  public static final Facts NONE = new Facts(Map.of());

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
      return new Facts(Collections.unmodifiableMap(new LinkedHashMap<>(values)));
    }
  }
}
