package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.formula.Substitution;
import costlab.ranking.CostModel;
import costlab.ranking.Mention;
import costlab.ranking.Output;
import costlab.ranking.Requirement;
import costlab.ranking.Search;
import costlab.ranking.TagRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one sheet says of ranking and reporting, each sort in the order in which it is written. */
final class Rules {
  /** The name of the table that {@code columns} alone stands for. */
  static final String RANKING = "ranking";

  @Nullable Step objective;
  boolean highestFirst;
  @Nullable Step bound;
  final List<Search.Variable> variables = new ArrayList<>();
  final List<Search.Choice> choices = new ArrayList<>();
  @Nullable Expr preferred;
  final List<Quantity> thenBy = new ArrayList<>();
  final List<Section> sections = new ArrayList<>();
  final List<Step> chain = new ArrayList<>();
  final List<Requirement> requirements = new ArrayList<>();
  final List<TagRule> tags = new ArrayList<>();
  final List<Quantity> results = new ArrayList<>();
  final List<Expr> kept = new ArrayList<>();
  final Map<String, List<Output>> tables = new LinkedHashMap<>();
  final List<Sentence> answer = new ArrayList<>();
  boolean notAQuote;
  final List<Sentence> verdicts = new ArrayList<>();
  final List<Mention> mentions = new ArrayList<>();
  @Nullable Sentence passedOver;
  @Nullable String noAnswer;

  List<Output> columns(String table) {
    return tables.computeIfAbsent(table, unused -> new ArrayList<>());
  }

  /** Takes on all that decides the order of another sheet's rows, but for its tags. */
  void rankAs(Rules other) {
    objective = other.objective;
    highestFirst = other.highestFirst;
    bound = other.bound;
    preferred = other.preferred;
    variables.addAll(other.variables);
    choices.addAll(other.choices);
    thenBy.addAll(other.thenBy);
    requirements.addAll(other.requirements);
  }

  /** The same rules under other inputs. */
  Rules under(Substitution change) {
    Rules copy = new Rules();
    copy.objective = objective == null ? null : change.step(objective);
    copy.highestFirst = highestFirst;
    copy.bound = bound == null ? null : change.step(bound);
    for (Search.Variable each : variables) {
      copy.variables.add(
          new Search.Variable(
              (Input) change.quantity(each.input()),
              change.apply(each.first()),
              change.apply(each.next()),
              change.apply(each.done()),
              change.apply(each.bound())));
    }
    for (Search.Choice each : choices) {
      copy.choices.add(
          new Search.Choice((Input) change.quantity(each.input()), change.apply(each.rule())));
    }
    copy.preferred = preferred == null ? null : change.apply(preferred);
    for (Quantity each : thenBy) {
      copy.thenBy.add(change.quantity(each));
    }
    for (Section each : sections) {
      List<Step> goals = each.goals().stream().map(change::step).toList();
      copy.sections.add(
          new Section(each.id(), each.title(), change.apply(each.shownWhen()), goals));
    }
    for (Step each : chain) {
      copy.chain.add(change.step(each));
    }
    for (Requirement each : requirements) {
      copy.requirements.add(
          new Requirement(
              change.quantity(each.condition()),
              change.apply(each.shortfall()),
              change.apply(each.reason())));
    }
    for (TagRule each : tags) {
      Sentence caution = each.caution();
      copy.tags.add(
          new TagRule(
              each.id(),
              change.quantity(each.condition()),
              change.apply(each.words()),
              each.meaning(),
              each.penalty(),
              each.minor(),
              caution == null ? null : change.apply(caution)));
    }
    for (Quantity each : results) {
      copy.results.add(change.quantity(each));
    }
    for (Expr each : kept) {
      copy.kept.add(change.apply(each));
    }
    for (Map.Entry<String, List<Output>> table : tables.entrySet()) {
      for (Output each : table.getValue()) {
        copy.columns(table.getKey()).add(column(each, change.slot(each.slot())));
      }
    }
    for (Sentence each : answer) {
      copy.answer.add(change.apply(each));
    }
    copy.notAQuote = notAQuote;
    for (Sentence each : verdicts) {
      copy.verdicts.add(change.apply(each));
    }
    for (Mention each : mentions) {
      copy.mentions.add(
          new Mention(
              change.apply(each.headline()),
              change.apply(each.other()),
              change.apply(each.sentence())));
    }
    copy.passedOver = passedOver == null ? null : change.apply(passedOver);
    copy.noAnswer = noAnswer;
    return copy;
  }

  /** One that goes by its quantity's name follows a change of that name. */
  private static Output column(Output original, Slot slot) {
    return original.slot() instanceof Quantity was && was.name().equals(original.id())
        ? Output.shown((Quantity) slot, original.heading())
        : new Output(original.id(), original.heading(), slot);
  }

  CostModel.Builder addTo(CostModel.Builder model) {
    for (Search.Variable variable : variables) {
      model.search(variable);
    }
    for (Search.Choice choice : choices) {
      model.choose(choice);
    }
    for (Requirement requirement : requirements) {
      model.require(requirement);
    }
    for (Mention mention : mentions) {
      model.mention(mention);
    }
    model
        .thenBy(thenBy.toArray(new Quantity[0]))
        .sections(sections.toArray(new Section[0]))
        .chain(chain)
        .tags(tags)
        .results(results.toArray(new Quantity[0]))
        .outputs(tables.getOrDefault(RANKING, List.of()))
        .answer(answer.toArray(new Sentence[0]))
        .verdicts(verdicts)
        .also(kept.toArray(new Expr[0]));
    for (List<Output> columns : tables.values()) {
      for (Output column : columns) {
        if (column.slot() instanceof Quantity quantity) {
          model.also(quantity);
        }
      }
    }
    if (bound != null) {
      model.atBest(bound);
    }
    if (preferred != null) {
      model.prefer(preferred);
    }
    if (notAQuote) {
      model.notAQuote();
    }
    if (passedOver != null) {
      model.passedOver(passedOver);
    }
    return noAnswer == null ? model : model.noAnswer(noAnswer);
  }
}
