package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Substitution;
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
  Expr bound = Formulas.UNDEFINED;
  final List<Search.Variable> variables = new ArrayList<>();
  final List<Search.Choice> choices = new ArrayList<>();
  Expr preferred = Formulas.ALWAYS;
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
  String noAnswer = "Nothing on offer can do this, so its cost is unknown.";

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
    copy.bound = change.apply(bound);
    copy.preferred = change.apply(preferred);
    copy.notAQuote = notAQuote;
    copy.passedOver = passedOver == null ? null : change.apply(passedOver);
    copy.noAnswer = noAnswer;
    variables.forEach(each -> copy.variables.add(each.under(change)));
    choices.forEach(each -> copy.choices.add(each.under(change)));
    thenBy.forEach(each -> copy.thenBy.add(change.quantity(each)));
    sections.forEach(each -> copy.sections.add(each.under(change)));
    chain.forEach(each -> copy.chain.add(change.step(each)));
    requirements.forEach(each -> copy.requirements.add(each.under(change)));
    tags.forEach(each -> copy.tags.add(each.under(change)));
    results.forEach(each -> copy.results.add(change.quantity(each)));
    kept.forEach(each -> copy.kept.add(change.apply(each)));
    tables.forEach(
        (table, columns) -> columns.forEach(each -> copy.columns(table).add(each.under(change))));
    answer.forEach(each -> copy.answer.add(change.apply(each)));
    verdicts.forEach(each -> copy.verdicts.add(change.apply(each)));
    mentions.forEach(each -> copy.mentions.add(each.under(change)));
    return copy;
  }
}
