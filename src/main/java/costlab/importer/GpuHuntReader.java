package costlab.importer;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.input.CsvRow;
import costlab.input.Names;
import costlab.input.Problems;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Reads one provider's catalog from dstack's gpuhunt. Prices are for the whole instance. */
record GpuHuntReader(String provider, LocalDate observedOn, GpuNamer namer, Listings listings) {
  private static final List<String> COLUMNS =
      List.of("instance_name", "location", "price", "gpu_count", "gpu_name", "spot");

  void read(ImportedFile file, Problems rowProblems) {
    file.table(COLUMNS, rowProblems).forEach(this::read);
  }

  private void read(CsvRow row) {
    String listed = row.text("gpu_name");
    double count = row.requiredNumber("gpu_count");
    double usd = row.nonNegative("price");
    double memoryGb = row.number("gpu_memory");
    Pricing pricing =
        row.requiredBool("spot").orElse(false)
            ? Pricing.SPOT
            : isCommunity(row) ? Pricing.COMMUNITY : Pricing.ON_DEMAND;
    if (!row.isValid()) {
      listings.skip(Skip.UNREADABLE);
    } else if (Names.key(row.text("gpu_vendor")).equals("google")) {
      listings.skip(Skip.TPU);
    } else if (!row.text("flags").isEmpty()) {
      listings.skip(Skip.HIDDEN);
    } else if (listings.admits(listed, count)) {
      String instance = row.text("instance_name");
      Optional<String> gpu = namer.name(provider, listed, instance, "", memoryGb);
      if (gpu.isEmpty()) {
        listings.skip(Skip.WRONG_MEMORY);
        return;
      }
      listings.take(
          new Offer(
              provider,
              gpu.get(),
              (int) count,
              instance,
              row.text("location"),
              pricing,
              usd,
              observedOn,
              namer.flags(gpu.get()),
              "",
              PriceFormat.GPUHUNT.via()));
    }
  }

  /**
   * RunPod's own data centres have ids such as US-CA-2, and its community's machines only a
   * country.
   */
  private boolean isCommunity(CsvRow row) {
    return Names.key(provider).equals("runpod") && !row.text("location").contains("-");
  }
}
