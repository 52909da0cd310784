package costlab.teavm;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Tells TeaVM what to put in the script besides the classes that it finds. */
public final class Compilation implements SubstitutionPolicy, ResourcesPolicy {
  private static final String SHEETS = "costlab/sheets";

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.substitutePackage("costlab.platform", "costlab.teavm");
  }

  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    try {
      Path folder =
          Path.of(Objects.requireNonNull(Compilation.class.getResource("/" + SHEETS)).toURI());
      try (Stream<Path> files = Files.walk(folder)) {
        return files
            .filter(Files::isRegularFile)
            .map(file -> SHEETS + "/" + folder.relativize(file).toString().replace('\\', '/'))
            .sorted()
            .toArray(String[]::new);
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot list the sheets", e);
    }
  }
}
