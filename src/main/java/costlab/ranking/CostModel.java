package costlab.ranking;

import costlab.formula.Expr;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Worksheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a kind of scenario works out and says, as data. The build and the browser's calculator
 * both run it.
 *
 * @param objective the step that orders the ranking, and the answer's figure
 * @param tieBreaks among options of equal objective, the lowest of these comes first
 * @param results the scenario's own values, which depend on no option
 * @param outputs the columns of the ranking, and the headline's part of the results
 * @param answer the first sentence that holds is the answer, and the others are its caveats
 * @param passedOver said of the first row where it ranks above the headline
 * @param noAnswer what to say where every option is excluded
 */
public record CostModel(
    Worksheet worksheet,
    Step objective,
    boolean highestFirst,
    List<Quantity> tieBreaks,
    @Nullable Search search,
    List<Requirement> requirements,
    List<TagRule> tags,
    List<Quantity> results,
    List<Output> outputs,
    List<Sentence> answer,
    List<Aside> asides,
    Sentence passedOver,
    String noAnswer) {

  /** Orders exclusions by how far they got: through the requirements, then through the search. */
  public Comparator<Exclusion> nearness() {
    return Comparator.<Exclusion>comparingInt(miss -> requirements.indexOf(miss.unmet()))
        .thenComparingDouble(
            miss -> search == null ? 0 : miss.evaluation().value(search.variable()));
  }

  public static Builder minimising(Step objective) {
    return new Builder(objective, false);
  }

  public static Builder maximising(Step objective) {
    return new Builder(objective, true);
  }

  /** Collects the parts, and puts together a worksheet of every formula that they mention. */
  public static final class Builder {
    private final Step objective;
    private final boolean highestFirst;
    private final List<Section> sections = new ArrayList<>();
    private final List<Expr> formulas = new ArrayList<>();
    private final List<Quantity> tieBreaks = new ArrayList<>();
    private final List<Requirement> requirements = new ArrayList<>();
    private final List<TagRule> tags = new ArrayList<>();
    private final List<Quantity> results = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private final List<Sentence> answer = new ArrayList<>();
    private final List<Aside> asides = new ArrayList<>();
    private @Nullable Search search;
    private Sentence passedOver;
    private String noAnswer = "Nothing on offer can do this, so it has no cost to show.";

    private Builder(Step objective, boolean highestFirst) {
      this.objective = objective;
      this.highestFirst = highestFirst;
      this.passedOver =
          Sentence.of(
              "{}, at {}, ranks higher but is passed over: {}.",
              Option.NAME,
              objective,
              Option.WARNINGS);
      formulas.add(objective);
    }

    public Builder sections(Section... more) {
      sections.addAll(List.of(more));
      return this;
    }

    /** Formulas that only the kind's own tables and questions ask for. */
    public Builder also(Expr... more) {
      formulas.addAll(List.of(more));
      return this;
    }

    public Builder tieBreaks(Quantity... more) {
      tieBreaks.addAll(List.of(more));
      return also(more);
    }

    public Builder search(Search search) {
      this.search = search;
      return also(
          search.variable(), search.first(), search.next(), search.done(), search.preferred());
    }

    /** Requirements are checked in order, so the most basic comes first. */
    public Builder require(Quantity condition, String reason, Quantity... slots) {
      requirements.add(new Requirement(condition, Sentence.of(reason, slots)));
      return also(condition).also(slots);
    }

    public Builder tags(List<TagRule> more) {
      for (TagRule tag : more) {
        tags.add(tag);
        formulas.add(tag.condition());
        tag.words().formulas().forEach(formulas::add);
      }
      return this;
    }

    public Builder results(Quantity... more) {
      results.addAll(List.of(more));
      return also(more);
    }

    public Builder outputs(List<Output> more) {
      for (Output output : more) {
        outputs.add(output);
        if (output.slot() instanceof Quantity quantity) {
          formulas.add(quantity);
        }
      }
      return this;
    }

    public Builder answer(Sentence... more) {
      for (Sentence sentence : more) {
        answer.add(sentence);
        sentence.formulas().forEach(formulas::add);
      }
      return this;
    }

    public Builder aside(Aside aside) {
      asides.add(aside);
      aside.sentence().formulas().forEach(formulas::add);
      return also(aside.headline(), aside.other());
    }

    /** Replaces a sentence that names the row by {@link Option#NAME}. */
    public Builder passedOver(Sentence sentence) {
      passedOver = sentence;
      sentence.formulas().forEach(formulas::add);
      return this;
    }

    public Builder noAnswer(String sentence) {
      noAnswer = sentence;
      return this;
    }

    public CostModel build() {
      return new CostModel(
          new Worksheet(sections, formulas),
          objective,
          highestFirst,
          List.copyOf(tieBreaks),
          search,
          List.copyOf(requirements),
          List.copyOf(tags),
          List.copyOf(results),
          List.copyOf(outputs),
          List.copyOf(answer),
          List.copyOf(asides),
          passedOver,
          noAnswer);
    }
  }
}
