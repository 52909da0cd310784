package costlab.cli;

import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.Build;
import costlab.site.output.OutputFolder;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
    name = "build",
    description = "Write the lab's site. A failed build leaves the last one as it was.",
    footer = {
      "%nExamples:",
      "  costlab build",
      "  costlab build --strict --output public",
      "  costlab build --check"
    })
final class BuildCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @Mixin private BuildOptions options;

  @Option(
      names = "--output",
      paramLabel = "DIR",
      description = "Where to write (default: site/ in the lab).")
  private @Nullable Path output;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description = "Where the site will be published, in place of the lab's base_url.")
  private @Nullable String baseUrl;

  @Option(names = "--check", description = "Write nothing, and fail if the output is out of date.")
  private boolean check;

  @Override
  public Integer call() {
    OutputFolder folder =
        output == null
            ? OutputFolder.of(options.source())
            : OutputFolder.of(options.source(), output);
    Optional<Build> build =
        options.run(
            this::open, check ? folder::compare : folder::replace, command.commandLine().getErr());
    build
        .map(built -> check ? folder.name() + " is up to date." : built.describe(folder))
        .ifPresent(command.commandLine().getOut()::println);
    build.flatMap(Build::sizeNotice).ifPresent(command.commandLine().getErr()::println);
    return build.isPresent() ? Exit.DONE : Exit.INVALID;
  }

  private Lab open(Problems problems) {
    Lab lab = options.open(problems);
    return baseUrl == null ? lab : lab.publishedAt(baseUrl, problems);
  }
}
