package costlab.teavm;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Puts every sheet in the script as a string. TeaVM's own resources are Base64, which gzip packs
 * badly.
 */
public final class EmbeddedSheets implements ClassHolderTransformer {
  private static final MethodDescriptor SHEET =
      new MethodDescriptor("sheet", String.class, String.class);

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    if (!type.getName().equals(costlab.platform.Platform.class.getName())) {
      return;
    }
    MethodHolder method = type.getMethod(SHEET);
    method.getModifiers().remove(ElementModifier.NATIVE);
    ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
    ValueEmitter wanted = code.var(1, String.class).cast(Object.class);
    for (String name : names()) {
      code.when(code.constant(name).invokeVirtual("equals", boolean.class, wanted).isTrue())
          .thenDo(() -> code.constant(costlab.platform.Platform.sheet(name)).returnValue());
    }
    code.constantNull(String.class).returnValue();
  }

  private static List<String> names() {
    try {
      Path folder =
          Path.of(
              Objects.requireNonNull(EmbeddedSheets.class.getResource("/costlab/sheets")).toURI());
      try (Stream<Path> files = Files.walk(folder)) {
        return files
            .filter(Files::isRegularFile)
            .map(
                file ->
                    folder
                        .relativize(file)
                        .toString()
                        .replace('\\', '/')
                        .replaceFirst("\\.sheet$", ""))
            .sorted()
            .toList();
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot list the sheets", e);
    }
  }
}
