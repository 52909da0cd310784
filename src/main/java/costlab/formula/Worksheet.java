package costlab.formula;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Named steps, put together once with every name resolved to a slot. Safe to share. */
public final class Worksheet {
  /** The inputs fill the slots from here on, and the steps follow them. */
  static final int FIRST_INPUT = CompiledExpr.NOT_KEPT + 1;

  private final List<Section> sections;
  private final List<Quantity> quantities;
  private final List<Quantity> inSlotOrder;
  private final int firstStep;
  private final int[] inputBits;
  private final double[] unknowns;
  private final int[] slotBySymbol;
  private final CompiledExpr[] formulas;
  private Routine routine = new FormulaWalk(this);

  /**
   * For each slot, a bit for every step that must be worked out again when it changes, in pairs of
   * a word's index and its bits.
   */
  private final int[][] dependents;

  /**
   * Gathers every quantity that the sections and the further formulas lead to.
   *
   * @param further formulas that are evaluated but not printed, such as a ranking's conditions
   */
  public Worksheet(List<Section> sections, List<? extends Expr> further) {
    this.sections = List.copyOf(sections);
    Map<String, Quantity> found = new LinkedHashMap<>();
    for (Section section : sections) {
      gather(section.shownWhen(), found);
      section.goals().forEach(goal -> gather(goal, found));
    }
    further.forEach(formula -> gather(formula, found));
    quantities = List.copyOf(found.values());

    List<Quantity> inputs = quantities.stream().filter(Input.class::isInstance).toList();
    firstStep = FIRST_INPUT + inputs.size();
    inSlotOrder =
        Stream.concat(inputs.stream(), quantities.stream().filter(Step.class::isInstance)).toList();
    slotBySymbol = new int[quantities.stream().mapToInt(Quantity::symbol).max().orElse(0) + 1];
    formulas = new CompiledExpr[FIRST_INPUT + quantities.size()];

    int slot = FIRST_INPUT;
    for (Quantity quantity : inSlotOrder) {
      slotBySymbol[quantity.symbol()] = slot;
      if (quantity instanceof Step step) {
        formulas[slot] = compile(step.formula()).keptIn(slot);

      } else {
        formulas[slot] = CompiledExpr.input(slot);
      }
      slot++;
    }
    inputBits = new int[slot / Integer.SIZE + 1];
    IntStream.range(FIRST_INPUT, firstStep).forEach(input -> inputBits[input >> 5] |= 1 << input);
    dependents = findDependents(slot);
    unknowns = new double[slot];
    Arrays.fill(unknowns, Double.NaN);
  }

  public List<Section> sections() {
    return sections;
  }

  /** Every input and step, each step after its operands. */
  public List<Quantity> quantities() {
    return quantities;
  }

  public boolean has(Quantity quantity) {
    return slotOf(quantity.symbol()) != CompiledExpr.NOT_KEPT;
  }

  /** Starts an evaluation. Later facts override earlier ones. */
  public Evaluation evaluate(Facts... facts) {
    double[] values = Arrays.copyOf(unknowns, unknowns.length);
    for (Facts some : facts) {
      some.putInto(values, this);
    }
    return new Evaluation(this, values, Arrays.copyOf(inputBits, inputBits.length));
  }

  int firstStep() {
    return firstStep;
  }

  Quantity inSlot(int slot) {
    return inSlotOrder.get(slot - FIRST_INPUT);
  }

  /** {@link CompiledExpr#NOT_KEPT} for a name that is not in this worksheet. */
  int slotOf(int symbol) {
    return symbol < slotBySymbol.length ? slotBySymbol[symbol] : CompiledExpr.NOT_KEPT;
  }

  int slotOf(Step step) {
    int slot = slotOf(step.symbol());
    return slot == CompiledExpr.NOT_KEPT ? missing(step) : slot;
  }

  int slotOf(Input input) {
    int slot = slotOf(input.symbol());
    return slot == CompiledExpr.NOT_KEPT ? missing(input) : slot;
  }

  private static int missing(Quantity quantity) {
    throw new IllegalArgumentException(quantity.name() + " is not in this worksheet");
  }

  int slots() {
    return formulas.length;
  }

  CompiledExpr formula(int slot) {
    return formulas[slot];
  }

  Routine routine() {
    return routine;
  }

  /** A thread that still sees the last routine gets the same results. */
  void runBy(Routine quicker) {
    routine = quicker;
  }

  int[] dependents(int slot) {
    return dependents[slot];
  }

  CompiledExpr compile(Expr expr) {
    if (expr instanceof Step step) {
      return formulas[slotOf(step)];
    }
    return expr instanceof Input input ? formulas[slotOf(input)] : compileUnnamed(expr);
  }

  private CompiledExpr compileUnnamed(Expr expr) {
    if (expr instanceof Constant constant) {
      return CompiledExpr.constant(constant.value());
    }
    Operation operation = (Operation) expr;
    CompiledExpr first = compile(operation.operand(0));
    int operands = operation.operands().size();
    return operation.operator() == Operator.COUNT
        ? first
        : new CompiledExpr(
            CompiledExpr.NOT_KEPT,
            operation.operator(),
            first,
            operands > 1 ? compile(operation.operand(1)) : null,
            operands > 2 ? compile(operation.operand(2)) : null,
            Double.NaN);
  }

  private static void gather(Expr expr, Map<String, Quantity> found) {
    if (expr instanceof Operation operation) {
      operation.operands().forEach(operand -> gather(operand, found));
    } else if (expr instanceof Quantity quantity) {
      Quantity earlier = found.get(quantity.name());
      if (earlier == null) {
        if (quantity instanceof Step step) {
          gather(step.formula(), found);
          for (Sentence note : step.notes()) {
            gather(note.condition(), found);
            for (Slot slot : note.slots()) {
              if (slot instanceof Expr shown) {
                gather(shown, found);
              }
            }
          }
        }
        earlier = found.putIfAbsent(quantity.name(), quantity);
      }
      if (earlier != null && !earlier.equals(quantity)) {
        throw new IllegalArgumentException("two quantities are named " + quantity.name());
      }
    }
  }

  private int[][] findDependents(int slots) {
    // Not BitSet, whose words come out wrong in TeaVM.
    int[][] affected = new int[slots][inputBits.length];
    // Steps come after their operands, so going backwards finds each one's dependents complete.
    for (int slot = slots - 1; slot >= firstStep; slot--) {
      markDependent(((Step) inSlot(slot)).formula(), slot, affected);
    }
    return Arrays.stream(affected).map(Worksheet::wordsInUse).toArray(int[][]::new);
  }

  private static int[] wordsInUse(int[] bits) {
    int[] pairs = new int[2 * bits.length];
    int length = 0;
    for (int word = 0; word < bits.length; word++) {
      if (bits[word] != 0) {
        pairs[length++] = word;
        pairs[length++] = bits[word];
      }
    }
    return Arrays.copyOf(pairs, length);
  }

  private void markDependent(Expr expr, int dependent, int[][] all) {
    if (expr instanceof Operation operation) {
      operation.operands().forEach(operand -> markDependent(operand, dependent, all));
    } else if (expr instanceof Quantity quantity) {
      int[] affected = all[compile(quantity).slot()];
      affected[dependent >> 5] |= 1 << dependent;
      for (int word = 0; word < affected.length; word++) {
        affected[word] |= all[dependent][word];
      }
    }
  }
}
