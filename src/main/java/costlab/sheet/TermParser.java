package costlab.sheet;

import costlab.sheet.SheetMistake.SheetLine;
import costlab.sheet.Term.Sign;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a formula, and stops at the first token that cannot carry it on. */
final class TermParser {
  private static final Sign[] SIGNS = Sign.values();

  private final Tokens tokens;

  TermParser(Tokens tokens) {
    this.tokens = tokens;
  }

  Term formula() {
    SheetLine place = tokens.place();
    Term term = infix(0);
    return tokens.accept("with") ? new Term.With(place, term, bindings()) : term;
  }

  /** "a = x, b = y". */
  List<Term.Binding> bindings() {
    List<Term.Binding> bindings = new ArrayList<>();
    do {
      Term.Name replaced = name();
      tokens.expect("=");
      bindings.add(new Term.Binding(replaced, infix(0)));
    } while (tokens.accept(","));
    return bindings;
  }

  Term.Name name() {
    return new Term.Name(tokens.place(), tokens.word());
  }

  private Term infix(int weakest) {
    Term left = operand();
    while (true) {
      SheetLine place = tokens.place();
      Sign sign = nextSign();
      if (sign == null || sign.level < weakest) {
        return left;
      }
      tokens.expect(sign.written);
      int tighter = sign == Sign.OTHERWISE ? sign.level : sign.level + 1;
      left = new Term.Infix(place, sign, left, infix(tighter));
    }
  }

  private @Nullable Sign nextSign() {
    String token = tokens.peek(0);
    for (Sign sign : SIGNS) {
      if (sign.written.equals(token)) {
        return sign;
      }
    }
    return null;
  }

  private Term operand() {
    SheetLine place = tokens.place();
    if (tokens.atNumber()) {
      boolean isShare = tokens.peek(0).endsWith("%");
      return new Term.Literal(place, tokens.number(), isShare ? "%" : tokens.enclosed("["));
    }
    if (tokens.accept("(")) {
      Term inner = formula();
      tokens.expect(")");
      return inner;
    }
    if (tokens.accept("not")) {
      return new Term.Not(place, infix(Sign.EQUAL.level));
    }
    if (tokens.accept("if")) {
      Term condition = formula();
      tokens.expect("then");
      Term then = formula();
      tokens.expect("else");
      return new Term.If(place, condition, then, formula());
    }
    if (tokens.accept("match")) {
      return match(place);
    }
    Term.Name name = name();
    if (tokens.accept("is", "one", "of")) {
      return new Term.Is(place, name, tokens.bracketedWords());
    }
    if (tokens.accept("is")) {
      return new Term.Is(place, name, List.of(tokens.word()));
    }
    if (!tokens.accept("(")) {
      return name;
    }
    List<Term> arguments = new ArrayList<>();
    do {
      arguments.add(formula());
    } while (tokens.accept(","));
    tokens.expect(")");
    return new Term.Call(place, name.name(), arguments);
  }

  private Term match(SheetLine place) {
    Term subject = name();
    List<Term.Arm> arms = new ArrayList<>();
    do {
      SheetLine at = tokens.place();
      List<String> choices = tokens.words();
      tokens.expect("->");
      arms.add(new Term.Arm(at, choices, formula()));
    } while (atArm());
    return new Term.Match(place, subject, arms);
  }

  private boolean atArm() {
    int ahead = 1;
    while (tokens.peek(ahead).equals(",")) {
      ahead += 2;
    }
    return tokens.peek(ahead).equals("->");
  }
}
