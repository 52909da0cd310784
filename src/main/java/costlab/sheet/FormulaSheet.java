package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Sentence;
import costlab.formula.Step;
import costlab.formula.Substitution;
import costlab.formula.Substitution.Naming;
import costlab.formula.Unit;
import costlab.keys.ChoiceType;
import costlab.keys.Key;
import costlab.keys.NumberType;
import costlab.keys.PlainType;
import costlab.keys.Type;
import costlab.ranking.CostModel;
import costlab.ranking.Output;
import costlab.ranking.TagRule;
import costlab.sheet.Chapter.InputOrigin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A loaded sheet, from which Java takes what it needs by the names that are written there. A name
 * that it lacks is an {@link IllegalArgumentException}. Safe to share.
 */
public final class FormulaSheet {
  private final Scope scope;
  private final List<Substitution> changes;

  FormulaSheet(Scope scope, List<Substitution> changes) {
    this.scope = scope;
    this.changes = changes;
  }

  /** A sheet by its path under {@code src/main/sheets}, with no ending: "training/bill". */
  public static FormulaSheet named(String name) {
    return Shelf.BUILT_IN.sheet(name);
  }

  /** The same with some inputs or steps replaced, as by a sum over a list that only Java knows. */
  public FormulaSheet with(Map<String, ? extends Expr> replacements) {
    return with(replacements, Naming::of);
  }

  /**
   * The same, with every other input and step called as {@code naming} says, so that one copy for
   * each item of a list can stand in one worksheet. Ask the copy for the names as they are written.
   */
  public FormulaSheet with(
      Map<String, ? extends Expr> replacements, Function<Quantity, Naming> naming) {
    for (String name : replacements.keySet()) {
      quantity(name);
    }
    List<Substitution> more = new ArrayList<>(changes);
    more.add(Substitution.instead(replacements::get, naming));
    return new FormulaSheet(scope, more);
  }

  /** An input, a step or a shorthand. */
  public Expr formula(String name) {
    if (meaning(name) instanceof Meaning.Formula formula) {
      return formula.expr();
    }
    throw lacks("formula", name);
  }

  public Quantity quantity(String name) {
    if (formula(name) instanceof Quantity quantity) {
      return quantity;
    }
    throw lacks("input or step", name);
  }

  public Step step(String name) {
    if (formula(name) instanceof Step step) {
      return step;
    }
    throw lacks("step", name);
  }

  public Input input(String name) {
    if (formula(name) instanceof Input input) {
      return input;
    }
    throw lacks("input", name);
  }

  public Sentence phrase(String name) {
    if (meaning(name) instanceof Meaning.Phrase phrase) {
      return phrase.sentence();
    }
    throw lacks("phrase", name);
  }

  public List<Sentence> phrases(String... names) {
    return Stream.of(names).map(this::phrase).toList();
  }

  /** A key that is a number. */
  public Key<Double> number(String name) {
    Input input = input(name);
    KeyTerms terms = declaredKey(name).terms();
    return key(name, new NumberType(input.unit(), terms.range(), terms.usual()));
  }

  /** A key that is one of several words. */
  public Key<String> choice(String name) {
    return key(name, new ChoiceType(input(name).choices()));
  }

  /** A key that is yes or no. */
  public Key<Boolean> flag(String name) {
    return key(name, PlainType.FLAG);
  }

  /** Keys of any of the three sorts. */
  public List<Key<?>> keys(String... names) {
    List<Key<?>> keys = new ArrayList<>();
    for (String name : names) {
      Input input = input(name);
      boolean isFlag = input.unit().style() == Unit.Style.TRUTH;
      keys.add(isFlag ? flag(name) : input.choices().isEmpty() ? number(name) : choice(name));
    }
    return List.copyOf(keys);
  }

  public CostModel model() {
    Rules rules = rules();
    if (rules.objective == null) {
      throw lacks("line that says", "minimise or maximise");
    }
    ModelFrame frame =
        new ModelFrame(rules.objective, rules.highestFirst, List.of(), List.of(), List.of());
    return new ModelAssembly(rules, frame).model();
  }

  /** For a sheet that leaves its objective to Java. */
  public CostModel model(ModelFrame frame) {
    return new ModelAssembly(rules(), frame).model();
  }

  public List<TagRule> tags() {
    return List.copyOf(rules().tags);
  }

  /** Those listed under {@code columns of NAME}; plain {@code columns} are those of "ranking". */
  public List<Output> columns(String table) {
    List<Output> columns = rules().tables.get(table);
    if (columns == null) {
      throw lacks("columns of", table);
    }
    return List.copyOf(columns);
  }

  /** This sheet and all that it rests on, written out for readers. */
  public List<Chapter> chapters() {
    return scope.withUsed().stream().map(each -> new ChapterWriter(each).chapter()).toList();
  }

  private <T> Key<T> key(String name, Type<T> type) {
    Declaration.OfInput declared = declaredKey(name);
    return declared.terms().key(input(name), type, declared.statement().onlySentence().text());
  }

  private Declaration.OfInput declaredKey(String name) {
    if (scope.declaration(name) instanceof Declaration.OfInput input
        && input.origin() == InputOrigin.KEY) {
      return input;
    }
    throw lacks("key", name);
  }

  private Meaning meaning(String name) {
    Meaning meaning = scope.find(name);
    if (meaning == null) {
      throw lacks("name", name);
    }
    for (Substitution change : changes) {
      meaning = meaning.under(change);
    }
    return meaning;
  }

  private Rules rules() {
    Rules rules = scope.rules;
    for (Substitution change : changes) {
      rules = rules.under(change);
    }
    return rules;
  }

  private IllegalArgumentException lacks(String sort, String name) {
    return new IllegalArgumentException(scope.sheet + ".sheet has no " + sort + " " + name);
  }
}
