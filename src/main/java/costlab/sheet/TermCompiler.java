package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Formulas;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Slot;
import costlab.formula.Substitution;
import costlab.formula.Unit;
import costlab.formula.Units;
import costlab.sheet.SheetMistake.SheetLine;
import costlab.sheet.Statement.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns what a sheet writes into formulas, units and sentences, by looking its names up. */
final class TermCompiler {
  private final Scope scope;

  /** What fills the blanks of the shorthand in hand. */
  private final Map<String, Expr> blanks;

  TermCompiler(Scope scope, Map<String, Expr> blanks) {
    this.scope = scope;
    this.blanks = blanks;
  }

  Expr formula(Term term) {
    try {
      return compile(term);
    } catch (IllegalArgumentException wrong) {
      throw term.place().mistake(String.valueOf(wrong.getMessage()));
    }
  }

  Expr condition(Term term) {
    Expr condition = formula(term);
    if (!isCondition(condition)) {
      throw term.place().mistake("this must be a condition, which is yes or no");
    }
    return condition;
  }

  static boolean isCondition(Expr expr) {
    return expr.dimension().powers().equals(Units.TRUTH.dimension().powers());
  }

  /** An input or a step. */
  Quantity quantity(Term.Name name) {
    if (formula(name) instanceof Quantity quantity) {
      return quantity;
    }
    throw name.place().mistake(name.name() + " has no words; make it a step, or name one");
  }

  Slot slot(Term.Name name) {
    return meaning(name) instanceof Meaning.RowLabel row ? row.label() : quantity(name);
  }

  Input choice(Term subject) {
    if (formula(subject) instanceof Input input && !input.choices().isEmpty()) {
      return input;
    }
    throw subject.place().mistake("this must be an input that is one of several words");
  }

  /** "USD/GPU-hour", "large requests" or "FLOPs/token as FLOPs"; empty for a plain number. */
  Unit unit(SheetLine place, String written) {
    if (scope.find("[" + written + "]") instanceof Meaning.UnitName named) {
      return named.unit();
    }
    int as = (written + " ").indexOf(" as ");
    int stroke = written.lastIndexOf('/');
    int hyphen = written.lastIndexOf('-');
    if (as > 0) {
      return called(unit(place, written.substring(0, as)), written.substring(as + 3));
    } else if (written.startsWith("large ")) {
      return unit(place, written.substring("large ".length())).styled(Unit.Style.LARGE);
    } else if (stroke > 0 || hyphen > 0) {
      int sign = stroke > 0 ? stroke : hyphen;
      Unit left = unit(place, written.substring(0, sign));
      Unit right = unit(place, written.substring(sign + 1));
      return stroke > 0 ? left.per(right) : left.times(right);
    } else if (written.isEmpty()) {
      return Units.NUMBER;
    }
    throw place.mistake("unknown unit [" + written + "]");
  }

  /** By the words "one, many", or one word for both. */
  static Unit called(Unit unit, String words) {
    String[] forms = words.split(",", -1);
    return unit.called(forms[0].strip(), forms[forms.length - 1].strip());
  }

  Sentence sentence(Passage passage) {
    WrittenSentence written = WrittenSentence.of(passage);
    List<String> literals = new ArrayList<>();
    List<Slot> slots = new ArrayList<>();
    String open = written.literals().get(0);
    for (int i = 0; i < written.slots().size(); i++) {
      Term.Name name = written.slots().get(i);
      Sentence part =
          meaning(name) instanceof Meaning.Phrase phrase
              ? phrase.sentence()
              : Sentence.of("{}", slot(name));
      literals.add(open + part.literals().get(0));
      literals.addAll(part.literals().subList(1, part.literals().size()));
      slots.addAll(part.slots());
      open = literals.remove(literals.size() - 1) + written.literals().get(i + 1);
    }
    literals.add(open);
    return new Sentence(
        written.condition() == null ? Formulas.ALWAYS : condition(written.condition()),
        List.copyOf(literals),
        List.copyOf(slots),
        written.gravity());
  }

  /** One that is printed as plain text, where a provider would lose its tie. */
  Sentence plainSentence(Passage passage) {
    Sentence sentence = sentence(passage);
    for (Slot slot : sentence.slots()) {
      if (slot instanceof Slot.Label label) {
        throw passage.place().mistake("only an answer may name row." + label.name());
      }
    }
    return sentence;
  }

  private Meaning meaning(Term.Name name) {
    try {
      Meaning meaning = scope.find(name.name());
      if (meaning == null) {
        throw name.place().mistake("unknown name " + name.name());
      }
      return meaning;
    } catch (IllegalArgumentException wrong) {
      throw name.place().mistake(String.valueOf(wrong.getMessage()));
    }
  }

  private Expr compile(Term term) {
    if (term instanceof Term.Name name) {
      Expr blank = blanks.get(name.name());
      if (blank != null) {
        return blank;
      } else if (meaning(name) instanceof Meaning.Formula formula) {
        return formula.expr();
      }
      throw name.place().mistake(name.name() + " is not a value");
    } else if (term instanceof Term.Literal amount) {
      return amount.value() == 0 && amount.unit().isEmpty()
          ? Formulas.NOTHING
          : Formulas.constant(amount.value(), unit(amount.place(), amount.unit()));
    } else if (term instanceof Term.Infix infix) {
      return infix(infix.sign(), formula(infix.left()), formula(infix.right()));
    } else if (term instanceof Term.Not not) {
      return Formulas.not(condition(not.condition()));
    } else if (term instanceof Term.Is is) {
      return isAny(choice(is.subject()), is.choices());
    } else if (term instanceof Term.If choice) {
      return Formulas.when(
          condition(choice.condition()), formula(choice.then()), formula(choice.otherwise()));
    } else if (term instanceof Term.Match match) {
      return match(match);
    }
    return term instanceof Term.With with ? with(with) : call((Term.Call) term);
  }

  private static Expr infix(Term.Sign sign, Expr left, Expr right) {
    return switch (sign) {
      case OTHERWISE -> left.orElse(right);
      case OR -> left.or(right);
      case AND -> left.and(right);
      case BELOW -> left.below(right);
      case AT_MOST -> left.atMost(right);
      case ABOVE -> left.above(right);
      case AT_LEAST -> left.atLeast(right);
      case EQUAL -> left.equalTo(right);
      case PLUS -> left.plus(right);
      case MINUS -> left.minus(right);
      case TIMES -> left.times(right);
      case OVER -> left.over(right);
      case POWER -> left.toThe(right);
    };
  }

  private static Expr isAny(Input subject, List<String> choices) {
    Expr any = subject.is(choices.get(0));
    for (String choice : choices.subList(1, choices.size())) {
      any = any.or(subject.is(choice));
    }
    return any;
  }

  private Expr match(Term.Match match) {
    Input subject = choice(match.subject());
    List<String> left = new ArrayList<>(subject.choices());
    for (Term.Arm arm : match.arms()) {
      for (String choice : arm.choices()) {
        if (!left.remove(choice)) {
          throw arm.place()
              .mistake(
                  subject.choices().contains(choice)
                      ? choice + " is matched twice"
                      : subject.name() + " has no choice " + choice);
        }
      }
    }
    if (!left.isEmpty()) {
      throw match.place().mistake("this match leaves out " + String.join(", ", left));
    }
    Expr result = formula(match.arms().get(match.arms().size() - 1).result());
    for (int i = match.arms().size() - 2; i >= 0; i--) {
      Term.Arm arm = match.arms().get(i);
      result = Formulas.when(isAny(subject, arm.choices()), formula(arm.result()), result);
    }
    return result;
  }

  private Expr with(Term.With with) {
    Map<String, Expr> replacements = new HashMap<>();
    List<String> idle = new ArrayList<>();
    for (Term.Binding binding : with.bindings()) {
      String name = quantity(binding.replaced()).name();
      replacements.put(name, formula(binding.replacement()));
      idle.add(name);
    }
    Expr result =
        Substitution.inline(
                name -> {
                  idle.remove(name);
                  return replacements.get(name);
                })
            .apply(formula(with.formula()));
    if (!idle.isEmpty()) {
      throw with.place().mistake(idle.get(0) + " has no bearing on this formula");
    }
    return result;
  }

  private Expr call(Term.Call call) {
    List<Expr> values = new ArrayList<>();
    for (Term argument : call.arguments()) {
      values.add(formula(argument));
    }
    return switch (call.function()) {
      case "min" -> Formulas.min(exactly(2, call, values).get(0), values.get(1));
      case "max" -> Formulas.max(exactly(2, call, values).get(0), values.get(1));
      case "round_up" -> Formulas.ceil(exactly(1, call, values).get(0));
      case "round_down" -> Formulas.floor(exactly(1, call, values).get(0));
      case "square_root" -> Formulas.squareRoot(exactly(1, call, values).get(0));
      case "count" -> Formulas.countOf(exactly(1, call, values).get(0));
      case "known" -> Formulas.known(exactly(1, call, values).get(0));
      default -> {
        if (meaning(new Term.Name(call.place(), call.function()))
            instanceof Meaning.Template template) {
          yield template.filled().apply(exactly(template.blanks(), call, values));
        }
        throw call.place().mistake(call.function() + " takes no values");
      }
    };
  }

  private static List<Expr> exactly(int count, Term.Call call, List<Expr> values) {
    if (values.size() != count) {
      throw call.place().mistake(call.function() + " takes " + count + ", not " + values.size());
    }
    return values;
  }
}
