package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Quantity;
import costlab.formula.Section;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.ranking.Mention;
import costlab.ranking.Output;
import costlab.ranking.Requirement;
import costlab.ranking.TagRule;
import costlab.sheet.Statement.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads a statement about ranking or reporting into its sheet's {@link Rules}. */
final class RuleReader {
  static final List<String> OPENINGS =
      List.of(
          "minimise",
          "maximise",
          "search",
          "choose",
          "prefer",
          "then",
          "section",
          "chain",
          "require",
          "tag",
          "results",
          "keep",
          "columns",
          "answer",
          "verdict",
          "mention",
          "passed",
          "no",
          "include");

  private static final List<String> WITH_SENTENCES =
      List.of("require", "tag", "answer", "verdict", "mention", "passed", "no");

  private final Scope scope;
  private final Rules rules;
  private final TermCompiler compiler;
  private final Statement statement;
  private final Tokens tokens;
  private final TermParser parser;

  RuleReader(Scope scope, Statement statement) {
    this.scope = scope;
    this.rules = scope.rules;
    this.compiler = scope.compiler();
    this.statement = statement;
    this.tokens = statement.tokens();
    this.parser = new TermParser(tokens);
  }

  void read() {
    if (!statement.sentences().isEmpty() && !WITH_SENTENCES.contains(tokens.peek(0))) {
      throw statement.sentences().get(0).place().mistake(tokens.peek(0) + " takes no sentence");
    }
    try {
      rule(tokens.word());
    } catch (IllegalArgumentException wrong) {
      throw statement.place().mistake(String.valueOf(wrong.getMessage()));
    }
    tokens.expectEnd();
  }

  private void rule(String opening) {
    switch (opening) {
      case "minimise", "maximise" -> {
        rules.objective = step();
        rules.highestFirst = opening.equals("maximise");
        rules.bound = tokens.accept(",", "at", "best") ? step() : Formulas.UNDEFINED;
      }
      case "search" -> rules.variables.add(new SearchReader(compiler, tokens).variable());
      case "choose" -> rules.choices.add(new SearchReader(compiler, tokens).choice());
      case "prefer" -> rules.preferred = kept("preferred", condition());
      case "then" -> {
        tokens.expect("by");
        rules.thenBy.addAll(quantities());
      }
      case "section" -> section();
      case "chain" -> rules.chain.addAll(steps());
      case "require" ->
          rules.requirements.add(
              new Requirement(
                  (Quantity) compiler.condition(named()),
                  tokens.accept(",", "missed", "by")
                      ? compiler.formula(parser.formula())
                      : Formulas.UNDEFINED,
                  compiler.plainSentence(statement.onlySentence())));
      case "tag" -> tag();
      case "results" -> rules.results.addAll(quantities());
      case "keep" -> keep();
      case "columns" -> columns();
      case "answer" -> answer();
      case "verdict" ->
          statement.sentences().forEach(word -> rules.verdicts.add(compiler.sentence(word)));
      case "mention" -> mention();
      case "passed" -> {
        tokens.expect("over");
        rules.passedOver = compiler.sentence(statement.onlySentence());
      }
      case "no" -> {
        tokens.expect("answer");
        rules.noAnswer = statement.onlySentence().text();
      }
      default -> include();
    }
  }

  private void section() {
    String id = tokens.word();
    String title = tokens.text();
    tokens.expect("shows");
    List<Step> goals = steps();
    Expr shownWhen = tokens.accept("if") ? condition() : Formulas.ALWAYS;
    rules.sections.add(new Section(id, title, shownWhen, List.copyOf(goals)));
  }

  private void tag() {
    String id = tokens.word();
    Sentence words = compiler.plainSentence(new Passage(statement.place(), tokens.text()));
    tokens.expect("if");
    Quantity condition = kept("tag_" + id.replace('-', '_'), condition());
    TagRule tag = weighed(new TagRule(id, condition, words, statement.onlySentence().text(), 0));
    if (tokens.accept(",", "caution")) {
      String caution = tokens.enclosed("\"");
      tag =
          tag.withCaution(
              caution.isEmpty()
                  ? words
                  : compiler.plainSentence(new Passage(statement.place(), caution)));
    }
    rules.tags.add(tag);
  }

  private TagRule weighed(TagRule tag) {
    if (tokens.accept(",", "second", "choice")) {
      return tag.withPenalty(TagRule.SECOND_CHOICE);
    } else if (tokens.accept(",", "passed", "over")) {
      return tag.withPenalty(TagRule.PASSED_OVER);
    } else if (tokens.accept(",", "firmly", "passed", "over")) {
      return tag.withPenalty(2 * TagRule.PASSED_OVER);
    } else if (tokens.accept(",", "last", "resort")) {
      return tag.withPenalty(4 * TagRule.PASSED_OVER);
    } else if (tokens.accept(",", "no", "penalty")) {
      return tag.withPenalty(0);
    }
    return tokens.accept(",", "minor") ? tag.asMinor() : tag;
  }

  private void keep() {
    do {
      Term.Name name = parser.name();
      if (scope.find(name.name()) instanceof Meaning.Phrase phrase) {
        rules.kept.addAll(phrase.sentence().formulas().toList());
      } else {
        rules.kept.add(compiler.formula(name));
      }
    } while (tokens.accept(","));
  }

  private void columns() {
    List<Output> columns = rules.columns(tokens.accept("of") ? tokens.word() : Rules.RANKING);
    do {
      Slot slot = compiler.slot(parser.name());
      String heading = tokens.enclosed("\"");
      Output column =
          slot instanceof Quantity quantity
              ? Output.shown(quantity, heading)
              : Output.shown((Slot.Label) slot, heading);
      columns.add(tokens.accept("as") ? column.named(tokens.word()) : column);
    } while (tokens.accept(","));
  }

  private void answer() {
    if (tokens.accept(",", "not", "a", "quote")) {
      if (!rules.answer.isEmpty()
          || statement.sentences().isEmpty()
          || WrittenSentence.of(statement.sentences().get(0)).condition() != null) {
        throw statement.place().mistake("\"not a quote\" needs a first sentence with no condition");
      }
      rules.notAQuote = true;
    }
    for (Passage sentence : statement.sentences()) {
      rules.answer.add(compiler.sentence(sentence));
    }
  }

  private void mention() {
    tokens.expect("if");
    Expr headline = condition();
    tokens.expect(",", "on", "the", "best", "row", "where");
    Expr other = condition();
    for (Passage sentence : statement.sentences()) {
      rules.mentions.add(new Mention(headline, other, compiler.sentence(sentence)));
    }
  }

  private void include() {
    String sort = tokens.word();
    List<String> ids = tokens.peek(0).equals("from") ? List.of() : tokens.words();
    tokens.expect("from");
    String sheet = tokens.word();
    Rules from = sheet.equals(scope.sheet) ? null : scope.rulesOf(sheet);
    if (from == null) {
      throw statement.place().mistake("this sheet does not use " + sheet);
    }
    switch (sort) {
      case "tags" -> {
        List<TagRule> tags = chosen(from.tags, ids, TagRule::id);
        for (TagRule tag : tags) {
          rules.tags.add(tags.size() == 1 ? weighed(tag) : tag);
        }
      }
      case "sections" -> {
        Expr also = tokens.accept("if") ? condition() : null;
        for (Section each : chosen(from.sections, ids, Section::id)) {
          rules.sections.add(also == null ? each : each.when(also.and(each.shownWhen())));
        }
      }
      case "requirements" ->
          rules.requirements.addAll(
              chosen(from.requirements, ids, each -> each.condition().name()));
      case "columns" ->
          rules
              .columns(Rules.RANKING)
              .addAll(chosen(from.tables.getOrDefault(Rules.RANKING, List.of()), ids, Output::id));
      case "choices" -> rules.choices.addAll(from.choices);
      case "ranking" -> rules.rankAs(from);
      case "answer" -> {
        rules.answer.addAll(from.answer);
        rules.verdicts.addAll(from.verdicts);
        rules.mentions.addAll(from.mentions);
        rules.passedOver = from.passedOver == null ? rules.passedOver : from.passedOver;
      }
      default ->
          throw statement
              .place()
              .mistake(
                  "include tags, sections, requirements, columns, choices, ranking or answer, not "
                      + sort);
    }
  }

  /** Those with these ids, in the order asked for; all where no id is given. */
  private <T> List<T> chosen(List<T> all, List<String> ids, Function<T, String> idOf) {
    List<String> known = new ArrayList<>();
    for (T each : all) {
      known.add(idOf.apply(each));
    }
    List<T> chosen = new ArrayList<>();
    for (String id : ids) {
      if (!known.contains(id)) {
        throw statement.place().mistake("that sheet has no " + id);
      }
      chosen.add(all.get(known.indexOf(id)));
    }
    return ids.isEmpty() ? all : chosen;
  }

  private Expr condition() {
    return compiler.condition(parser.formula());
  }

  /** A condition that is asked of every row, as a step so that its value is kept. */
  static Quantity kept(String name, Expr condition) {
    return condition instanceof Quantity quantity
        ? quantity
        : Formulas.condition(name, name.replace('_', ' '), condition);
  }

  /** The name of an input or a step. */
  private Term.Name named() {
    Term.Name name = parser.name();
    compiler.quantity(name);
    return name;
  }

  private Step step() {
    Term.Name name = parser.name();
    if (compiler.quantity(name) instanceof Step step) {
      return step;
    }
    throw name.place().mistake(name.name() + " is an input, but this needs a step");
  }

  private List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    do {
      steps.add(step());
    } while (tokens.accept(","));
    return steps;
  }

  private List<Quantity> quantities() {
    List<Quantity> quantities = new ArrayList<>();
    do {
      quantities.add(compiler.quantity(parser.name()));
    } while (tokens.accept(","));
    return quantities;
  }
}
