package costlab.scenario.plan;

import costlab.formula.Input;
import costlab.formula.Step;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Text;
import java.util.List;

/** What a plan's reserved GPU time signs for, against what its months count. */
final class Reservations {
  private static final Input TERM = PlanSheets.GPU_TIME.input("reserved_months");
  private static final Step ONE_TERM = PlanSheets.GPU_TIME.step("reservation_usd");

  /** {@code sizes} has the item's size in each month that it runs, against that of its first. */
  private record Reserved(String name, Outcome offer, List<Double> sizes, double countedUsd) {
    /** Each month's new GPUs are signed for in whole terms, until the item ends. */
    double terms() {
      double terms = 0;
      double held = 0;
      for (int month = 0; month < sizes.size(); month++) {
        terms +=
            Math.max(0, sizes.get(month) - held)
                * Math.ceil((sizes.size() - month) / offer.value(TERM));
        held = Math.max(held, sizes.get(month));
      }
      return terms;
    }

    double signedUsd() {
      return terms() * offer.value(ONE_TERM);
    }

    boolean outlastsItsMonths() {
      return terms() * offer.value(TERM) > sizes.stream().mapToDouble(size -> size).sum()
          && signedUsd() > countedUsd;
    }

    Text words() {
      return Text.of("{} ({} at a time)", name, Figure.of(TERM, offer.evaluation()));
    }
  }

  private final List<Reserved> all;

  Reservations(Plan plan) {
    all =
        plan.itemsOf(GpuTime.class).stream()
            .filter(Item::isReserved)
            .flatMap(item -> item.chosen().map(offer -> reserved(plan, item, offer)).stream())
            .toList();
  }

  Figure total() {
    return Figure.usd(all.stream().mapToDouble(Reserved::signedUsd).sum());
  }

  /** Empty where the plan counts all that is signed for. */
  Text caveat() {
    List<Reserved> longer = all.stream().filter(Reserved::outlastsItsMonths).toList();
    return longer.isEmpty()
        ? Text.EMPTY
        : Text.of(
                "Reserving {} means signing for {}, of which the plan counts only {}.",
                Text.list(longer.stream().map(Reserved::words).toList()),
                Figure.usd(longer.stream().mapToDouble(Reserved::signedUsd).sum()),
                Figure.usd(longer.stream().mapToDouble(Reserved::countedUsd).sum()))
            .decisive();
  }

  private static Reserved reserved(Plan plan, GpuTime item, Outcome offer) {
    Schedule months = plan.months().of(item);
    List<Double> sizes =
        months.sizes().isEmpty()
            ? List.of(1.0)
            : months.sizes().stream()
                .map(size -> plan.figure(size).value())
                .filter(size -> size > 0)
                .toList();
    return new Reserved(item.name(), offer, sizes, plan.figure(months.total()).value());
  }
}
