package costlab.formula;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Formulas under other inputs. Some quantities are replaced, and what rests on them is copied. A
 * copy keeps its step's anchor, so it still leads to the one formula that was written.
 */
public final class Substitution {
  /** What a quantity is called. */
  public record Naming(String name, String words, Unit unit) {
    public static Naming of(Quantity quantity) {
      return new Naming(quantity.name(), quantity.words(), quantity.unit());
    }
  }

  private enum Mode {
    INSTEAD,
    BESIDE,
    INLINE
  }

  private final Mode mode;
  private final Function<String, @Nullable Expr> replacements;
  private final Function<Quantity, Naming> naming;
  private final IdentityHashMap<Quantity, Expr> copies = new IdentityHashMap<>();

  private Substitution(
      Mode mode, Function<String, @Nullable Expr> replacements, Function<Quantity, Naming> naming) {
    this.mode = mode;
    this.replacements = replacements;
    this.naming = naming;
  }

  /**
   * Copies that stand in place of the originals, notes and all.
   *
   * @param replacements by a quantity's name; null for one that stays
   * @param naming asked of every input and step that is not replaced
   */
  public static Substitution instead(
      Function<String, @Nullable Expr> replacements, Function<Quantity, Naming> naming) {
    return new Substitution(Mode.INSTEAD, replacements, naming);
  }

  /** Copies that stand beside the originals, so they are named anew and repeat no note. */
  public static Substitution beside(
      Function<String, @Nullable Expr> replacements, Function<Quantity, Naming> naming) {
    return new Substitution(Mode.BESIDE, replacements, naming);
  }

  /** Makes no step: one that would change is written out where it is used. */
  public static Substitution inline(Function<String, @Nullable Expr> replacements) {
    return new Substitution(Mode.INLINE, replacements, Naming::of);
  }

  /** The very same formula where nothing in it changes. */
  public synchronized Expr apply(Expr expr) {
    if (expr instanceof Operation operation) {
      Expr[] operands = new Expr[operation.operands().size()];
      boolean changed = false;
      for (int i = 0; i < operands.length; i++) {
        operands[i] = apply(operation.operand(i));
        changed |= differs(operands[i], operation.operand(i));
      }
      // A replacement has the dimension of what it replaces, so the units need no second check.
      return changed
          ? new Operation(operation.operator(), List.of(operands), operation.dimension())
          : operation;
    }
    if (!(expr instanceof Quantity quantity)) {
      return expr;
    }
    Expr copy = copies.get(quantity);
    if (copy == null) {
      copy = copy(quantity);
      copies.put(quantity, copy);
    }
    return copy;
  }

  public Sentence apply(Sentence sentence) {
    Expr condition = apply(sentence.condition());
    boolean changed = differs(condition, sentence.condition());
    List<Slot> slots = new ArrayList<>();
    for (Slot slot : sentence.slots()) {
      Slot copy = slot(slot);
      changed |= differs(copy, slot);
      slots.add(copy);
    }
    return changed
        ? new Sentence(condition, sentence.literals(), List.copyOf(slots), sentence.gravity())
        : sentence;
  }

  public Slot slot(Slot slot) {
    return slot instanceof Quantity quantity ? quantity(quantity) : slot;
  }

  /** For one that is shown by name, and so cannot become a bare formula. */
  public Quantity quantity(Quantity quantity) {
    if (apply(quantity) instanceof Quantity copy) {
      return copy;
    }
    throw new IllegalArgumentException(quantity.name() + " is shown, so replace it with a name");
  }

  public Step step(Step step) {
    if (apply(step) instanceof Step copy) {
      return copy;
    }
    throw new IllegalArgumentException(step.name() + " is worked, so replace it with a step");
  }

  private Expr copy(Quantity quantity) {
    Expr replacement = replacements.apply(quantity.name());
    if (replacement != null) {
      quantity.dimension().sharedWith(replacement.dimension());
      return replacement;
    }
    if (quantity instanceof Input input) {
      Naming to = mode == Mode.INSTEAD ? naming.apply(input) : Naming.of(input);
      return renames(to, input)
          ? new Input(to.name(), to.words(), to.unit(), input.choices())
          : input;
    }
    Step step = (Step) quantity;
    Expr formula = apply(step.formula());
    boolean changed = differs(formula, step.formula());
    if (mode != Mode.INSTEAD && !changed) {
      return step;
    }
    if (mode == Mode.INLINE) {
      return formula;
    }
    List<Sentence> notes = new ArrayList<>();
    if (mode == Mode.INSTEAD) {
      for (Sentence note : step.notes()) {
        Sentence copy = apply(note);
        changed |= differs(copy, note);
        notes.add(copy);
      }
    }
    Naming to = naming.apply(step);
    return changed || renames(to, step)
        ? new Step(to.name(), to.words(), to.unit(), formula, List.copyOf(notes), step.anchor())
        : step;
  }

  private static boolean renames(Naming to, Quantity from) {
    return !to.name().equals(from.name())
        || !to.words().equals(from.words())
        || differs(to.unit(), from.unit());
  }

  @SuppressWarnings("ReferenceEquality") // What does not change is handed back, and not copied.
  private static boolean differs(Object copy, Object original) {
    return copy != original;
  }
}
