package costlab.scenario;

import costlab.catalog.TokenPrice;
import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Labels;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranking;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Place;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.sheet.FormulaSheet;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a scenario would cost by the token: those offers, ranked and set against its GPUs. */
public final class TokenOffers {
  private static final FormulaSheet SHARED = FormulaSheet.named("by_the_token");
  private static final Input AGE = SHARED.input("token_price_age_days");

  /**
   * A kind's sheet that ranks such offers, as its model.
   *
   * @param about the phrases that introduce the table
   */
  public record Tariff(
      String title, CostModel model, List<Sentence> about, Sentence howOld, Sentence leftOut) {
    public static Tariff of(String name, String title, String... about) {
      FormulaSheet sheet = FormulaSheet.named(name);
      List<Sentence> phrases = sheet.phrases(about);
      return new Tariff(
          title, sheet.model(), phrases, sheet.phrase("how_old"), sheet.phrase("what_is_left_out"));
    }
  }

  private final Tariff sheet;
  private final Context context;
  private final Wording wording;
  private final Calculation rented;
  private final List<Outcome> rows;
  private final Optional<Outcome> quoted;

  /**
   * @param rented the scenario's calculation for GPUs, whose inputs these offers share
   * @param hasOwnPrice whether the scenario states a price, which is then quoted before any offer
   */
  public TokenOffers(
      Tariff sheet, Context context, Calculation rented, List<Option> offers, boolean hasOwnPrice) {
    this.sheet = sheet;
    this.context = context;
    this.rented = rented;
    wording = new Wording(context, sheet.model());
    Calculation bought = Calculation.of(sheet.model(), rented.facts(), rented.fields(), offers);
    rows = bought.rank().outcomes();
    quoted =
        hasOwnPrice
            ? bought.among(List.of(Option.SOLE)).rank().headline()
            : Ranking.best(rows).filter(row -> row.penalty() == 0);
  }

  /**
   * What any offer by the token starts from: its date and its source. Those of one group share a
   * row.
   */
  public static Option option(Context context, List<String> group, TokenPrice price) {
    Policy policy = context.policy();
    return new Option(
        String.join("\n", group),
        Labels.NONE
            .with(Option.PROVIDER, price.provider())
            .with(Option.OBSERVED_ON, price.observedOn().toString())
            .with(Option.SOURCE, price.source().isEmpty() ? price.via() : price.source())
            .with(Option.VIA, price.via()),
        List.of(
            Facts.builder()
                .put(AGE, (double) ChronoUnit.DAYS.between(price.observedOn(), policy.asOf()))
                .put(SHARED.input("fresh_days"), policy.maxPriceAgeDays())
                .put(SHARED.input("token_price_doubted"), price.isDoubted())
                .build()));
  }

  /** A report's cost by the token, which may be unknown; empty for a kind that has none. */
  public static Optional<Figure> costIn(Report report) {
    return Stream.of("api_cost_usd", "managed_cost_usd")
        .flatMap(
            id ->
                report.results().get(id) instanceof Figure cost ? Stream.of(cost) : Stream.empty())
        .findFirst();
  }

  /** Who charges that, unless the scenario states its own price. */
  public static Optional<Vendor> sellerIn(Report report) {
    return quotedIn(report, Option.PROVIDER).map(Vendor.class::cast);
  }

  /** A cell of the listed offer that a report quotes. */
  public static Optional<Value> quotedIn(Report report, Slot.Label column) {
    return report.table(Report.ALTERNATIVES).stream()
        .flatMap(
            table ->
                table.rows().stream()
                    .filter(table::isHeadline)
                    .map(row -> table.cell(row, column.name())))
        .findFirst();
  }

  /** The calculation for GPUs with the quoted offer's prices, so that its working has them. */
  public Calculation calculation() {
    Facts.Builder prices = Facts.builder();
    quoted.ifPresent(row -> row.option().facts().forEach(prices::putAll));
    return rented.given(prices.build());
  }

  /** Who charges the quoted price; empty where none is quoted. */
  public Optional<Text> seller() {
    return quoted.map(
        row ->
            isListed(row)
                ? wording.say(row, "{}, priced on {}", Option.PROVIDER, Option.OBSERVED_ON)
                : Text.of("the API price that the scenario assumes"));
  }

  /** The answer's lines on which is cheaper. */
  public List<Text> verdict(Comparison gpus) {
    if (quoted.isEmpty()) {
      return List.of();
    }
    double rent = gpus.headline().map(Outcome::objective).orElse(Double.NaN);
    Text line = clauses(quoted.get(), gpus).reduce(Text.EMPTY, Text::then);
    return quoted.get().objective() < rent
        ? List.of(line.asRival())
        : Stream.concat(cheaperListed(rent, gpus).stream(), Stream.of(line)).toList();
  }

  /** Renting may beat the scenario's own price, and lose to one in the table below it. */
  private Optional<Text> cheaperListed(double rent, Comparison gpus) {
    return Ranking.best(rows)
        .filter(row -> row.penalty() == 0 && row.objective() < rent)
        .map(
            row ->
                clauses(row, gpus)
                    .skip(1)
                    .reduce(Text.of("A listed price by the token beats the rent:"), Text::then)
                    .asRival());
  }

  /** Which side wins, and then who charges what, and its cautions. */
  private Stream<Text> clauses(Outcome row, Comparison gpus) {
    Evaluation both = row.evaluation().copy();
    gpus.headline().ifPresent(headline -> both.set(rentOf(headline, gpus)));
    Outcome against = new Outcome(row.option(), both, row.objective(), row.penalty());
    return Stream.concat(
        sheet.model().answer().stream()
            .filter(sentence -> against.holds(sentence.condition()))
            .map(sentence -> wording.say(sentence, against)),
        isListed(row) && gpus.scenario().values().isStated(Market.REGIONS)
            ? Stream.of(Text.of("That service may run outside the scenario's regions."))
            : Stream.empty());
  }

  /** What the sum leaves out. */
  private Text caution() {
    return Text.of("{}", String.join("", sheet.leftOut().literals()));
  }

  /** Adds the table of offers with their credits, and says whose price the working has. */
  public void addTo(Report.Builder report) {
    quoted
        .filter(TokenOffers::isListed)
        .ifPresent(
            row ->
                report.alsoWorkedFor(
                    wording.say(
                        row,
                        "The price by the token is that of {} on {}.",
                        Option.PROVIDER,
                        Option.OBSERVED_ON)));
    if (!rows.isEmpty()) {
      report
          .exhibit(table())
          .sources(Sources.credits(context.catalog(), rows.stream().map(Outcome::option).toList()));
    } else if (quoted.isPresent()) {
      report.note(caution());
    }
  }

  private Table table() {
    Outcome oldest = Collections.max(rows, Comparator.comparingDouble(row -> row.value(AGE)));
    Text intro =
        Wording.say(oldest.evaluation(), sheet.about())
            .then(Wording.say(oldest.evaluation(), List.of(sheet.howOld())))
            .then(caution());
    return wording
        .listing(sheet.model().outputs())
        .value("tags", "Notes", row -> wording.value(Option.TAGS, row))
        .flag(Table.HEADLINE, "", row -> quoted.filter(row::equals).isPresent())
        .table(Report.ALTERNATIVES, sheet.title(), intro, rows)
        .at(Place.CHOICE)
        .stating(
            Disclosure.of(rows.stream().map(row -> wording.value(Option.PROVIDER, row)))
                .reminder());
  }

  private static boolean isListed(Outcome row) {
    return !row.label(Option.PROVIDER).isEmpty();
  }

  private static Facts rentOf(Outcome headline, Comparison gpus) {
    Facts.Builder rent = Facts.builder();
    for (Output output : gpus.calculation().model().outputs()) {
      if (output.id().matches("(cost(_low|_high)?|storage|egress)_usd")) {
        rent.put(
            SHARED.input("rented_" + output.id().replace("cost_", "")),
            headline.value((Quantity) output.slot()));
      }
    }
    return rent.build();
  }
}
