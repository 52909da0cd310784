package costlab.install;

import java.nio.file.Path;
import java.util.Objects;

/** What {@code mvn package} has made. */
final class Packaged {
  static final String VERSION =
      Objects.requireNonNull(System.getProperty("costlab.version"), "run this through mvn verify");
  static final String NAME = "costlab-" + VERSION;
  static final Path JAR = Path.of("target/costlab.jar").toAbsolutePath();
  static final Path TAR = JAR.resolveSibling(NAME + ".tar.gz");
  static final Path ZIP = JAR.resolveSibling(NAME + ".zip");

  private Packaged() {}
}
