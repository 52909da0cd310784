package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Units;
import costlab.ranking.Search;
import java.util.List;

/** Reads what follows {@code search}. Its formulas become steps, so that their values are kept. */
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
    return new Search.Variable(
        input,
        first,
        next,
        RuleReader.kept("last_" + input.name(), compiler.condition(parser.formula())));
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
      Input stated = compiler.choice(parser.name());
      if (!stated.choices().equals(input.choices())) {
        throw tokens
            .place()
            .mistake(stated.name() + " and " + input.name() + " must have the same choices");
      }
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
