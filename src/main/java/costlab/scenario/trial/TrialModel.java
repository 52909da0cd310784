package costlab.scenario.trial;

import costlab.catalog.FlatPackage;
import costlab.formula.Constant;
import costlab.formula.Expr;
import costlab.formula.Numbers;
import costlab.formula.Quantity;
import costlab.formula.Substitution.Naming;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.ranking.CostModel;
import costlab.scenario.Context;
import costlab.sheet.FormulaSheet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The trial's sheets, with a copy of the package's for each length that is on offer.
 *
 * @param packages those copies, by their length in days
 * @param offerModel chooses among the hourly offers of one variant
 */
record TrialModel(
    FormulaSheet sheet,
    Map<Double, FormulaSheet> packages,
    CostModel costModel,
    CostModel offerModel) {
  static final FormulaSheet SHEET = FormulaSheet.named("trial/report");
  static final FormulaSheet PACKAGE = FormulaSheet.named("trial/package");

  /** {@code packageDays} runs from the shortest to the longest. */
  static TrialModel of(Context context, List<Double> packageDays) {
    record Lengths(List<Double> days) {}
    return context.shared(new Lengths(packageDays), () -> of(packageDays));
  }

  private static TrialModel of(List<Double> packageDays) {
    Map<Double, FormulaSheet> packages = new HashMap<>();
    FormulaSheet last = null;
    for (double days : packageDays) {
      Map<String, Expr> given = best(last, "shorter");
      given.put("length", new Constant(days, Units.DAYS));
      int index = packages.size() + 1;
      last = PACKAGE.with(given, quantity -> naming(quantity, index, days));
      packages.put(days, last);
    }
    FormulaSheet sheet = SHEET.with(best(last, "cheapest"));
    return new TrialModel(
        sheet, packages, sheet.model(), FormulaSheet.named("trial/commitment").model());
  }

  FormulaSheet packageOf(FlatPackage lot) {
    return Objects.requireNonNull(packages.get(lot.days()));
  }

  /** The best package up to this one, under the names by which the next sheet knows it. */
  private static Map<String, Expr> best(@Nullable FormulaSheet upTo, String prefix) {
    Map<String, Expr> best = new HashMap<>();
    if (upTo != null) {
      for (String figure : List.of("_usd", "_length", "_terms")) {
        best.put(prefix + figure, upTo.formula("best" + figure));
      }
    }
    return best;
  }

  /** What is not the package's own keeps its name, and so is shared by all lengths. */
  private static Naming naming(Quantity quantity, int index, double days) {
    String name = "package_" + index;
    String words = Numbers.bare(days, Units.DAYS, Numbers.OPERAND) + "-day package";
    Unit unit = quantity.unit();
    return switch (quantity.name()) {
      case "lot_price" -> new Naming(name + "_price", "price of the " + words, unit);
      case "terms" -> new Naming(name + "_terms", words + "s to cover the rental", unit);
      case "package_usd" -> new Naming(name + "_usd", "cost with the " + words, unit);
      case "best_usd" ->
          new Naming(
              "cheapest_" + name + "_usd",
              "cheapest package of up to " + Numbers.withUnit(days, Units.DAYS, Numbers.OPERAND),
              unit);
      default -> Naming.of(quantity);
    };
  }
}
