package costlab.cli;

import costlab.importer.PriceFormat;
import costlab.importer.PriceImport;
import costlab.input.DateOrder;
import costlab.input.Names;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** What the importers of GPUs' prices have in common. */
final class ImportOptions extends PriceListOptions {
  @Option(
      names = "--currency",
      paramLabel = "CODE",
      description = "The currency of the list's prices, such as EUR (default: USD).")
  private @Nullable String currency;

  @Option(
      names = "--region",
      paramLabel = "NAME",
      converter = NonBlank.class,
      description = "Take prices only from this region, or from an area such as EU.")
  private @Nullable String region;

  PriceImport priceImport(PriceFormat format, DateOrder order) {
    return new PriceImport(
        format,
        file(),
        provider(),
        observedOn(order),
        Optional.ofNullable(currency),
        Optional.ofNullable(region));
  }

  /** Refuses a blank name, as an unset variable in a script gives. */
  static final class NonBlank implements ITypeConverter<String> {
    @Override
    public String convert(String name) {
      if (Names.key(name).isEmpty()) {
        throw new TypeConversionException("a name needs a letter or a digit");
      }
      return name.strip().replaceAll("\\s+", " ");
    }
  }
}
