package costlab.report;

import costlab.ranking.Calculation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scenario, worked out.
 *
 * @param results the scenario's own values and those of the headline row
 * @param exhibits tables and charts, in the order of the page
 * @param notes what the estimate assumes and leaves out
 * @param related ids of scenarios that this one uses or points to
 * @param providers those whose prices the answer rests on, where no one row of a ranking says
 * @param drivers the keys that move the answer, the greatest first
 * @param calculation null where the report is not a scenario's
 */
public record Report(
    Heading heading,
    Answer answer,
    Map<String, Value> results,
    Working working,
    List<Exhibit> exhibits,
    List<Question> questions,
    List<Text> notes,
    List<Source> sources,
    List<String> related,
    List<String> providers,
    Disclosure disclosure,
    List<String> drivers,
    @Nullable Calculation calculation) {

  public static final String RANKING = "ranking";

  /** The table of offers by the token. */
  public static final String ALTERNATIVES = "alternatives";

  /** The result that is known where an assumed deadline raises the cost: the cost in more time. */
  public static final String UNHURRIED = "unhurried_usd";

  /** The result that is there where a job bears a whole reservation: its length. */
  public static final String TERM_PAID = "term_paid_months";

  /** The results that hold the range of a job's time on the clock. */
  public static final String FAST_END = "wall_hours_low";

  public static final String SLOW_END = "wall_hours_high";

  /** Results beyond the cost: all of a plan's months, and those of its items that have a cost. */
  public static final String TOTAL = "total_usd";

  public static final String KNOWN = "known_usd";

  /** The result that holds what the answer's reservations come to over their whole terms. */
  public static final String SIGNED = "reservation_usd";

  /** The result that sizes the charges of unknown price, for the period of the cost. */
  public static final String UNPRICED = "unpriced_usd";

  /** The result for every variant of a trial, where the cost is the best one's. */
  public static final String TOTAL_SPEND = "total_spend_usd";

  /** The result that says whether a real bill fell within the estimate's range. */
  public static final String BILL_IN_RANGE = "actual_within_range";

  public static Builder builder(Heading heading, Answer answer) {
    return new Builder(heading, answer);
  }

  /** Whether it prices anything. One with no price and no working, such as a score, does not. */
  public boolean isEstimate() {
    return answer.pricedOn() != null || !working.sections().isEmpty();
  }

  public List<Table> tables() {
    return exhibits.stream().filter(Table.class::isInstance).map(Table.class::cast).toList();
  }

  public Optional<Table> table(String id) {
    return tables().stream().filter(table -> table.id().equals(id)).findFirst();
  }

  /** The ranking, or else the first table. */
  public Optional<Table> mainTable() {
    return table(RANKING).or(() -> tables().stream().findFirst());
  }

  /** With one more finding. Its table follows the main one, which so stays the main one. */
  public Report with(Text caveat, boolean comesFirst, Map<String, Value> more, Table table) {
    Map<String, Value> allResults = new LinkedHashMap<>(results);
    allResults.putAll(more);
    List<Exhibit> all = new ArrayList<>(exhibits);
    all.add(mainTable().map(exhibits::indexOf).orElse(-1) + 1, table.at(Place.CHOICE));
    Stream<Value> named =
        Stream.concat(
            disclosure.vendors().stream(), Stream.concat(Stream.of(caveat), table.values()));
    return amended(
        comesFirst ? answer.after(List.of(caveat)) : answer.with(List.of(caveat)),
        Collections.unmodifiableMap(allResults),
        List.copyOf(all),
        Disclosure.of(named));
  }

  /** With caveats that come before the others. */
  public Report warnedBy(List<Text> caveats) {
    return amended(
        answer.after(caveats.stream().map(Text::decisive).toList()), results, exhibits, disclosure);
  }

  private Report amended(
      Answer said, Map<String, Value> found, List<Exhibit> shown, Disclosure ties) {
    return new Report(
        heading,
        said,
        found,
        working,
        shown,
        questions,
        notes,
        sources,
        related,
        providers,
        ties,
        drivers,
        calculation);
  }

  /** With a change made to each sentence of its answer, its exhibits and its appendix. */
  Report reworded(UnaryOperator<Text> change) {
    List<Exhibit> introduced = new ArrayList<>();
    for (Exhibit exhibit : exhibits) {
      Text intro = change.apply(exhibit.intro());
      introduced.add(intro.equals(exhibit.intro()) ? exhibit : exhibit.withIntro(intro));
    }
    return new Report(
        heading,
        answer.saying(
            change.apply(answer.sentence()), answer.caveats().stream().map(change).toList()),
        results,
        working,
        List.copyOf(introduced),
        questions.stream()
            .map(asked -> new Question(asked.question(), change.apply(asked.answer())))
            .toList(),
        notes.stream().map(change).toList(),
        sources,
        related,
        providers,
        disclosure,
        drivers,
        calculation);
  }

  /** A number among the results; NaN where it is undefined or absent. */
  public double number(String id) {
    return results.get(id) instanceof Figure figure ? figure.value() : Double.NaN;
  }

  /** Collects a report's parts, and finds every provider in them for the disclosure. */
  public static final class Builder {
    private final Heading heading;
    private final Answer answer;
    private final Map<String, Value> results = new LinkedHashMap<>();
    private final List<Exhibit> exhibits = new ArrayList<>();
    private final List<Question> questions = new ArrayList<>();
    private final List<Text> notes = new ArrayList<>();
    private final Set<Source> sources = new LinkedHashSet<>();
    private final Set<String> related = new LinkedHashSet<>();
    private final List<Vendor> alsoDisclosed = new ArrayList<>();
    private List<String> providers = List.of();
    private Working working = Working.NONE;
    private List<String> drivers = List.of();
    private @Nullable Calculation calculation;

    private Builder(Heading heading, Answer answer) {
      this.heading = heading;
      this.answer = answer;
    }

    public Builder result(String id, Value value) {
      results.put(id, value);
      return this;
    }

    public Builder working(Working working) {
      this.working = working;
      return this;
    }

    /** Names another price that the working uses, so that its provider's tie goes with it. */
    public Builder alsoWorkedFor(Text sentence) {
      return working.sections().isEmpty()
          ? this
          : working(
              new Working(working.intro().then(sentence), working.sections(), working.chain()));
    }

    public Builder exhibit(Exhibit exhibit) {
      exhibits.add(exhibit);
      return this;
    }

    public Builder exhibits(List<? extends Exhibit> more) {
      exhibits.addAll(more);
      return this;
    }

    public Builder question(String question, Text answer) {
      questions.add(new Question(question, answer));
      return this;
    }

    public Builder note(Text note) {
      notes.add(note);
      return this;
    }

    public Builder sources(List<Source> more) {
      sources.addAll(more);
      return this;
    }

    public Builder related(List<String> ids) {
      related.addAll(ids);
      return this;
    }

    /**
     * Providers that stand behind a figure without being named, as in a scenario that this uses.
     */
    public Builder disclose(List<Vendor> vendors) {
      alsoDisclosed.addAll(vendors);
      return this;
    }

    public Builder providers(List<String> names) {
      this.providers = List.copyOf(names);
      return this;
    }

    public Builder calculation(Calculation calculation) {
      this.calculation = calculation;
      return this;
    }

    public Builder drivers(List<String> keys) {
      this.drivers = keys;
      return this;
    }

    public Report build() {
      Stream<Value> named =
          Stream.<Stream<? extends Value>>of(
                  Stream.of(answer.sentence(), working.intro()),
                  answer.caveats().stream(),
                  results.values().stream(),
                  exhibits.stream().flatMap(Exhibit::values),
                  questions.stream().map(Question::answer),
                  notes.stream(),
                  alsoDisclosed.stream())
              .flatMap(values -> values);
      return new Report(
          heading,
          answer,
          Collections.unmodifiableMap(new LinkedHashMap<>(results)),
          working,
          List.copyOf(exhibits),
          List.copyOf(questions),
          List.copyOf(notes),
          List.copyOf(sources),
          List.copyOf(related),
          providers,
          Disclosure.of(named),
          drivers,
          calculation);
    }
  }
}
