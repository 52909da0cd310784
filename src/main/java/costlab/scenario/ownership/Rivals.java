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

  private record TwoRentals(Outcome first, Outcome then) {}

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
            .filter(Rivals::isRented)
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

  /** A what-if's row is for today's best rental, which the change may unseat. */
  Text after(Calculation changed, Outcome held) {
    return comparison
        .ranker()
        .rank(changed.given(Facts.of(SHEET.input("wants_only_costs"), 1)))
        .best(Rivals::isRented)
        .filter(row -> row.objective() < held.objective())
        .map(row -> say(row, "beats_owning_then", "is_best_rental_then"))
        .orElse(Text.EMPTY);
  }

  /** For a grid that sets owning against rent by the hour. */
  Text beyondTheGrid() {
    return firstSaid(rentals.stream(), "undercuts_the_grid");
  }

  /** Empty where no two rentals in turn cost less than the best one. */
  Text oneAfterAnother() {
    return rentals.stream()
        .filter(first -> first.holds(SHEET.step("can_be_followed")))
        .flatMap(first -> rentals.stream().map(then -> inTurn(first, then)))
        .filter(pair -> pair.then().holds(SHEET.step("mix_wins")))
        .min(Comparator.comparingDouble(pair -> pair.then().value(SHEET.step("mixed_rent_usd"))))
        .map(this::words)
        .orElse(Text.EMPTY);
  }

  private Text words(TwoRentals pair) {
    Text beatsOwning = say(pair.then(), "pair_beats_owning");
    return (beatsOwning.isEmpty()
            ? say(pair.then(), "pair_beats_one_rental")
            : beatsOwning.asRival())
        .then(say(pair.first(), "first_one_rental"))
        .then(say(pair.then(), "then_another"));
  }

  private TwoRentals inTurn(Outcome first, Outcome then) {
    double years = first.value(SHEET.step("switch_years"));
    double rent =
        first.evaluation().with(FIRST_YEARS, years).value(SHEET.step("rent_until_switch_usd"));
    Facts facts =
        Facts.builder()
            .put(FIRST_YEARS, years)
            .put(SHEET.input("first_rent_usd"), rent)
            .put(SHEET.input("best_rent_usd"), best.objective())
            .build();
    return new TwoRentals(given(first, facts), given(then, facts));
  }

  private Text neverTheCheapest() {
    Optional<Double> above =
        rentals.stream()
            .filter(row -> row.holds(SHEET.step("wins_above")))
            .map(row -> row.value(SHEET.step("break_even_utilization")))
            .max(Comparator.naturalOrder());
    Facts facts = Facts.of(SHEET.input("beats_hourly_above"), above.orElse(Double.NaN));
    return firstSaid(rentals.stream().map(row -> given(row, facts)), "never_the_cheapest");
  }

  private Text firstSaid(Stream<Outcome> rows, String phrase) {
    return rows.map(row -> say(row, phrase))
        .filter(line -> !line.isEmpty())
        .findFirst()
        .orElse(Text.EMPTY);
  }

  private static boolean isRented(Outcome row) {
    return row.holds(SHEET.formula("is_rented"));
  }

  private static Outcome given(Outcome row, Facts facts) {
    return new Outcome(row.option(), row.evaluation().with(facts), row.objective(), row.penalty());
  }

  private Text say(Outcome row, String... phrases) {
    return Ownership.say(comparison.wording(), row, phrases);
  }
}
