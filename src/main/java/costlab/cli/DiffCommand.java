package costlab.cli;

import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Settings;
import costlab.review.Base;
import costlab.review.Diff;
import costlab.review.Review;
import costlab.review.Threshold;
import costlab.review.UnknownBaseException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(
    name = "diff",
    description = "Show what changed in the published numbers since a revision, and why.",
    footer = {
      "%nExamples:",
      "  costlab diff HEAD",
      "  costlab diff origin/main --format markdown --fail-above 10%%",
      "  costlab diff ../last-month --ignore-below 5"
    })
final class DiffCommand extends LabCommand {
  @Parameters(paramLabel = "BASE", description = "A git revision, or another lab's folder.")
  private String base;

  @Option(
      names = "--format",
      paramLabel = "F",
      defaultValue = "text",
      description = "text (the default), markdown or json.")
  private Review.Presentation form;

  @Option(
      names = "--fail-above",
      paramLabel = "LIMIT",
      converter = Size.class,
      description = "Exit with 3 if a scenario rises by more: 10%%, or 500 (dollars).")
  private @Nullable Threshold limit;

  @Option(
      names = "--ignore-below",
      paramLabel = "SIZE",
      converter = Size.class,
      description = "Hide smaller changes, up or down: 1%%, or 5 (dollars).")
  private @Nullable Threshold noise;

  @Option(
      names = "--base-url",
      paramLabel = "URL",
      description = "Link to pages at this address, and not at the lab's base_url.")
  private @Nullable String baseUrl;

  @Override
  public Integer call() throws IOException {
    // Says so if this is no lab, before git is asked about it.
    Settings.read(lab.folder(), new Problems());
    Review review;
    try {
      review =
          new Review(Diff.of(Base.find(base, lab.source()), lab.folder(), baseUrl), limit, noise);
    } catch (UnknownBaseException e) {
      err().println("costlab: " + e.getMessage());
      return Exit.USAGE;
    }
    out().print(review.write(form));
    out().flush();
    if (review.isOverLimit()) {
      err().println("Failed, because a scenario rose by more than --fail-above allows.");
      return Exit.OVER_THRESHOLD;
    }
    return Exit.DONE;
  }

  static final class Size implements ITypeConverter<Threshold> {
    @Override
    public Threshold convert(String text) {
      return Threshold.parse(text)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      Problem.quote(text)
                          + " is not a size; write a share such as 10%, or dollars such as 500"));
    }
  }
}
