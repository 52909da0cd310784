package costlab.scenario.fleet;

import static costlab.scenario.fleet.Rates.PRICES;

import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.OlderPrice;
import costlab.scenario.Price;
import costlab.scenario.UnconfirmedPrice;
import costlab.scenario.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a fleet's page says of its prices.
 *
 * @param all with the scenario's own, and that of a lever's smaller GPU
 * @param listed the catalog's, on which the answer rests
 * @param older lower than those listed, and ruled out only by the date
 * @param lower the {@link LowerPrice#best best} of those that the scenario leaves out
 * @param narrowing says that the scenario limits the offers; or empty
 */
record PricesUsed(
    List<Outcome> all,
    List<Outcome> listed,
    List<Outcome> ruledOut,
    List<OlderPrice> older,
    Optional<Outcome> lower,
    List<Source> sources,
    Text narrowing,
    Wording wording) {

  Table table() {
    Text intro =
        Text.of(
            "The scenario's own prices, and else the catalog's lowest of each kind, preferring one that no warning rules out.");
    return wording.table(
        "prices", "Prices used", intro.then(narrowing), PRICES.columns("prices"), all);
  }

  List<String> providers() {
    return listed.stream().map(row -> row.label(Option.PROVIDER)).distinct().toList();
  }

  /** The date of the oldest catalog price in the answer; empty where there is none. */
  String oldestDate() {
    return listed.stream()
        .map(row -> row.label(Option.OBSERVED_ON))
        .sorted()
        .findFirst()
        .orElse("");
  }

  /** Names the providers behind the answer; empty where the scenario gives every price. */
  List<Text> caveats() {
    Stream<Text> unused =
        ruledOut.stream()
            .map(row -> Text.of("A price is ruled out, and was not used: {}.", named(row, true)));
    Stream<Text> conditions =
        listed.stream()
            .filter(row -> !row.label(Price.CONDITIONS).isEmpty())
            .map(
                row ->
                    wording.say(
                        row,
                        "For {} at {}: {}",
                        Option.PRICING,
                        Option.PROVIDER,
                        Price.CONDITIONS));
    Stream<Text> leftOut = lower.stream().map(row -> LowerPrice.words(row, wording));
    return Stream.of(leftOut, sentence().stream(), conditions, unused)
        .flatMap(lines -> lines)
        .map(Text::decisive)
        .toList();
  }

  /** Empty unless the catalog's price for a lever's smaller GPU is in doubt. */
  Text doubtOnLever() {
    return all.stream()
        .filter(row -> !listed.contains(row) && row.penalty() > 0)
        .findFirst()
        .map(row -> Text.of("The smaller GPU's price is {}.", named(row, false)))
        .orElse(Text.EMPTY);
  }

  /** These come first, since the whole mix may turn on them. */
  List<Text> doubts(boolean usesSpot) {
    return Stream.concat(
            bearing(usesSpot)
                .filter(UnconfirmedPrice::isIn)
                .map(row -> UnconfirmedPrice.caveat(named(row, false))),
            older.stream().map(price -> price.caveat(wording)))
        .toList();
  }

  /** Those of a strategy, with the doubts on its prices, for wherever its figure stands alone. */
  Value.Tags tagsWith(Value.Tags own, boolean usesSpot) {
    Stream<Tag> doubts =
        bearing(usesSpot).flatMap(row -> wording.tags(row).tags().stream()).filter(Tag::isDoubt);
    return new Value.Tags(Stream.concat(own.tags().stream(), doubts).distinct().toList());
  }

  /**
   * A reserved price bears on the choice to commit even where it loses; an idle spot one does not.
   */
  private Stream<Outcome> bearing(boolean usesSpot) {
    return listed.stream().filter(row -> usesSpot || !row.holds(PRICES.formula("is_spot")));
  }

  private Text named(Outcome row, boolean withDate) {
    Text price = wording.say(row, "{} at {}", Option.PRICING, Option.PROVIDER);
    Text quote = Text.of(row.holds(PRICES.formula("vendors_quote")) ? "a quote for " : "");
    return Text.of(
        "{}{}{}{}",
        quote,
        price,
        withDate ? wording.say(row, " on {}", Option.OBSERVED_ON) : Text.EMPTY,
        row.penalty() == 0 ? Text.EMPTY : wording.say(row, " ({})", Option.WARNINGS));
  }

  private Optional<Text> sentence() {
    if (listed.isEmpty()) {
      return Optional.empty();
    }
    boolean ofOneDay =
        listed.stream().allMatch(row -> row.label(Option.OBSERVED_ON).equals(oldestDate()));
    Text day = ofOneDay ? wording.say(listed.get(0), " of {}", Option.OBSERVED_ON) : Text.EMPTY;
    Text prices = Text.list(listed.stream().map(row -> named(row, !ofOneDay)).toList());
    Text line = Text.of("Prices{}: {}.", day, prices).then(narrowing);
    if (listed.stream().anyMatch(row -> row.holds(PRICES.formula("may_not_be_for_rent")))) {
      line =
          line.then(
              Text.of(
                  "A price is per GPU, and fewer than 8 may not be for rent; set instance_gpus to 8 to see."));
    }
    if (providers().size() > 1) {
      line = line.then(Text.of("The mix takes it that work can move between them."));
    }
    return Optional.of(line);
  }
}
