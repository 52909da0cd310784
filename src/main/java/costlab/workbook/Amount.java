package costlab.workbook;

import costlab.formula.Money;
import costlab.formula.Unit;
import costlab.report.Figure;

/**
 * What a cell holds, and how it is shown.
 *
 * @param formula empty for a plain value
 * @param value in the unit's own currency; NaN where it is unknown
 */
record Amount(String formula, double value, Unit unit) {
  /** The name of the cell that holds the exchange rate. */
  static final String RATE = "per_us_dollar";

  static Amount of(Figure figure) {
    return new Amount("", figure.unit().shown(figure.value()), figure.unit());
  }

  /** A dollar amount in another currency, by the rate's cell. Any other amount stays as it is. */
  Amount in(Money money) {
    Unit shown = unit.shownIn(money);
    if (shown.money().isDollars()) {
      return this;
    }
    boolean isPrice = unit.shownIn(new Money(money.code(), 2, "")).shown(1) > 1;
    String converted = "(" + formula + ")" + (isPrice ? "*" : "/") + RATE;
    return new Amount(
        formula.isEmpty() ? "" : "IFERROR(" + converted + ",\"" + CellFormulas.UNKNOWN + "\")",
        shown.shown(value),
        shown);
  }

  boolean isTruth() {
    return unit.style() == Unit.Style.TRUTH;
  }

  String unitWords() {
    return (unit.style() == Unit.Style.MONEY
            ? unit.money().code() + " " + unit.plural()
            : unit.plural())
        .strip();
  }

  String numberFormat() {
    double size = Math.abs(value);
    if (isTruth()) {
      return "General";
    }
    if (unit.style() == Unit.Style.PERCENT) {
      return "0.0#%";
    }
    if (size >= 1e15 || (size > 0 && size < 1e-4)) {
      return "0.000E+00";
    }
    String digits = size > 0 && size < 1 ? "0.00####" : "#,##0.00";
    if (unit.style() == Unit.Style.MONEY) {
      boolean isRate = !unit.plural().isEmpty() && size < 100;
      return "\"" + unit.money().sign() + "\"" + (isRate && size >= 1 ? "0.00##" : digits);
    }
    return size >= 1000 ? "#,##0" : value == Math.rint(value) ? "General" : digits;
  }
}
