package costlab.cli;

import costlab.files.LabEdit;
import costlab.files.Proposal;
import costlab.importer.ApiPriceFormat;
import costlab.importer.ApiPriceImport;
import costlab.importer.ModelImport;
import costlab.importer.PriceFormat;
import costlab.importer.PriceImport;
import costlab.importer.RatesImport;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "import",
    description = "Add downloaded prices, exchange rates or a model to the lab's catalog.",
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
      name = "litellm",
      description = "Import prices by the token from LiteLLM's list of models.",
      footer = {"%nExamples:", "  costlab import litellm model_prices_and_context_window.json"})
  void litellm(@Mixin LabOptions lab, @Mixin PriceListOptions options) throws IOException {
    importApiPrices(ApiPriceFormat.LITELLM, lab, options);
  }

  @Command(
      name = "models-dev",
      description = "Import prices by the token from models.dev.",
      footer = {"%nExamples:", "  costlab import models-dev api.json"})
  void modelsDev(@Mixin LabOptions lab, @Mixin PriceListOptions options) throws IOException {
    importApiPrices(ApiPriceFormat.MODELS_DEV, lab, options);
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
              converter = ImportOptions.NonBlank.class,
              description = "What scenarios will call it.")
          String name,
      @Option(
              names = "--parameters",
              paramLabel = "COUNT",
              converter = ModelSize.class,
              description = "The total, such as 56B, for an architecture that cannot be counted.")
          Optional<Double> parameters,
      @Option(
              names = "--active-parameters",
              paramLabel = "COUNT",
              converter = ModelSize.class,
              description =
                  "Those that each token uses, where they do not follow from the experts.")
          Optional<Double> active)
      throws IOException {
    DateOrder order = lab.dateOrder();
    ModelImport model =
        new ModelImport(file, name, parameters.orElse(Double.NaN), active.orElse(Double.NaN));
    print(LabEdit.locked(lab.source(), () -> model.into(lab.source(), order)));
  }

  @Command(
      name = "ecb",
      description = "Import the European Central Bank's exchange rates, as ZIP or CSV.",
      footer = {"%nExamples:", "  costlab import ecb eurofxref.zip"})
  void ecb(
      @Mixin LabOptions lab,
      @Parameters(paramLabel = "FILE", description = "The downloaded reference rates.") Path file)
      throws IOException {
    DateOrder order = lab.dateOrder();
    print(CatalogEdits.make(lab.source(), () -> new RatesImport(file).into(lab.source(), order)));
  }

  private void importPrices(PriceFormat format, LabOptions lab, ImportOptions options)
      throws IOException {
    DateOrder order = lab.dateOrder();
    Problems warnings = new Problems();
    PriceImport prices = options.priceImport(format, order);
    edit(lab, () -> prices.into(lab.source(), order, warnings), warnings);
  }

  private void importApiPrices(ApiPriceFormat format, LabOptions lab, PriceListOptions options)
      throws IOException {
    DateOrder order = lab.dateOrder();
    Problems warnings = new Problems();
    Optional<LocalDate> date = options.observedOn(order);
    edit(
        lab,
        () ->
            new ApiPriceImport(lab.source(), order, warnings)
                .of(format, options.file(), options.provider(), date),
        warnings);
  }

  private void edit(LabOptions lab, LabEdit.Editing<Proposal> proposer, Problems warnings)
      throws IOException {
    String summary = CatalogEdits.make(lab.source(), proposer);
    warnings.all().forEach(spec.commandLine().getErr()::println);
    print(summary);
  }

  private void print(String summary) {
    spec.commandLine().getOut().append(summary).flush();
  }
}
