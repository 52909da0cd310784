package costlab.scenario.ownership;

import static costlab.scenario.ownership.Ownership.SHEET;

import costlab.ranking.Outcome;
import costlab.report.Report;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.stream.Stream;

/** What readers ask of a buy-or-rent report, and what its sum leaves out. */
record OwnershipQuestions(Comparison comparison, OwnershipExhibits exhibits, Outcome rental) {
  void addTo(Report.Builder report, Rivals rivals) {
    Wording wording = comparison.wording();
    report
        .question(
            "What does an owned GPU cost an hour?",
            exhibits.say(
                rental,
                "cost_of_every_hour",
                "no_hour_is_used",
                "cost_of_an_hour_used",
                "compare_present_values",
                "compare_list_prices",
                "compare_falling_prices"))
        .question(
            "How busy must the GPUs be for buying to pay?",
            Text.of("The best rental is {}.", wording.name(rental))
                .then(exhibits.verdict(rental))
                .then(byTheHour()))
        .question(
            "When does the purchase pay back?",
            exhibits.say(rental, "outlay").then(exhibits.payback(rental)));
    comparison
        .ranking()
        .best(row -> row.holds(SHEET.step("is_reserved")))
        .ifPresent(
            row ->
                report.question(
                    "Is a reservation a middle way?",
                    Text.of(
                            "The best, {}, costs {} whether or not it is used.",
                            wording.name(row),
                            wording.value(SHEET.step("cost_usd"), row))
                        .then(exhibits.verdict(row))
                        .then(rivals.oneAfterAnother())));
    Stream.of(
            "lead_time",
            "stranded_hardware",
            "scaling",
            "moving_data",
            "tax_and_failures",
            "steady_rents",
            "no_running_costs")
        .map(phrase -> exhibits.say(rental, phrase))
        .filter(note -> !note.isEmpty())
        .forEach(report::note);
  }

  /** A reservation is best only for busy GPUs, so quieter ones are set against an hourly price. */
  private Text byTheHour() {
    return comparison
        .ranking()
        .best(row -> row.holds(SHEET.step("wins_above")))
        .filter(
            row ->
                rental.holds(SHEET.step("is_reserved")) && !rental.holds(SHEET.step("never_wins")))
        .map(
            row ->
                Text.of(
                        "But below {} utilisation, {} is cheaper than owning.",
                        comparison.wording().value(SHEET.step("break_even_utilization"), row),
                        comparison.wording().name(row))
                    .then(comparison.warning(row)))
        .orElse(Text.EMPTY);
  }
}
