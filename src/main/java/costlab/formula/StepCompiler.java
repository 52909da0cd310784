package costlab.formula;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.DALOAD;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DRETURN;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.invoke.MethodHandles;
import java.util.Locale;
import org.apache.commons.text.CaseUtils;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/**
 * Turns a step into bytecode, which runs several times as fast as a walk over its formula. The
 * browser's engine has {@code costlab.teavm.StepCompiler} in its place, and always walks.
 */
public final class StepCompiler {
  private static final String ROUTINE = Type.getInternalName(Routine.class);
  private static final String EVALUATION = Type.getInternalName(Evaluation.class);
  private static final String ARITHMETIC = Type.getInternalName(Arithmetic.class);

  // The parameters of Routine.run.
  private static final int EVALUATION_PARAMETER = 1;
  private static final int VALUES_PARAMETER = 2;

  private final MethodVisitor code;

  private StepCompiler(MethodVisitor code) {
    this.code = code;
  }

  /** A routine that gives what the walk does, to the last bit. */
  public static Routine compile(FormulaWalk walk) {
    ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    type.visit(V17, ACC_FINAL, ROUTINE + "OfStep", null, ROUTINE, null);

    MethodVisitor constructor = type.visitMethod(0, "<init>", "()V", null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitMethodInsn(INVOKESPECIAL, ROUTINE, "<init>", "()V", false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(0, 0);

    MethodVisitor run = type.visitMethod(0, "run", "(L" + EVALUATION + ";[D)D", null, null);
    new StepCompiler(run).operation(walk.formula());
    run.visitInsn(DRETURN);
    run.visitMaxs(0, 0);

    try {
      // A hidden class is unloaded with its worksheet.
      Class<?> loaded =
          MethodHandles.lookup().defineHiddenClass(type.toByteArray(), true).lookupClass();
      return (Routine) loaded.getDeclaredConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a step could not be compiled", e);
    }
  }

  private void value(CompiledExpr node) {
    if (node.operator() == null && node.slot() == CompiledExpr.NOT_KEPT) {
      code.visitLdcInsn(node.constant());
    } else if (node.operator() == null) {
      code.visitVarInsn(ALOAD, VALUES_PARAMETER);
      code.visitLdcInsn(node.slot());
      code.visitInsn(DALOAD);
    } else if (node.slot() != CompiledExpr.NOT_KEPT) {
      code.visitVarInsn(ALOAD, EVALUATION_PARAMETER);
      code.visitLdcInsn(node.slot());
      code.visitMethodInsn(INVOKEVIRTUAL, EVALUATION, "inSlot", "(I)D", false);
    } else {
      operation(node);
    }
  }

  @SuppressWarnings("NullAway") // An operator has as many operands as it reads.
  private void operation(CompiledExpr node) {
    switch (node.operator()) {
      case IF -> choice(node.first(), () -> value(node.second()), () -> value(node.third()));
      case AND -> choice(node.first(), () -> truth(node.second()), () -> code.visitInsn(DCONST_0));
      case OR -> choice(node.first(), () -> code.visitInsn(DCONST_1), () -> truth(node.second()));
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

  private void truth(CompiledExpr condition) {
    choice(condition, () -> code.visitInsn(DCONST_1), () -> code.visitInsn(DCONST_0));
  }

  private void choice(CompiledExpr condition, Runnable then, Runnable otherwise) {
    Label fails = new Label();
    Label end = new Label();
    value(condition);
    code.visitInsn(DCONST_1);
    code.visitInsn(DCMPL);
    code.visitJumpInsn(IFNE, fails);
    then.run();
    code.visitJumpInsn(GOTO, end);
    code.visitLabel(fails);
    otherwise.run();
    code.visitLabel(end);
  }
}
