package costlab.scenario.ownership;

import costlab.ranking.Outcome;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.List;

/** What readers ask of a buy-or-rent report, and what its sum leaves out. */
record OwnershipQuestions(
    Comparison comparison, OwnershipModel model, OwnershipExhibits exhibits, Outcome rental) {
  private static final List<String> LEFT_OUT =
      List.of(
          "Lead time is left out: hardware can take months to arrive and install, and you would rent until it does.",
          "Stranded hardware is left out: if the work ends, or moves to a newer GPU, the purchase is still paid for.",
          "Scaling is left out: utilisation is taken as steady, and a peak above the GPUs that you own must wait or be rented.",
          "Moving data is left out: egress fees, storage, and the work of moving into or out of a cloud.",
          "Tax, depreciation allowances and failed parts are left out, unless they are among the named costs.");

  void addTo(Report.Builder report) {
    Wording wording = comparison.wording();
    Owning owning = model.owning;
    report
        .question(
            "What does an owned GPU cost an hour?",
            wording
                .say(rental, "{}, counting every hour of {}.", owning.perGpuHour, Owning.YEARS_KEPT)
                .then(
                    rental.value(Owning.USE) == 0
                        ? Text.of("With no hours used, there is no cost for each.")
                        : wording.say(
                            rental,
                            "At {} utilisation it is {} used.",
                            Owning.USE,
                            owning.perUsedGpuHour))
                .then(
                    Text.of(
                        rental.holds(TimeValue.DISCOUNTS)
                            ? "Both are present values, so set them beside the ranking and not beside a list price."
                            : "Set an on-demand price beside the hours used, and a reserved one beside every hour.")))
        .question(
            "How busy must the GPUs be for buying to pay?",
            Text.of("The best rental is {}.", wording.name(rental)).then(exhibits.verdict(rental)))
        .question(
            "When does the purchase pay back?",
            wording
                .say(rental, "It takes {} up front and {} to run.", owning.upfront, owning.yearly)
                .then(exhibits.payback(rental)));
    comparison
        .ranking()
        .best(row -> row.holds(Renting.COMMITTED))
        .ifPresent(
            row ->
                report.question(
                    "Is a reservation a middle way?",
                    Text.of(
                            "The best, {}, costs {} whether or not it is used.",
                            wording.name(row),
                            wording.value(model.cost, row))
                        .then(exhibits.verdict(row))));
    LEFT_OUT.forEach(note -> report.note(Text.of(note)));
    if (!rental.holds(TimeValue.PRICES_FALL)) {
      report.note(
          Text.of(
              "Rental prices are held at today's for the whole term. Any fall favours renting."));
    }
    if (rental.value(owning.yearly) == 0) {
      report.note(
          Text.of(
              "The scenario gives no running costs, such as electricity, space or staff, which favours owning."));
    }
  }
}
