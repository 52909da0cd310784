package costlab.cli;

import costlab.importer.ApiPriceFormat;
import costlab.importer.ApiPriceImport;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What the importers of prices by the token have in common. */
final class ApiImportOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(paramLabel = "FILE", description = "The downloaded price list.")
  private Path file;

  @Option(
      names = "--provider",
      paramLabel = "NAME",
      converter = ImportOptions.Name.class,
      description = "The only provider to take.")
  private @Nullable String provider;

  @Option(
      names = "--observed-on",
      paramLabel = "DATE",
      description = "When the prices were seen (default: the file's date).")
  private @Nullable String observedOn;

  /** Makes the import, and gives what to tell the user. */
  String run(ApiPriceFormat format, LabOptions lab) throws IOException {
    DateOrder order = lab.dateOrder();
    Optional<LocalDate> date = ImportOptions.date(command, observedOn, order);
    Problems warnings = new Problems();
    String summary =
        CatalogEdits.make(
            lab.source(),
            () ->
                new ApiPriceImport(lab.source(), order, warnings)
                    .of(format, file, Optional.ofNullable(provider), date));
    warnings.all().forEach(command.commandLine().getErr()::println);
    return summary;
  }
}
