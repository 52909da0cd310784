package costlab.formula;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DALOAD;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DRETURN;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFGE;
import static org.objectweb.asm.Opcodes.IFGT;
import static org.objectweb.asm.Opcodes.IFLE;
import static org.objectweb.asm.Opcodes.IFLT;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.text.CaseUtils;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Turns a worksheet into bytecode, which runs several times as fast as a walk over its formulas.
 * The browser's engine has {@code costlab.teavm.StepCompiler} in its place, and always walks.
 */
public final class StepCompiler {
  private static final String ROUTINE = Type.getInternalName(Routine.class);
  private static final String EVALUATION = Type.getInternalName(Evaluation.class);
  private static final String ARITHMETIC = Type.getInternalName(Arithmetic.class);

  private static final String COMPILED = ROUTINE + "OfWorksheet";

  /** Each step is a static method, which takes what {@link Routine#run} does after the slot. */
  private static final String STEP = "(L" + EVALUATION + ";[D[I)D";

  private static final int EVALUATION_PARAMETER = 0;
  private static final int VALUES_PARAMETER = 1;
  private static final int DONE_PARAMETER = 2;

  private static final CompiledExpr YES = CompiledExpr.constant(1);
  private static final CompiledExpr NO = CompiledExpr.constant(0);

  private final MethodVisitor code;

  private StepCompiler(MethodVisitor code) {
    this.code = code;
  }

  /** A routine that gives what the walk does, to the last bit. */
  public static Routine compile(FormulaWalk walk) {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.visit(V17, ACC_FINAL, COMPILED, null, ROUTINE, null);

    MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, ROUTINE, "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(0, 0);

    Worksheet worksheet = walk.worksheet();
    new StepCompiler(type.visitMethod(0, "run", "(I" + STEP.substring(1), null, null))
        .run(worksheet);
    for (int slot = worksheet.firstStep(); slot < worksheet.slots(); slot++) {
      new StepCompiler(type.visitMethod(ACC_STATIC, "step" + slot, STEP, null, null))
          .step(worksheet.formula(slot));
    }

    try {
      // A hidden class is unloaded with its worksheet.
      Class<?> loaded =
          MethodHandles.lookup().defineHiddenClass(type.toByteArray(), true).lookupClass();
      return (Routine) loaded.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a worksheet could not be compiled", e);
    }
  }

  private void run(Worksheet worksheet) {
    // Before these come the routine itself and the slot.
    passOn(2);
    dispatch(worksheet.firstStep(), worksheet.slots());
    code.visitMaxs(0, 0);
  }

  /** By halves, since Java's quick compiler would try the cases of a switch one by one. */
  private void dispatch(int from, int until) {
    if (until - from == 1) {
      code.visitMethodInsn(INVOKESTATIC, COMPILED, "step" + from, STEP, false);
      code.visitInsn(DRETURN);
      return;
    }
    int middle = (from + until) / 2;
    Label upper = new Label();
    code.visitVarInsn(ILOAD, 1);
    code.visitLdcInsn(middle);
    code.visitJumpInsn(IF_ICMPGE, upper);
    dispatch(from, middle);
    code.visitLabel(upper);
    dispatch(middle, until);
  }

  private void step(CompiledExpr formula) {
    code.visitVarInsn(ALOAD, EVALUATION_PARAMETER);
    operation(formula);
    code.visitLdcInsn(formula.slot());
    code.visitMethodInsn(INVOKEVIRTUAL, EVALUATION, "keep", "(DI)D", false);
    code.visitInsn(DRETURN);
    code.visitMaxs(0, 0);
  }

  /** Loads a step's parameters, which start at this local variable. */
  private void passOn(int first) {
    for (int parameter = EVALUATION_PARAMETER; parameter <= DONE_PARAMETER; parameter++) {
      code.visitVarInsn(ALOAD, first + parameter);
    }
  }

  private void load(int slot) {
    code.visitVarInsn(ALOAD, VALUES_PARAMETER);
    code.visitLdcInsn(slot);
    code.visitInsn(DALOAD);
  }

  /** As {@link Evaluation#inSlot}, with a direct call. */
  private void loadOrWorkOut(int slot) {
    Label missing = new Label();
    Label end = new Label();
    code.visitVarInsn(ALOAD, DONE_PARAMETER);
    code.visitLdcInsn(slot >> 5);
    code.visitInsn(IALOAD);
    code.visitLdcInsn(1 << slot);
    code.visitInsn(IAND);
    code.visitJumpInsn(IFEQ, missing);
    load(slot);
    code.visitJumpInsn(GOTO, end);
    code.visitLabel(missing);
    passOn(0);
    code.visitMethodInsn(INVOKESTATIC, COMPILED, "step" + slot, STEP, false);
    code.visitLabel(end);
  }

  private void value(CompiledExpr node) {
    if (node.operator() == null && node.slot() == CompiledExpr.NOT_KEPT) {
      code.visitLdcInsn(node.constant());
    } else if (node.operator() == null) {
      load(node.slot());
    } else if (node.slot() != CompiledExpr.NOT_KEPT) {
      loadOrWorkOut(node.slot());
    } else {
      operation(node);
    }
  }

  @SuppressWarnings("NullAway") // An operator has as many operands as it reads.
  private void operation(CompiledExpr node) {
    switch (node.operator()) {
      case IF -> choice(fails -> jump(node.first(), false, fails), node.second(), node.third());
      case AND, OR, NOT -> choice(fails -> jumpOnOperation(node, false, fails), YES, NO);
      default -> {
        value(node.first());
        if (node.second() != null) {
          value(node.second());
        }
        // CaseUtils would lower the case by the machine's locale.
        String method =
            CaseUtils.toCamelCase(node.operator().name().toLowerCase(Locale.ROOT), false, '_');
        code.visitMethodInsn(
            INVOKESTATIC, ARITHMETIC, method, node.second() == null ? "(D)D" : "(DD)D", false);
      }
    }
  }

  private void choice(Consumer<Label> jumpIfFalse, CompiledExpr then, CompiledExpr otherwise) {
    Label fails = new Label();
    Label end = new Label();
    jumpIfFalse.accept(fails);
    value(then);
    code.visitJumpInsn(GOTO, end);
    code.visitLabel(fails);
    value(otherwise);
    code.visitLabel(end);
  }

  /** Goes to the label where a condition comes out as {@code wanted}, and else carries on. */
  private void jump(CompiledExpr condition, boolean wanted, Label to) {
    if (condition.operator() != null && condition.slot() == CompiledExpr.NOT_KEPT) {
      jumpOnOperation(condition, wanted, to);
    } else {
      compare(condition, YES, wanted ? IFEQ : IFNE, to);
    }
  }

  @SuppressWarnings("NullAway") // An operator has as many operands as it reads.
  private void jumpOnOperation(CompiledExpr node, boolean wanted, Label to) {
    switch (node.operator()) {
      case NOT -> jump(node.first(), !wanted, to);
      case AND, OR -> {
        boolean settles = node.operator() == Operator.OR;
        Label after = new Label();
        jump(node.first(), settles, settles == wanted ? to : after);
        jump(node.second(), wanted, to);
        code.visitLabel(after);
      }
      case BELOW -> compare(node.first(), node.second(), wanted ? IFLT : IFGE, to);
      case AT_MOST -> compare(node.first(), node.second(), wanted ? IFLE : IFGT, to);
      case EQUAL -> compare(node.first(), node.second(), wanted ? IFEQ : IFNE, to);
      default -> {
        operation(node);
        code.visitInsn(DCONST_1);
        code.visitInsn(DCMPG);
        code.visitJumpInsn(wanted ? IFEQ : IFNE, to);
      }
    }
  }

  /** An unknown on either side comes out as the greater, so it is neither below nor equal. */
  private void compare(CompiledExpr left, CompiledExpr right, int jump, Label to) {
    value(left);
    value(right);
    code.visitInsn(DCMPG);
    code.visitJumpInsn(jump, to);
  }
}
