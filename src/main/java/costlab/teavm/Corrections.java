package costlab.teavm;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldHolder;
import org.teavm.model.Instruction;
import org.teavm.model.InvokeDynamicInstruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ConditionEmitter;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/**
 * Mends TeaVM's silent differences from Java as it compiles, so that the engine's source need not
 * know of them.
 */
public final class Corrections implements ClassHolderTransformer {
  private static final Map<MethodReference, MethodReference> CALLS =
      Map.ofEntries(
          call(Stream.class, "distinct", Stream.class),
          call(DoubleStream.class, "distinct", DoubleStream.class),
          call(IntStream.class, "distinct", IntStream.class),
          call(LongStream.class, "distinct", LongStream.class),
          call(DoubleStream.class, "sum", double.class),
          call(DoubleStream.class, "average", OptionalDouble.class),
          math("rint", double.class),
          math("round", long.class),
          Map.entry(
              new MethodReference(LocalDate.class, "parse", CharSequence.class, LocalDate.class),
              new MethodReference(
                  JavaBehaviour.class, "parse", CharSequence.class, LocalDate.class)));

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().startsWith("costlab.")) {
      return;
    }
    for (MethodHolder method : type.getMethods()) {
      List<Instruction> code = instructions(method);
      code.forEach(Corrections::redirect);
      boolean isGeneratedEquals =
          method.getName().equals("equals")
              && Record.class.getName().equals(type.getParent())
              && code.stream().anyMatch(InvokeDynamicInstruction.class::isInstance);
      if (isGeneratedEquals
          && type.getFields().stream()
              .anyMatch(field -> field.getType().equals(ValueType.DOUBLE))) {
        writeEquals(type, ProgramEmitter.create(method, context.getHierarchy()));
      }
    }
  }

  /** A method of no arguments, and the one of that name in {@link JavaBehaviour}. */
  private static Map.Entry<MethodReference, MethodReference> call(
      Class<?> owner, String name, Class<?> result) {
    return Map.entry(
        new MethodReference(owner, name, result),
        new MethodReference(JavaBehaviour.class, name, owner, result));
  }

  private static Map.Entry<MethodReference, MethodReference> math(String name, Class<?> result) {
    return Map.entry(
        new MethodReference(Math.class, name, double.class, result),
        new MethodReference(JavaBehaviour.class, name, double.class, result));
  }

  private static List<Instruction> instructions(MethodHolder method) {
    List<Instruction> code = new ArrayList<>();
    if (method.hasProgram()) {
      method.getProgram().getBasicBlocks().forEach(block -> block.forEach(code::add));
    }
    return code;
  }

  private static void redirect(Instruction instruction) {
    if (instruction instanceof InvokeInstruction call && CALLS.containsKey(call.getMethod())) {
      call.setMethod(CALLS.get(call.getMethod()));
      if (call.getInstance() != null) {
        call.setType(InvocationType.SPECIAL);
        call.setArguments(call.getInstance());
        call.setInstance(null);
      }
    }
  }

  private static void writeEquals(ClassHolder record, ProgramEmitter code) {
    ValueType type = ValueType.object(record.getName());
    ValueEmitter self = code.var(0, type);
    ValueEmitter other = code.var(1, Object.class);
    code.when(other.instanceOf(type).isFalse()).thenDo(() -> code.constant(0).returnValue());
    ValueEmitter that = other.cast(type);
    for (FieldHolder field : record.getFields()) {
      if (!field.hasModifier(ElementModifier.STATIC)) {
        code.when(
                differ(
                    self.getField(field.getName(), field.getType()),
                    that.getField(field.getName(), field.getType()),
                    code))
            .thenDo(() -> code.constant(0).returnValue());
      }
    }
    code.constant(1).returnValue();
  }

  private static ConditionEmitter differ(ValueEmitter a, ValueEmitter b, ProgramEmitter code) {
    if (a.getType().equals(ValueType.DOUBLE)) {
      return code.invoke(JavaBehaviour.class, "same", boolean.class, a, b).isFalse();
    }
    if (a.getType() instanceof ValueType.Primitive) {
      return a.getType().equals(ValueType.LONG)
          ? a.isNotEqualTo(b)
          : code.var(a.getVariable(), int.class).isNotEqualTo(code.var(b.getVariable(), int.class));
    }
    return code.invoke(
            Objects.class, "equals", boolean.class, a.cast(Object.class), b.cast(Object.class))
        .isFalse();
  }
}
