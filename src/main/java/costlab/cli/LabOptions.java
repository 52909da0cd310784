package costlab.cli;

import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Problems;
import costlab.lab.Settings;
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

  /** Throws where the folder is no lab, or its settings have errors. */
  DateOrder dateOrder() {
    Problems problems = new Problems();
    Settings settings = Settings.read(folder(), problems);
    problems.throwIfErrors();
    return settings.dateOrder();
  }
}
