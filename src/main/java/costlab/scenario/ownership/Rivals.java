package costlab.scenario.ownership;

import static costlab.scenario.ownership.Ownership.SHEET;

import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranking;
import costlab.report.Text;
import costlab.scenario.Comparison;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Fills in ownership/rivals.sheet from the best rental of each kind of pricing. */
final class Rivals {
  private static final Input FIRST_YEARS = SHEET.input("first_years");

  private record Mix(Outcome first, Outcome then) {}

  private final Comparison comparison;
  private final Outcome best;
  private final List<Outcome> rentals;

  /** Leaves out any rental with graver warnings than the {@code best}. */
  Rivals(Comparison comparison, Outcome best) {
    this.comparison = comparison;
    this.best = best;
    Ranking ranking = comparison.ranking();
    rentals =
        ranking.outcomes().stream()
            .filter(row -> row.holds(SHEET.formula("is_rented")))
            .map(row -> row.label(Option.PRICING))
            .distinct()
            .flatMap(id -> ranking.best(row -> row.label(Option.PRICING).equals(id)).stream())
            .filter(row -> row.penalty() <= best.penalty())
            .toList();
  }

  /** What would overturn the verdict, or a conclusion that a reader might draw from it. */
  List<Text> caveats() {
    return Stream.of(oneAfterAnother(), say(best, "timing_decides"), neverTheCheapest())
        .filter(line -> !line.isEmpty())
        .toList();
  }

  /** A what-if's figures are for today's best rental, which the change may unseat. */
  Text after(Calculation changed) {
    List<Option> options = rentals.stream().map(Outcome::option).toList();
    List<Outcome> rows = comparison.ranker().rank(changed.among(options)).outcomes();
    return rows.stream()
        .filter(row -> row.option().equals(best.option()))
        .filter(held -> rows.get(0).objective() < held.objective())
        .findFirst()
        .map(
            held ->
                say(rows.get(0), "beats_owning_then").then(say(rows.get(0), "is_best_rental_then")))
        .orElse(Text.EMPTY);
  }

  private Text oneAfterAnother() {
    return rentals.stream()
        .filter(first -> first.value(SHEET.step("switch_years")) > 0)
        .flatMap(first -> rentals.stream().map(then -> mix(first, then)))
        .min(Comparator.comparingDouble(mix -> mix.then().value(SHEET.step("mixed_rent_usd"))))
        .filter(mix -> !say(mix.then(), "then_another").isEmpty())
        .map(
            mix ->
                Text.of(
                        "Renting {} {}",
                        comparison.wording().say(mix.first(), "{}", Option.FULL_NAME),
                        say(mix.then(), "then_another"))
                    .decisive())
        .orElse(Text.EMPTY);
  }

  private Mix mix(Outcome first, Outcome then) {
    double years = first.value(SHEET.step("switch_years"));
    Facts facts =
        Facts.builder()
            .put(FIRST_YEARS, years)
            .put(
                SHEET.input("first_rent_usd"),
                first
                    .evaluation()
                    .with(FIRST_YEARS, years)
                    .value(SHEET.step("rent_until_switch_usd")))
            .put(SHEET.input("headline_usd"), comparison.headline().orElseThrow().objective())
            .build();
    return new Mix(first, given(then, facts));
  }

  private Text neverTheCheapest() {
    Optional<Double> above =
        rentals.stream()
            .filter(row -> row.holds(SHEET.step("wins_above")))
            .map(row -> row.value(SHEET.step("break_even_utilization")))
            .max(Comparator.naturalOrder());
    Facts facts = Facts.of(SHEET.input("beats_hourly_above"), above.orElse(Double.NaN));
    return rentals.stream()
        .map(row -> say(given(row, facts), "never_the_cheapest"))
        .filter(line -> !line.isEmpty())
        .findFirst()
        .orElse(Text.EMPTY);
  }

  private static Outcome given(Outcome row, Facts facts) {
    return new Outcome(row.option(), row.evaluation().with(facts), row.objective(), row.penalty());
  }

  /** Empty where the phrase does not hold. */
  private Text say(Outcome row, String phrase) {
    return row.holds(SHEET.phrase(phrase).condition())
        ? comparison.wording().say(SHEET.phrase(phrase), row)
        : Text.EMPTY;
  }
}
