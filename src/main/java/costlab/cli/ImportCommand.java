package costlab.cli;

import costlab.importer.ModelImport;
import costlab.importer.PriceFormat;
import costlab.input.DateOrder;
import costlab.input.Problems;
import costlab.lab.Settings;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "import",
    description = "Add downloaded prices, or a model, to the lab's catalog.",
    footer = {
      "%nExamples:",
      "  costlab import gpurentalprices latest.json",
      "  costlab import skypilot vms.csv --provider aws --observed-on 2026-11-12",
      "  costlab import model config.json --name My-Model-8B"
    })
final class ImportCommand {
  @Spec private CommandSpec spec;

  @Command(
      name = "skypilot",
      description = "Import one cloud's vms.csv from the SkyPilot catalog.",
      footer = {
        "%nExamples:",
        "  costlab import skypilot vms.csv --provider aws --observed-on 2026-11-12"
      })
  void skypilot(@Mixin LabOptions lab, @Mixin ImportOptions options) throws IOException {
    importPrices(PriceFormat.SKYPILOT, lab, options);
  }

  @Command(
      name = "gpuhunt",
      description = "Import one provider's gpuhunt catalog, as ZIP or CSV.",
      footer = {
        "%nExamples:",
        "  costlab import gpuhunt catalog.zip",
        "  costlab import gpuhunt runpod.csv --provider runpod"
      })
  void gpuhunt(@Mixin LabOptions lab, @Mixin ImportOptions options) throws IOException {
    importPrices(PriceFormat.GPUHUNT, lab, options);
  }

  @Command(
      name = "gpurentalprices",
      description = "Import a JSON snapshot from gpurentalprices.com.",
      footer = {
        "%nExamples:",
        "  costlab import gpurentalprices latest.json",
        "  costlab import gpurentalprices latest.json --provider lambda"
      })
  void gpurentalprices(@Mixin LabOptions lab, @Mixin ImportOptions options) throws IOException {
    importPrices(PriceFormat.GPURENTALPRICES, lab, options);
  }

  @Command(
      name = "model",
      description = "Count a model's parameters and add it to data/models.csv.",
      footer = {"%nExamples:", "  costlab import model config.json --name My-Model-8B"})
  void model(
      @Mixin LabOptions lab,
      @Parameters(paramLabel = "CONFIG_JSON", description = "The model's Hugging Face config.json.")
          Path file,
      @Option(
              names = "--name",
              paramLabel = "NAME",
              required = true,
              converter = ImportOptions.Name.class,
              description = "What scenarios will call it.")
          String name)
      throws IOException {
    print(new ModelImport(file, name).into(lab.source(), dateOrder(lab)));
  }

  private void importPrices(PriceFormat format, LabOptions lab, ImportOptions options)
      throws IOException {
    DateOrder order = dateOrder(lab);
    Problems warnings = new Problems();
    String summary = options.priceImport(format, order).into(lab.source(), order, warnings);
    warnings.all().forEach(spec.commandLine().getErr()::println);
    print(summary);
  }

  private void print(String summary) {
    spec.commandLine().getOut().append(summary).flush();
  }

  private static DateOrder dateOrder(LabOptions lab) {
    Problems problems = new Problems();
    Settings settings = Settings.read(lab.folder(), problems);
    problems.throwIfErrors();
    return settings.dateOrder();
  }
}
