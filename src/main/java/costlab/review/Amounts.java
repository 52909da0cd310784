package costlab.review;

import costlab.formula.Money;
import costlab.formula.Numbers;
import costlab.formula.Units;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.stream.DoubleStream;

/**
 * The amounts of one scenario, all to the same decimal place. A change is the difference of rounded
 * costs, so the printed parts add up to the printed whole.
 */
record Amounts(int decimals, Money money) {
  private static final int MOST_DECIMALS = 9;

  static Amounts of(ScenarioChange scenario, Money money) {
    return showing(
        DoubleStream.concat(
            DoubleStream.of(scenario.beforeUsd(), scenario.afterUsd(), scenario.changeUsd()),
            scenario.causes().stream().mapToDouble(Cause::usd)),
        money);
  }

  /** Whole dollars where that is enough, or else as many places as show the smallest part. */
  static Amounts showing(DoubleStream parts, Money money) {
    double smallest =
        parts
            .map(usd -> Math.abs(usd * money.perUsd()))
            .filter(amount -> amount > 1e-9)
            .min()
            .orElse(10);
    int needed = (int) Math.ceil(-Math.log10(smallest));
    return new Amounts(smallest >= 10 ? 0 : Math.min(MOST_DECIMALS, Math.max(2, needed)), money);
  }

  String cost(double usd) {
    return Double.isFinite(usd) ? written(rounded(usd), "") : Numbers.UNKNOWN;
  }

  /** With its sign; empty where either end is unknown. */
  String change(double from, double to) {
    return Double.isFinite(from) && Double.isFinite(to)
        ? written(rounded(to).subtract(rounded(from)), "+")
        : "";
  }

  /** With its sign; empty where it is unknown. */
  static String share(double share) {
    return Double.isNaN(share)
        ? ""
        : (share > 0 ? "+" : "") + Numbers.bare(share, Units.SHARE, Numbers.READING);
  }

  private BigDecimal rounded(double usd) {
    return new BigDecimal(usd * money.perUsd()).setScale(decimals, RoundingMode.HALF_UP);
  }

  private String written(BigDecimal amount, String plus) {
    String sign = amount.signum() < 0 ? "−" : amount.signum() > 0 ? plus : "";
    return sign + money.sign() + String.format(Locale.ROOT, "%,." + decimals + "f", amount.abs());
  }
}
