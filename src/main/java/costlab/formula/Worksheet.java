package costlab.formula;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Named steps, put together once with every name resolved to a slot. Safe to share. */
public final class Worksheet {
  /** A formula whose quantities are slots. */
  @FunctionalInterface
  interface Compiled {
    double value(Evaluation evaluation);
  }

  private final List<Section> sections;
  private final List<Quantity> quantities = new ArrayList<>();

  /** By symbol, each one more than its slot, so that zero means absent. */
  private int[] slots = new int[0];

  private final Compiled[] formulas;
  private final int[] inputSlots;
  private final long[][] dependents;

  /**
   * Gathers every quantity that the sections and the further formulas lead to.
   *
   * @param further formulas that are evaluated but not printed, such as a ranking's conditions
   */
  public Worksheet(List<Section> sections, List<? extends Expr> further) {
    this.sections = List.copyOf(sections);
    for (Section section : sections) {
      gather(section.shownWhen());
      section.goals().forEach(this::gather);
    }
    further.forEach(this::gather);
    int size = quantities.size();
    formulas = new Compiled[size];
    BitSet[] affected = new BitSet[size];
    Arrays.setAll(affected, slot -> new BitSet(size));
    inputSlots = IntStream.range(0, size).filter(i -> quantities.get(i) instanceof Input).toArray();
    // Steps come after their operands, so going backwards finds each one's dependents complete.
    for (int slot = size - 1; slot >= 0; slot--) {
      if (quantities.get(slot) instanceof Step step) {
        formulas[slot] = compile(step.formula());
        markDependent(step.formula(), slot, affected);
      }
    }
    dependents = Arrays.stream(affected).map(BitSet::toLongArray).toArray(long[][]::new);
  }

  public List<Section> sections() {
    return sections;
  }

  /** Every input and step, each step after its operands. */
  public List<Quantity> quantities() {
    return Collections.unmodifiableList(quantities);
  }

  public boolean has(Quantity quantity) {
    return slotOrAbsent(quantity.symbol()) >= 0;
  }

  /** Starts an evaluation. Later facts override earlier ones. */
  public Evaluation evaluate(Facts... facts) {
    double[] values = new double[quantities.size()];
    Arrays.fill(values, Double.NaN);
    Evaluation evaluation = new Evaluation(this, values, new long[values.length / Long.SIZE + 1]);
    for (Facts some : facts) {
      evaluation.set(some);
    }
    return evaluation;
  }

  int slot(Quantity quantity) {
    return slot(quantity.symbol(), quantity);
  }

  /** For callers that know the quantity's class, and so can read its symbol with no dispatch. */
  int slot(int symbol, Quantity quantity) {
    int slot = slotOrAbsent(symbol);
    if (slot < 0) {
      throw new IllegalArgumentException(quantity.name() + " is not in this worksheet");
    }
    return slot;
  }

  int slotOrAbsent(int symbol) {
    return symbol < slots.length ? slots[symbol] - 1 : -1;
  }

  Compiled formula(int slot) {
    return formulas[slot];
  }

  int[] inputSlots() {
    return inputSlots;
  }

  long[] dependents(int slot) {
    return dependents[slot];
  }

  Compiled compile(Expr expr) {
    if (expr instanceof Constant constant) {
      double value = constant.value();
      return evaluation -> value;
    }
    if (expr instanceof Operation count && count.operator() == Operator.COUNT) {
      return compile(count.operand(0));
    }
    if (expr instanceof Quantity quantity) {
      int slot = slot(quantity);
      return quantity instanceof Input
          ? evaluation -> evaluation.input(slot)
          : evaluation -> evaluation.step(slot);
    }
    Operation operation = (Operation) expr;
    Operator operator = operation.operator();
    Compiled a = compile(operation.operand(0));
    if (operation.operands().size() == 1) {
      return evaluation -> operator.apply(a.value(evaluation), 0);
    }
    Compiled b = compile(operation.operand(1));
    return switch (operator) {
      case IF -> {
        Compiled otherwise = compile(operation.operand(2));
        yield at -> a.value(at) == 1 ? b.value(at) : otherwise.value(at);
      }
      // These skip an operand, or are so common that a second dispatch shows in a profile.
      case AND -> at -> a.value(at) == 1 && b.value(at) == 1 ? 1 : 0;
      case OR -> at -> a.value(at) == 1 || b.value(at) == 1 ? 1 : 0;
      case ADD -> at -> a.value(at) + b.value(at);
      case MULTIPLY -> at -> a.value(at) * b.value(at);
      default -> at -> operator.apply(a.value(at), b.value(at));
    };
  }

  private void gather(Expr expr) {
    if (expr instanceof Operation operation) {
      operation.operands().forEach(this::gather);
    } else if (expr instanceof Quantity quantity) {
      if (has(quantity)) {
        if (!quantities.get(slot(quantity)).equals(quantity)) {
          throw new IllegalArgumentException("two quantities are named " + quantity.name());
        }
        return;
      }
      if (quantity instanceof Step step) {
        gather(step.formula());
        step.notes().stream().flatMap(Sentence::formulas).forEach(this::gather);
      }
      quantities.add(quantity);
      if (quantity.symbol() >= slots.length) {
        slots = Arrays.copyOf(slots, 2 * quantity.symbol() + 1);
      }
      slots[quantity.symbol()] = quantities.size();
    }
  }

  private void markDependent(Expr expr, int dependent, BitSet[] all) {
    if (expr instanceof Operation operation) {
      operation.operands().forEach(operand -> markDependent(operand, dependent, all));
    } else if (expr instanceof Quantity quantity) {
      BitSet affected = all[slot(quantity)];
      affected.set(dependent);
      affected.or(all[dependent]);
    }
  }
}
