package costlab.cli;

import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UnreadableValueException;
import costlab.lab.Lab;
import costlab.lab.MovedDate;
import costlab.site.Build;
import costlab.site.SiteBuilder;
import costlab.site.output.Destination;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What {@code build} and {@code check} share: their options, and the run itself. */
final class BuildOptions {
  @Mixin private LabOptions lab;

  @Option(
      names = "--as-of",
      paramLabel = "DATE",
      converter = AsOf.class,
      description = "Judge the age of prices on this date, such as 2026-11-12, or \"today\".")
  private @Nullable LocalDate asOf;

  @Option(names = "--strict", description = "Fail on warnings too.")
  private boolean strict;

  Path source() {
    return lab.source();
  }

  Lab open(Problems problems) {
    return Lab.open(lab.folder(), asOf, problems);
  }

  /** Builds and prints the problems. Empty where the build failed. */
  Optional<Build> run(
      Function<Problems, Lab> labs, Supplier<Destination> destination, PrintWriter err) {
    Problems problems = new Problems();
    Optional<Build> build;
    try {
      build = new SiteBuilder(labs, strict, TerminalProgress.on(err)).build(destination, problems);
    } finally {
      problems.all().forEach(err::println);
    }
    if (build.isEmpty() && !problems.hasErrors()) {
      err.println("Failed, because --strict allows no warning.");
    }
    // With --as-of this is a warning. Without, a lab that passed --strict must go on passing.
    if (asOf == null) {
      build
          .map(Build::lab)
          .flatMap(MovedDate::mostlyStale)
          .ifPresent(words -> err.println("notice: " + words));
    }
    return build;
  }

  static final class AsOf implements ITypeConverter<LocalDate> {
    @Override
    public LocalDate convert(String text) {
      try {
        return text.equalsIgnoreCase("today")
            ? LocalDate.now(ZoneOffset.UTC)
            : Dates.parse(text, DateOrder.UNSTATED);
      } catch (UnreadableValueException e) {
        throw new TypeConversionException(
            Problem.quote(text) + " is not a date; write one as 2026-11-12, or \"today\"");
      }
    }
  }
}
