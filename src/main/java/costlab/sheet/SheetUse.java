package costlab.sheet;

import costlab.formula.Expr;
import costlab.formula.Substitution;
import costlab.formula.Substitution.Naming;
import costlab.sheet.SheetMistake.SheetLine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One sheet's use of another: {@code use billing [as low ", low end"] [with a = b]}. */
final class SheetUse {
  /** Stays at the end of a copy's name, as results have it: cost_usd, cost_low_usd. */
  private static final String MONEY = "_usd";

  final SheetLine place;
  final Scope used;

  /** Empty where the used sheet's steps keep their names. */
  private final String suffix;

  private final Map<String, Term.Binding> bindings = new LinkedHashMap<>();
  private final Scope user;
  private final Substitution substitution;

  SheetUse(Scope user, Scope used, Tokens tokens) {
    this.place = tokens.place();
    this.user = user;
    this.used = used;
    suffix = tokens.accept("as") ? "_" + tokens.word() : "";
    String words = suffix.isEmpty() ? "" : tokens.text();
    if (!suffix.isEmpty() || !tokens.atEnd()) {
      tokens.expect("with");
      for (Term.Binding binding : new TermParser(tokens).bindings()) {
        bindings.put(used.compiler().quantity(binding.replaced()).name(), binding);
      }
    }
    substitution =
        suffix.isEmpty()
            ? Substitution.instead(this::replacement, Naming::of)
            : Substitution.beside(
                this::replacement,
                step -> new Naming(suffixed(step.name()), step.words() + words, step.unit()));
  }

  List<Term.Binding> bindings() {
    return List.copyOf(bindings.values());
  }

  /** Finds a wrong replacement even where nothing asks for it. */
  void check() {
    for (Term.Binding binding : bindings.values()) {
      try {
        substitution.apply(used.compiler().quantity(binding.replaced()));
      } catch (IllegalArgumentException wrong) {
        throw binding.replaced().place().mistake(String.valueOf(wrong.getMessage()));
      }
    }
  }

  /** What a name of the using sheet means by way of this use. One that is replaced is gone. */
  @Nullable Meaning find(String name) {
    if (suffix.isEmpty()) {
      Meaning meaning = bindings.containsKey(name) ? null : used.find(name);
      return meaning == null || bindings.isEmpty() ? meaning : meaning.under(substitution);
    }
    String ending = name.endsWith(suffix + MONEY) ? MONEY : "";
    if (!name.endsWith(suffix + ending)) {
      return null;
    }
    String original = name.substring(0, name.length() - (suffix + ending).length()) + ending;
    Meaning meaning = bindings.containsKey(original) ? null : used.find(original);
    Meaning copy = meaning instanceof Meaning.Formula ? meaning.under(substitution) : null;
    return Objects.equals(copy, meaning) ? null : copy;
  }

  /** The rules of a sheet that is reached by way of this use, under its inputs. */
  @Nullable Rules rulesOf(String sheet) {
    Rules rules = suffix.isEmpty() ? used.rulesOf(sheet) : null;
    return rules == null || bindings.isEmpty() ? rules : rules.under(substitution);
  }

  private @Nullable Expr replacement(String name) {
    Term.Binding binding = bindings.get(name);
    return binding == null ? null : user.compiler().formula(binding.replacement());
  }

  private String suffixed(String name) {
    return name.endsWith(MONEY)
        ? name.substring(0, name.length() - MONEY.length()) + suffix + MONEY
        : name + suffix;
  }
}
