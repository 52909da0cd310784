package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Units;
import costlab.ranking.Search;
import java.util.List;

/**
 * Reads what follows {@code search} or {@code choose}. Its formulas become steps, so that their
 * values are kept.
 */
final class SearchReader {
  private final TermCompiler compiler;
  private final Tokens tokens;
  private final TermParser parser;

  SearchReader(TermCompiler compiler, Tokens tokens) {
    this.compiler = compiler;
    this.tokens = tokens;
    this.parser = new TermParser(tokens);
  }

  Search.Variable variable() {
    Term.Name name = parser.name();
    if (tokens.accept("among")) {
      return among(compiler.choice(name));
    }
    if (!(compiler.quantity(name) instanceof Input input)) {
      throw name.place().mistake("only an input can be searched");
    }
    tokens.expect("from");
    Expr first = valueOf(input, "first");
    tokens.expect("then");
    Expr next = valueOf(input, "next");
    tokens.expect("until");
    Expr done = RuleReader.kept("last_" + input.name(), compiler.condition(parser.formula()));
    Expr bound =
        tokens.accept(",", "at", "best") ? compiler.formula(parser.formula()) : Formulas.UNDEFINED;
    return new Search.Variable(input, first, next, done, bound);
  }

  Search.Choice choice() {
    Term.Name name = parser.name();
    if (!(compiler.quantity(name) instanceof Input input)) {
      throw name.place().mistake("only an input can be chosen");
    }
    if (tokens.accept("as")) {
      return new Search.Choice(input, valueOf(input, "chosen"));
    }
    tokens.expect("among", "(");
    Expr rule = firstThatHolds(input);
    tokens.expect(")");
    if (tokens.accept("unless")) {
      rule = statedFor(input).orElse(rule);
    }
    return new Search.Choice(
        input, Formulas.step("chosen_" + input.name(), input.words(), Units.NUMBER, rule));
  }

  /** "a if C, b if D, c". */
  private Expr firstThatHolds(Input input) {
    Expr word = Formulas.number(input.valueOf(tokens.word()));
    if (!tokens.accept("if")) {
      return word;
    }
    Expr condition = compiler.condition(parser.formula());
    tokens.expect(",");
    return Formulas.when(condition, word, firstThatHolds(input));
  }

  private Input statedFor(Input input) {
    Input stated = compiler.choice(parser.name());
    if (!stated.choices().equals(input.choices())) {
      throw tokens
          .place()
          .mistake(stated.name() + " and " + input.name() + " must have the same choices");
    }
    return stated;
  }

  private Expr valueOf(Input input, String which) {
    return Formulas.step(
        which + "_" + input.name(),
        input.words(),
        input.unit(),
        compiler.formula(parser.formula()));
  }

  /** Takes the words in turn or, where a key states one, that alone. */
  private Search.Variable among(Input input) {
    List<String> choices = tokens.bracketedWords();
    Expr first = Formulas.number(input.valueOf(choices.get(0)));
    Expr next = Formulas.UNDEFINED;
    for (int i = 1; i < choices.size(); i++) {
      Expr following = Formulas.number(input.valueOf(choices.get(i)));
      next = Formulas.when(input.is(choices.get(i - 1)), following, next);
    }
    Expr done = input.is(choices.get(choices.size() - 1));
    if (tokens.accept("unless")) {
      Input stated = statedFor(input);
      first = stated.orElse(first);
      done = Formulas.known(stated).or(done);
    }
    return new Search.Variable(
        input,
        Formulas.step("first_" + input.name(), input.words(), Units.NUMBER, first),
        Formulas.step("next_" + input.name(), input.words(), Units.NUMBER, next),
        RuleReader.kept("last_" + input.name(), done));
  }
}
