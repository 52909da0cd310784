package costlab.cli;

import costlab.files.Folder;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option that names a lab. */
final class LabOptions {
  @Option(
      names = "--source",
      paramLabel = "DIR",
      defaultValue = ".",
      description = "The lab's folder (default: the current one).")
  private Path source;

  Path source() {
    return source;
  }

  Folder folder() {
    return Folder.of(source);
  }
}
