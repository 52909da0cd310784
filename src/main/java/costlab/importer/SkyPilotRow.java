package costlab.importer;

import costlab.input.CsvRow;
import java.math.BigDecimal;
import java.util.List;

/** A row of SkyPilot's {@code vms.csv}. Prices are for the whole instance. */
record SkyPilotRow(
    String instance,
    String gpu,
    double gpuCount,
    double vcpus,
    double ramGib,
    String gpuInfo,
    String region,
    String zone,
    double price,
    double spotPrice) {
  static final List<String> COLUMNS =
      List.of("InstanceType", "AcceleratorName", "AcceleratorCount", "Price", "Region");

  /** Vast.ai's "Iceland, IS, EU", whose EU is all of Europe. */
  private static final String PLACE_COUNTRY_CONTINENT = "^[^,]*, *([A-Z]{2}), *[A-Z]{2}$";

  static SkyPilotRow read(CsvRow row) {
    return new SkyPilotRow(
        row.text("InstanceType"),
        row.text("AcceleratorName"),
        row.number("AcceleratorCount"),
        row.number("vCPUs"),
        row.number("MemoryGiB"),
        row.text("GpuInfo"),
        row.text("Region").replaceFirst(PLACE_COUNTRY_CONTINENT, "$1"),
        row.text("AvailabilityZone"),
        row.nonNegative("Price"),
        row.nonNegative("SpotPrice"));
  }

  /** These GPUs on that host. A price that either lacks is unknown. */
  SkyPilotRow on(SkyPilotRow host) {
    return new SkyPilotRow(
        host.instance,
        gpu,
        gpuCount,
        host.vcpus,
        host.ramGib,
        gpuInfo,
        region,
        zone,
        sum(price, host.price),
        sum(spotPrice, host.spotPrice));
  }

  /** One of the two prices must then be wrong. */
  boolean spotIsDearer() {
    return price > 0 && spotPrice > price;
  }

  private static double sum(double a, double b) {
    return a > 0 && b > 0
        ? BigDecimal.valueOf(a).add(BigDecimal.valueOf(b)).doubleValue()
        : Double.NaN;
  }
}
