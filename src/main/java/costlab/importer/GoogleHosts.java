package costlab.importer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Google prices GPUs and their hosts on separate rows. This finds the host that GPUs come with. */
final class GoogleHosts {
  private static final Pattern HOST =
      Pattern.compile("(a[234]|g2)-.*|n1-(standard|highmem|highcpu)-\\d+");
  private static final int GIB_PER_VCPU = 4;

  private final Map<List<String>, List<SkyPilotRow>> byZone = new HashMap<>();

  /** Remembers the row if it is a priced host. */
  void consider(SkyPilotRow row) {
    if (row.gpu().isEmpty() && row.price() > 0 && HOST.matcher(row.instance()).matches()) {
      byZone.computeIfAbsent(zone(row), unused -> new ArrayList<>()).add(row);
    }
  }

  /** The cheapest host in the same zone that can carry these GPUs. */
  Optional<SkyPilotRow> hostOf(SkyPilotRow gpus) {
    return byZone.getOrDefault(zone(gpus), List.of()).stream()
        .filter(carries(gpus.gpu(), (int) gpus.gpuCount()))
        .min(Comparator.comparingDouble(SkyPilotRow::price).thenComparing(SkyPilotRow::instance));
  }

  /** Whether the machine is of the A2 or A3 series, whose GPUs are the SXM variants. */
  static boolean hasSxm(SkyPilotRow machine) {
    return machine.instance().startsWith("a2-") || machine.instance().startsWith("a3-");
  }

  private static Predicate<SkyPilotRow> carries(String gpu, int count) {
    return switch (gpu.toUpperCase(Locale.ROOT)) {
      case "A100" -> named((count == 16 ? "a2-megagpu-" : "a2-highgpu-") + count + "g");
      case "A100-80GB" -> named("a2-ultragpu-" + count + "g");
      case "H100" -> named("a3-highgpu-" + count + "g");
      case "H100-MEGA" -> named("a3-megagpu-" + count + "g");
      case "H200" -> named("a3-ultragpu-" + count + "g");
      case "B200" -> named("a4-highgpu-" + count + "g");
      case "L4" -> named("g2-standard-" + (count == 1 ? 4 : 12 * count));
      case "T4" -> generalPurpose(count == 4 ? 48 : 4.0 * count);
      case "V100", "P100", "P4" -> generalPurpose(8.0 * count);
      default -> host -> false;
    };
  }

  private static Predicate<SkyPilotRow> named(String instance) {
    return host -> host.instance().equals(instance);
  }

  /** Of Google's general-purpose machines, only N1 takes GPUs. */
  private static Predicate<SkyPilotRow> generalPurpose(double vcpus) {
    return host ->
        host.instance().startsWith("n1-")
            && host.vcpus() >= vcpus
            && host.ramGib() >= GIB_PER_VCPU * vcpus;
  }

  private static List<String> zone(SkyPilotRow row) {
    return List.of(row.region(), row.zone());
  }
}
