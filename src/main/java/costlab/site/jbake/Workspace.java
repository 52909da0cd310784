package costlab.site.jbake;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jbake.app.configuration.DefaultJBakeConfiguration;
import org.jbake.app.configuration.JBakeConfigurationFactory;

/** A temporary folder laid out as JBake expects, with its configuration. */
final class Workspace implements AutoCloseable {
  private final Path root;
  private final DefaultJBakeConfiguration configuration;

  Workspace() {
    try {
      root = Files.createTempDirectory("costlab-jbake-");
      for (String folder : List.of("content", "templates", "assets", "output")) {
        Files.createDirectory(root.resolve(folder));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    File source = root.toFile();
    configuration =
        new JBakeConfigurationFactory()
            .createDefaultJbakeConfiguration(source, new File(source, "output"), false);
  }

  DefaultJBakeConfiguration configuration() {
    return configuration;
  }

  void write(String path, byte[] bytes) {
    try {
      FileUtils.writeByteArrayToFile(root.resolve(path).toFile(), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException("could not write " + root.resolve(path) + ": " + e.getMessage(), e));
    }
  }

  byte[] read(String path) {
    try {
      return Files.readAllBytes(root.resolve(path));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(root.toFile());
  }
}
