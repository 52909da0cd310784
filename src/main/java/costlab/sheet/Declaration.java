package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Step;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.sheet.Chapter.InputOrigin;
import costlab.sheet.Statement.Passage;
import java.util.ArrayList;
import java.util.List;

/** A statement that gives a name its meaning. The names in it are looked up only when asked. */
sealed interface Declaration {
  Statement statement();

  String name();

  Meaning meaning(Scope scope);

  /** The place of its entry among a kind's formulas, as the fragment of an address. */
  default String anchor() {
    return statement().place().sheet().replace('/', '-') + "-" + name();
  }

  /** What the statement declares: nothing where it is a rule of the ranking. */
  static List<Declaration> of(Statement statement, Tokens tokens) {
    String first = tokens.peek(0);
    if (RuleReader.OPENINGS.contains(first)) {
      return List.of();
    }
    tokens.word();
    return switch (first) {
      case "key" -> List.of(OfInput.of(statement, InputOrigin.KEY, tokens));
      case "catalog" -> List.of(OfInput.of(statement, InputOrigin.CATALOG, tokens));
      case "fitted" -> List.of(OfInput.of(statement, InputOrigin.FITTED, tokens));
      case "given" -> List.of(OfInput.of(statement, InputOrigin.GIVEN, tokens));
      case "phrase" -> List.of(new OfPhrase(statement, tokens.word()));
      case "label" -> List.of(new OfLabel(statement, "row." + tokens.word()));
      case "unit" -> OfUnit.of(statement, tokens);
      default -> List.of(formula(statement, first, tokens));
    };
  }

  private static Declaration formula(Statement statement, String name, Tokens tokens) {
    String words = tokens.enclosed("\"");
    String unit = words.isEmpty() ? "" : tokens.enclosed("[");
    List<String> blanks =
        words.isEmpty() && tokens.peek(0).equals("(") ? tokens.bracketedWords() : List.of();
    tokens.expect("=");
    Term formula = new TermParser(tokens).formula();
    return words.isEmpty()
        ? new OfShorthand(statement, name, blanks, formula)
        : new OfStep(statement, name, words, unit, formula);
  }

  /** A line of arithmetic, or a condition, with words for readers. */
  record OfStep(Statement statement, String name, String words, String unit, Term formula)
      implements Declaration {
    @Override
    public Meaning meaning(Scope scope) {
      TermCompiler compiler = scope.compiler();
      Expr expr = compiler.formula(formula);
      List<Sentence> notes = new ArrayList<>();
      for (Passage note : statement.sentences()) {
        notes.add(compiler.plainSentence(note));
      }
      boolean isCondition = unit.isEmpty() && TermCompiler.isCondition(expr);
      Unit itsUnit = isCondition ? Units.TRUTH : compiler.unit(statement.place(), unit);
      return new Meaning.Formula(
          new Step(name, words, itsUnit, expr, List.copyOf(notes), anchor()));
    }
  }

  /** A formula with no words, which is written out wherever it is used. */
  record OfShorthand(Statement statement, String name, List<String> blanks, Term formula)
      implements Declaration {
    @Override
    public Meaning meaning(Scope scope) {
      if (blanks.isEmpty()) {
        return new Meaning.Formula(scope.compiler().formula(formula));
      }
      return new Meaning.Template(blanks.size(), values -> scope.fill(this, values));
    }
  }

  /** A value from outside the sheets. */
  record OfInput(
      Statement statement,
      InputOrigin origin,
      String name,
      String words,
      String unit,
      List<String> choices,
      KeyTerms terms)
      implements Declaration {
    static OfInput of(Statement statement, InputOrigin origin, Tokens tokens) {
      String name = tokens.word();
      String words = tokens.text();
      String unit = tokens.enclosed("[");
      List<String> choices = tokens.accept("one", "of") ? tokens.bracketedWords() : List.of();
      if (origin == InputOrigin.KEY && statement.sentences().size() != 1) {
        throw statement.place().mistake("a key needs one line of help, starting with >");
      }
      KeyTerms terms = origin == InputOrigin.KEY ? KeyTerms.of(tokens) : KeyTerms.NONE;
      return new OfInput(statement, origin, name, words, unit, choices, terms);
    }

    @Override
    public Meaning meaning(Scope scope) {
      return new Meaning.Formula(
          new Input(name, words, scope.compiler().unit(statement.place(), unit), choices));
    }
  }

  /** Words that several sentences share, or that Java asks for. */
  record OfPhrase(Statement statement, String name) implements Declaration {
    @Override
    public Meaning meaning(Scope scope) {
      return new Meaning.Phrase(scope.compiler().sentence(statement.onlySentence()));
    }
  }

  /** A word that a kind's rows carry, beyond those of every row. */
  record OfLabel(Statement statement, String name) implements Declaration {
    @Override
    public Meaning meaning(Scope scope) {
      return new Meaning.RowLabel(new Slot.Label(name.substring("row.".length())));
    }
  }

  /** One of a unit's names. With nothing that it equals, the unit converts to no other. */
  record OfUnit(Statement statement, String name, String words, String equals, boolean large)
      implements Declaration {
    static List<Declaration> of(Statement statement, Tokens tokens) {
      String words = tokens.enclosed("[");
      String equals = tokens.accept("=") ? tokens.enclosed("[") : "";
      boolean large = tokens.accept(",", "large");
      List<Declaration> names = new ArrayList<>();
      for (String form : words.split(",", -1)) {
        names.add(new OfUnit(statement, "[" + form.strip() + "]", words, equals, large));
      }
      return names;
    }

    @Override
    public Meaning meaning(Scope scope) {
      Unit named = TermCompiler.called(Units.NUMBER, words);
      Unit unit =
          equals.isEmpty()
              ? Unit.base(named.singular(), named.plural())
              : TermCompiler.called(scope.compiler().unit(statement.place(), equals), words);
      return new Meaning.UnitName(large ? unit.styled(Unit.Style.LARGE) : unit);
    }
  }
}
