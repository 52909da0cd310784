package costlab.cli;

import costlab.accuracy.Accuracy;
import costlab.accuracy.Measure;
import costlab.export.Excerpt;
import costlab.export.Format;
import costlab.export.Origin;
import costlab.export.Part;
import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.report.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "accuracy",
    description = "Compare the estimates with measured runs.",
    footer = {
      "%nExamples:",
      "  costlab accuracy training",
      "  costlab accuracy serving ours.csv --format json"
    })
final class AccuracyCommand extends LabCommand {
  /** Enough for every GPU. JSON and CSV have every run. */
  private static final int ROWS = 20;

  @Parameters(index = "0", paramLabel = "WHAT", description = "One of ${COMPLETION-CANDIDATES}.")
  private Measure measure;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A CSV file of runs, to score with the stored constants. Without it, the lab's own runs"
              + " are scored, leaving one organisation out at a time.")
  private @Nullable Path file;

  @Option(
      names = "--format",
      paramLabel = "F",
      defaultValue = "text",
      description = "text, json, csv, markdown, mdx or asciidoc (default: text).")
  private Format format;

  @Override
  public Integer call() throws IOException {
    Problems problems = new Problems();
    boolean hasLab =
        spec.commandLine().getParseResult().hasMatchedOption("--source")
            || lab.folder().exists(Settings.FILE);
    Lab opened = Lab.open(hasLab ? lab.folder() : Folder.builtIn(), null, problems);
    Report report =
        file == null
            ? Accuracy.heldOut(measure, opened, problems)
            : scoreFile(file, opened, problems);
    Part part =
        format.parts(report).stream()
            .findFirst()
            .orElseThrow(() -> misuse(format.refusal(report, Part.WHOLE.id())));
    print(problems);
    out().print(format.write(new Excerpt(report, part, new Origin("", ""), ROWS)));
    return Exit.DONE;
  }

  private Report scoreFile(Path runs, Lab opened, Problems problems) throws IOException {
    if (!Files.isRegularFile(runs)) {
      problems.error(Location.of(runs.toString()), "there is no such file; check the path");
    }
    problems.throwIfErrors();
    Path real = runs.toRealPath();
    return Accuracy.ofFile(
        measure,
        opened,
        Folder.of(Objects.requireNonNull(real.getParent())),
        real.getFileName().toString(),
        problems);
  }
}
