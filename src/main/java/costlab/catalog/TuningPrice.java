package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.Problem;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What a managed service charges for each token that it trains on.
 *
 * @param minimumUsd the least that a job costs; NaN where none is stated
 */
public record TuningPrice(
    String provider,
    Work work,
    double usdPerMillionTokens,
    double minimumUsd,
    LocalDate observedOn,
    String source,
    String via)
    implements TokenPrice {

  /**
   * The jobs that a price is for: those on one model, or else on any in a band of sizes.
   *
   * @param model empty for a band
   * @param minParamsB in billions, and included; NaN for no bound, as with the largest
   */
  public record Work(
      String method, String objective, String model, double minParamsB, double maxParamsB) {

    /** A service that tunes with LoRA does a QLoRA job too. */
    public boolean trains(String jobsMethod, String jobsObjective) {
      return objective.equals(jobsObjective)
          && (method.equals(jobsMethod) || (method.equals("lora") && jobsMethod.equals("qlora")));
    }

    public boolean isBand() {
      return model.isEmpty();
    }

    /** By its name in the catalog, which is empty for a model that is only a size. */
    public boolean covers(String name, double parameters) {
      double billions = parameters / 1e9;
      return isBand()
          ? billions > 0 && !(billions < minParamsB) && !(billions > maxParamsB)
          : model.equals(name);
    }
  }

  static final List<String> REQUIRED_COLUMNS =
      List.of("provider", "method", "usd_per_million_tokens", "observed_on");

  /** No model has this many billions of parameters, so such a bound was typed in full. */
  private static final double MOST_BILLIONS = 100_000;

  static final Comparator<TuningPrice> ORDER =
      Comparator.comparing(TuningPrice::provider)
          .thenComparing(price -> price.work.objective)
          .thenComparing(price -> price.work.method)
          .thenComparing(price -> price.work.model)
          .thenComparingDouble(price -> price.work.minParamsB)
          .thenComparingDouble(price -> price.work.maxParamsB)
          .thenComparingDouble(TuningPrice::usdPerMillionTokens)
          .thenComparingDouble(TuningPrice::minimumUsd)
          .thenComparing(TuningPrice::source)
          .thenComparing(TuningPrice::via);

  @Override
  public List<Object> identity() {
    return List.of(provider, work);
  }

  @Override
  public boolean isDoubted() {
    return !TokenPrices.isBelievable(usdPerMillionTokens);
  }

  static Optional<TuningPrice> read(CsvRow row) {
    String provider = row.requiredText("provider");
    row.require("method");
    Work work =
        new Work(
            row.choice("method", List.of("full", "lora", "qlora"), Function.identity()).orElse(""),
            row.choice("objective", List.of("sft", "dpo", "grpo"), Function.identity())
                .orElse("sft"),
            row.text("model"),
            billions(row, "min_params_b"),
            billions(row, "max_params_b"));
    if (!work.model.isEmpty() && (work.minParamsB >= 0 || work.maxParamsB >= 0)) {
      row.error("this row has both a model and a band of sizes; leave one of them blank");
    } else if (work.minParamsB > work.maxParamsB) {
      row.error("min_params_b is more than max_params_b; correct one of them");
    }
    double usd = row.requiredPositive("usd_per_million_tokens");
    double minimum = row.nonNegative("minimum_usd");
    TokenPrices.checkUnreadColumns(row);
    String source = row.text("source");
    String via = row.text("via");
    return row.requiredDate("observed_on")
        .filter(unused -> row.isValid())
        .map(date -> new TuningPrice(provider, work, usd, minimum, date, source, via));
  }

  private static double billions(CsvRow row, String column) {
    double billions = row.nonNegative(column);
    if (billions > MOST_BILLIONS) {
      row.error(
          column
              + " "
              + Problem.quote(row.text(column))
              + " is in billions already; write 16 for a 16B model");
    }
    return billions;
  }

  TuningPrice withNames(String provider, String model) {
    return new TuningPrice(
        provider,
        new Work(work.method, work.objective, model, work.minParamsB, work.maxParamsB),
        usdPerMillionTokens,
        minimumUsd,
        observedOn,
        source,
        via);
  }
}
