package costlab.ranking;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Gravity;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.formula.Worksheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * All that a kind of scenario works out and says, as data.
 *
 * @param objective the step that orders the ranking, and the answer's figure
 * @param thenBy among options of equal objective, the lowest of these comes first
 * @param requirementsMet how many hold before the first that does not
 * @param penalty the sum of the penalties of the tags that hold
 * @param results the scenario's own values, which depend on no option
 * @param outputs the columns of the ranking, and the headline's part of the results
 * @param chain the names of the few steps that lead from the job to its cost
 * @param answer the first sentence that holds is the answer, and the others are its caveats
 * @param saysNotAQuote whether the first of those ends by saying that it is not a quote
 * @param verdicts the first that holds is the one word that answers a choice, such as "Rent"
 * @param passedOver said of the first row where it ranks above the headline
 * @param noAnswer what to say where every option is excluded
 */
public record CostModel(
    Worksheet worksheet,
    Step objective,
    boolean highestFirst,
    List<Quantity> thenBy,
    Search search,
    List<Requirement> requirements,
    Step requirementsMet,
    List<TagRule> tags,
    Step penalty,
    List<Quantity> results,
    List<Output> outputs,
    List<String> chain,
    List<Sentence> answer,
    boolean saysNotAQuote,
    List<Sentence> verdicts,
    List<Mention> mentions,
    Sentence passedOver,
    String noAnswer) {

  /** Orders exclusions by how far they got: through the requirements, then through the search. */
  public Comparator<Exclusion> nearness() {
    Comparator<Exclusion> order = Exclusion.BY_REQUIREMENTS;
    for (Search.Variable variable : search.variables()) {
      order = order.thenComparingDouble(miss -> miss.evaluation().value(variable.input()));
    }
    return order;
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
    private final List<Quantity> thenBy = new ArrayList<>();
    private final List<Requirement> requirements = new ArrayList<>();
    private final List<TagRule> tags = new ArrayList<>();
    private final List<Quantity> results = new ArrayList<>();
    private final List<Output> outputs = new ArrayList<>();
    private final List<String> chain = new ArrayList<>();
    private final List<Sentence> answer = new ArrayList<>();
    private final List<Sentence> verdicts = new ArrayList<>();
    private final List<Mention> mentions = new ArrayList<>();
    private final List<Search.Variable> variables = new ArrayList<>();
    private final List<Search.Choice> choices = new ArrayList<>();
    private Expr preferred = Formulas.ALWAYS;
    private Expr bound = Formulas.UNDEFINED;
    private boolean saysNotAQuote;
    private Sentence passedOver;
    private String noAnswer = "Nothing on offer can do this, so its cost is unknown.";

    private Builder(Step objective, boolean highestFirst) {
      this.objective = objective;
      this.highestFirst = highestFirst;
      this.passedOver =
          Sentence.of(
              "{}, at {}, ranks higher but is ruled out: {}.",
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

    public Builder thenBy(Quantity... more) {
      thenBy.addAll(List.of(more));
      return also(more);
    }

    /** Each variable is searched within those before it. */
    public Builder search(Search.Variable variable) {
      also(variable.bound());
      variables.add(variable);
      return also(variable.input(), variable.first(), variable.next(), variable.done());
    }

    public Builder choose(Search.Choice choice) {
      choices.add(choice);
      return also(choice.input(), choice.rule());
    }

    /** See {@link Search#preferred}. */
    public Builder prefer(Expr condition) {
      preferred = condition;
      return also(condition);
    }

    /** See {@link Search#bound}. */
    public Builder atBest(Step step) {
      bound = step;
      return also(step);
    }

    /** Requirements are checked in order, so the most basic comes first. */
    public Builder require(Requirement requirement) {
      requirements.add(requirement);
      also(requirement.condition(), requirement.shortfall());
      requirement.reason().formulas().forEach(formulas::add);
      return this;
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

    public Builder chain(List<Step> steps) {
      steps.forEach(step -> chain.add(step.name()));
      return this;
    }

    public Builder answer(Sentence... more) {
      for (Sentence sentence : more) {
        answer.add(sentence);
        sentence.formulas().forEach(formulas::add);
      }
      return this;
    }

    /** Ends the first sentence of the answer, which must have no condition, with the disclaimer. */
    public Builder notAQuote() {
      Sentence first = answer.get(0);
      List<String> literals = new ArrayList<>(first.literals());
      literals.add(literals.remove(literals.size() - 1) + " This is an estimate, not a quote.");
      answer.set(
          0, new Sentence(first.condition(), List.copyOf(literals), first.slots(), Gravity.NOTE));
      saysNotAQuote = true;
      return this;
    }

    public Builder verdicts(List<Sentence> words) {
      verdicts.addAll(words);
      words.forEach(word -> word.formulas().forEach(formulas::add));
      return this;
    }

    public Builder mention(Mention mention) {
      mentions.add(mention);
      mention.sentence().formulas().forEach(formulas::add);
      return also(mention.headline(), mention.other());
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

    private Step requirementsMet() {
      Expr met = Formulas.number(requirements.size());
      for (int before = requirements.size() - 1; before >= 0; before--) {
        met = Formulas.when(requirements.get(before).condition(), met, Formulas.number(before));
      }
      return Formulas.step("requirements_met", "requirements met", Units.NUMBER, met);
    }

    private Step penalty() {
      List<Expr> penalties =
          tags.stream()
              .filter(tag -> tag.penalty() > 0)
              .map(
                  tag ->
                      Formulas.when(
                          tag.condition(), Formulas.number(tag.penalty()), Formulas.NOTHING))
              .toList();
      return Formulas.step("tag_penalty", "penalty", Units.NUMBER, Formulas.sum(penalties));
    }

    public CostModel build() {
      Step requirementsMet = requirementsMet();
      Step penalty = penalty();
      also(requirementsMet, penalty);
      return new CostModel(
          new Worksheet(sections, formulas),
          objective,
          highestFirst,
          List.copyOf(thenBy),
          new Search(List.copyOf(variables), List.copyOf(choices), preferred, bound),
          List.copyOf(requirements),
          requirementsMet,
          List.copyOf(tags),
          penalty,
          List.copyOf(results),
          List.copyOf(outputs),
          List.copyOf(chain),
          List.copyOf(answer),
          saysNotAQuote,
          List.copyOf(verdicts),
          List.copyOf(mentions),
          passedOver,
          noAnswer);
    }
  }
}
