package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Gravity;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Units;
import costlab.formula.Worksheet;
import costlab.ranking.CostModel;
import costlab.ranking.Mention;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.ranking.Requirement;
import costlab.ranking.Search;
import costlab.ranking.TagRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes a model of a sheet's rules, with a worksheet of every formula that they mention. */
record ModelAssembly(Rules rules, ModelFrame frame) {
  CostModel model() {
    Step requirementsMet = requirementsMet();
    Step penalty = penalty();
    List<Expr> formulas = formulas();
    formulas.addAll(List.of(requirementsMet, penalty));
    return new CostModel(
        new Worksheet(joined(frame.sections(), rules.sections), formulas),
        frame.objective(),
        frame.highestFirst(),
        List.copyOf(rules.thenBy),
        new Search(
            List.copyOf(rules.variables), List.copyOf(rules.choices), rules.preferred, rules.bound),
        List.copyOf(rules.requirements),
        requirementsMet,
        List.copyOf(rules.tags),
        penalty,
        List.copyOf(rules.results),
        joined(rules.tables.getOrDefault(Rules.RANKING, List.of()), frame.outputs()),
        rules.chain.stream().map(Step::name).toList(),
        answer(),
        rules.notAQuote,
        List.copyOf(rules.verdicts),
        List.copyOf(rules.mentions),
        passedOver(),
        rules.noAnswer);
  }

  private List<Expr> formulas() {
    List<Expr> formulas = new ArrayList<>(List.of(frame.objective()));
    formulas.addAll(frame.kept());
    List<Sentence> sentences = new ArrayList<>(List.of(passedOver()));
    for (Search.Variable each : rules.variables) {
      formulas.addAll(List.of(each.bound(), each.input(), each.first(), each.next(), each.done()));
    }
    for (Search.Choice each : rules.choices) {
      formulas.addAll(List.of(each.input(), each.rule()));
    }
    for (Requirement each : rules.requirements) {
      formulas.addAll(List.of(each.condition(), each.shortfall()));
      sentences.add(each.reason());
    }
    for (Mention each : rules.mentions) {
      formulas.addAll(List.of(each.headline(), each.other()));
      sentences.add(each.sentence());
    }
    for (TagRule each : rules.tags) {
      formulas.add(each.condition());
      sentences.addAll(
          List.of(each.words(), Objects.requireNonNullElse(each.caution(), each.words())));
    }
    Stream.concat(rules.tables.values().stream(), Stream.of(frame.outputs()))
        .flatMap(List::stream)
        .map(Output::slot)
        .filter(Quantity.class::isInstance)
        .forEach(slot -> formulas.add((Quantity) slot));
    formulas.addAll(rules.thenBy);
    formulas.addAll(rules.results);
    formulas.addAll(rules.kept);
    formulas.addAll(List.of(rules.bound, rules.preferred));
    sentences.addAll(rules.answer);
    sentences.addAll(rules.verdicts);
    sentences.forEach(sentence -> sentence.formulas().forEach(formulas::add));
    return formulas;
  }

  /** The disclaimer ends the first sentence, which must have no condition. */
  private List<Sentence> answer() {
    List<Sentence> answer = new ArrayList<>(rules.answer);
    if (rules.notAQuote) {
      Sentence first = answer.get(0);
      List<String> literals = new ArrayList<>(first.literals());
      literals.add(literals.remove(literals.size() - 1) + " This is an estimate, not a quote.");
      answer.set(
          0, new Sentence(first.condition(), List.copyOf(literals), first.slots(), Gravity.NOTE));
    }
    return List.copyOf(answer);
  }

  private Sentence passedOver() {
    return rules.passedOver != null
        ? rules.passedOver
        : Sentence.of(
            "{}, at {}, ranks higher but is ruled out: {}.",
            Option.NAME,
            frame.objective(),
            Option.WARNINGS);
  }

  private Step requirementsMet() {
    List<Requirement> requirements = rules.requirements;
    Expr met = Formulas.number(requirements.size());
    for (int before = requirements.size() - 1; before >= 0; before--) {
      met = Formulas.when(requirements.get(before).condition(), met, Formulas.number(before));
    }
    return Formulas.step("requirements_met", "requirements met", Units.NUMBER, met);
  }

  private Step penalty() {
    List<Expr> penalties =
        rules.tags.stream()
            .filter(tag -> tag.penalty() > 0)
            .map(
                tag ->
                    Formulas.when(
                        tag.condition(), Formulas.number(tag.penalty()), Formulas.NOTHING))
            .toList();
    return Formulas.step("tag_penalty", "penalty", Units.NUMBER, Formulas.sum(penalties));
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
