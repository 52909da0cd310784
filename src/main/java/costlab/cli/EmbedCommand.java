package costlab.cli;

import costlab.embed.Refresh;
import costlab.files.LabEdit;
import costlab.input.Location;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "embed",
    description = "Refresh marked blocks in Markdown, MDX and AsciiDoc files.",
    footer = {
      "",
      "A block in Markdown:",
      "  <!-- costlab:begin lora-34b ranking rows=5 -->",
      "  <!-- costlab:end -->",
      "",
      "A figure in a sentence:",
      "  It costs <!-- costlab:begin lora-34b cost_usd --><!-- costlab:end -->.",
      "",
      "Examples:",
      "  costlab embed README.md docs/",
      "  costlab embed docs/ --check"
    })
final class EmbedCommand extends LabCommand {
  @Parameters(
      paramLabel = "FILE_OR_DIR",
      arity = "1..*",
      description = "Documents, or folders of them.")
  private List<Path> places;

  @Option(names = "--check", description = "Write nothing, and fail if a block is stale.")
  private boolean check;

  @Override
  public Integer call() throws IOException {
    return check ? refresh() : LabEdit.locked(lab.source(), this::refresh);
  }

  private int refresh() throws IOException {
    Problems problems = new Problems();
    Lab opened = Lab.open(lab.folder(), null, problems);
    Refresh refresh = Refresh.of(places, opened, problems);
    if (refresh.blocks() > 0 && opened.settings().baseUrl().isEmpty()) {
      problems.warning(
          Location.of(Settings.FILE),
          "with no base_url, a block cannot link to its working; add the site's address");
    }
    if (check) {
      refresh
          .stale()
          .forEach(
              at ->
                  problems.error(at, "this block is stale; run \"costlab embed\" without --check"));
    }
    problems.throwIfErrors();
    if (!check) {
      refresh.write();
    }
    print(problems);
    refresh.stale().forEach(at -> out().println(at.file() + ": refreshed a block"));
    err()
        .println(
            refresh.blocks() == 0
                ? "Found no marked block. \"costlab embed --help\" shows how to write one."
                : "Blocks up to date: " + refresh.blocks() + ".");
    return Exit.DONE;
  }
}
