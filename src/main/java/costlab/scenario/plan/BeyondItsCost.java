package costlab.scenario.plan;

import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.OwnedMachine;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a budget must know, where a used scenario's cost is not what each month will pay.
 *
 * @param months for which the plan counts it
 */
record BeyondItsCost(String name, Report report, double months) {
  /** How far an inner plan's dearest month must pass its mean to be worth a line. */
  private static final double UNEVEN = 1.05;

  List<Text> caveats() {
    return Stream.of(presentValue(), unevenMonths(), fallingRents(), signed(), bought())
        .filter(line -> !line.isEmpty())
        .map(Text::asDoubt)
        .toList();
  }

  private Text presentValue() {
    double rate = report.number(OwnedMachine.DISCOUNT_RATE);
    return rate > 0
        ? Text.of(
            "The cost of {} is a present value, at a discount rate of {}, and not the sums that are paid.",
            name,
            Figure.share(rate))
        : Text.EMPTY;
  }

  private Text unevenMonths() {
    double dearest = report.number(ByMonth.DEAREST);
    return dearest > UNEVEN * report.number("cost_usd")
        ? Text.of(
            "The cost of {} is the mean of its own months, and not what each pays: the dearest costs {} for each copy.",
            name,
            Figure.usd(dearest))
        : Text.EMPTY;
  }

  private Text fallingRents() {
    double fall = report.number(OwnedMachine.PRICE_FALL);
    boolean isRenewed =
        report.number("years") > 1 && report.number(Report.SIGNED) < report.number("cost_usd");
    return fall > 0 && isRenewed && !OwnedMachine.wins(report)
        ? Text.of(
            "The cost of {} is the mean of rents that fall by {} a year, so its first months may cost more.",
            name,
            Figure.share(fall))
        : Text.EMPTY;
  }

  private Text signed() {
    double signed = report.number(Report.SIGNED);
    return signed > 0
        ? Text.of(
            "The scenario of {} signs for a reservation of {} for each copy, which is owed even if the item ends sooner, and again if it outlasts the term.",
            name,
            Figure.usd(signed))
        : Text.EMPTY;
  }

  private Text bought() {
    double upFront = OwnedMachine.paidUpFront(report);
    return upFront > 0 && !(months >= 12 * report.number("years"))
        ? Text.of(
            "The scenario of {} pays {} up front for each copy, and the plan counts only its months' share.",
            name,
            Figure.usd(upFront))
        : Text.EMPTY;
  }
}
