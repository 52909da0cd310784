package costlab.importer;

import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.input.CsvRow;
import costlab.input.CsvTable;
import costlab.input.Names;
import costlab.input.Problems;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one cloud's {@code vms.csv} from the SkyPilot catalog. */
final class SkyPilotReader {
  private static final Pattern TOTAL_MEMORY =
      Pattern.compile("TotalGpuMemoryInMiB['\"]: *(\\d{1,9})");
  private static final Pattern MEMORY_OF_ONE = Pattern.compile("SizeInMiB['\"]: *(\\d{1,9})");
  private static final Pattern VAST_INSTANCE = Pattern.compile("\\d+x-(.+)-\\d+-\\d+");
  private static final double MIB_PER_GIB = 1024;

  private final String provider;
  private final LocalDate observedOn;
  private final GpuNamer namer;
  private final Listings listings;
  private final GoogleHosts hosts = new GoogleHosts();
  private final boolean vast;

  SkyPilotReader(String provider, LocalDate observedOn, GpuNamer namer, Listings listings) {
    this.provider = provider;
    this.observedOn = observedOn;
    this.namer = namer;
    this.listings = listings;
    this.vast = Names.key(provider).matches("vast(ai)?");
  }

  void read(ImportedFile file, Problems rowProblems) {
    CsvTable table = file.table(SkyPilotRow.COLUMNS, rowProblems);
    // Azure's last column has unquoted commas, so its rows are longer than the header.
    Consumer<Consumer<CsvRow>> rows =
        table.has("Generation") ? table::forEachRagged : table::forEach;
    rows.accept(row -> hosts.consider(SkyPilotRow.read(row)));
    rows.accept(
        row -> {
          SkyPilotRow machine = SkyPilotRow.read(row);
          if (!row.isValid()) {
            listings.skip(Skip.UNREADABLE);
          } else if (listings.admits(machine.gpu(), machine.gpuCount())) {
            Optional<SkyPilotRow> whole =
                machine.instance().isEmpty()
                    ? hosts.hostOf(machine).map(machine::on)
                    : Optional.of(machine);
            whole.ifPresentOrElse(
                found -> take(found, machine.spotIsDearer()), () -> listings.skip(Skip.NO_HOST));
          }
        });
  }

  private void take(SkyPilotRow row, boolean implausible) {
    Optional<String> gpu =
        namer.name(
            provider,
            listedName(row),
            row.instance(),
            GoogleHosts.hasSxm(row) ? "SXM" : row.gpuInfo(),
            memoryGb(row));
    if (gpu.isEmpty()) {
      listings.skip(Skip.WRONG_MEMORY);
      return;
    }
    Set<OfferFlag> flags = namer.flags(gpu.get());
    if (implausible) {
      flags.add(OfferFlag.IMPLAUSIBLE);
    }
    // Lambda's file repeats every machine in every region, whether it is offered there or not.
    String region = Names.key(provider).startsWith("lambda") ? "" : row.region();
    BiFunction<Pricing, Double, Offer> offer =
        (pricing, usd) ->
            new Offer(
                provider,
                gpu.get(),
                (int) row.gpuCount(),
                row.instance(),
                region,
                pricing,
                usd,
                observedOn,
                flags,
                "",
                PriceFormat.SKYPILOT.via());
    boolean community = vast || row.instance().endsWith("_COMMUNITY");
    listings.take(
        offer.apply(community ? Pricing.COMMUNITY : Pricing.ON_DEMAND, row.price()),
        offer.apply(Pricing.SPOT, row.spotPrice()));
  }

  /** Vast's accelerator names drop suffixes, so that an RTX 3090 Ti would pass for an RTX 3090. */
  private String listedName(SkyPilotRow row) {
    Matcher instance = VAST_INSTANCE.matcher(row.instance());
    return vast && !namer.isFamily(row.gpu()) && instance.matches()
        ? instance.group(1).replace('_', ' ').replace("Tesla ", "")
        : row.gpu();
  }

  /** Each cloud fills {@code GpuInfo} in its own units, so it is read only where it is needed. */
  private double memoryGb(SkyPilotRow row) {
    if (vast) {
      Matcher total = TOTAL_MEMORY.matcher(row.gpuInfo());
      return total.find()
          ? Double.parseDouble(total.group(1)) / MIB_PER_GIB / row.gpuCount()
          : Double.NaN;
    }
    // The larger parts have names of their own, such as A100-80GB, but not at every cloud.
    Matcher each = MEMORY_OF_ONE.matcher(row.gpuInfo());
    double stated = each.find() ? Double.parseDouble(each.group(1)) / MIB_PER_GIB : Double.NaN;
    return switch (row.gpu().toUpperCase(Locale.ROOT)) {
      case "A100" -> stated == 80 ? stated : 40;
      case "V100" -> stated == 32 ? stated : 16;
      default -> Double.NaN;
    };
  }
}
