package costlab.scenario.fleet;

import costlab.Labs;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Made-up exports in the shape that each tool writes, and a fleet at $3 that reads them. */
public final class Exports {
  /** 2026-11-02T00:00:00Z. */
  static final long MIDNIGHT = 1_793_577_600;

  /** Ten hours. Research holds 8 GPUs for all of them; Product 4 for five, and fails. */
  public static final String SACCT =
      """
      JobID|JobName|User|Account|Submit|Start|End|AllocTRES|State
      1|SECRET|alice|research|2026-11-01T23:00:00|2026-11-02T00:00:00|2026-11-02T10:00:00|billing=97,cpu=8,gres/gpu:h100=8,gres/gpu=8,node=1|COMPLETED
      1.batch|batch||research|2026-11-02T00:00:00|2026-11-02T00:00:00|2026-11-02T10:00:00|cpu=8,gres/gpu=8,node=1|COMPLETED
      2_1|SECRET|bob|product|2026-11-02T00:00:00|2026-11-02T03:00:00|2026-11-02T08:00:00|cpu=8,gres/gpu=4,gres/gpumem=0,node=1|OUT_OF_MEMORY
      3|SECRET|bob|product|2026-11-02T01:00:00|None|2026-11-02T02:00:00||CANCELLED by 1001
      4|SECRET|bob|product|2026-11-02T01:00:00|2026-11-02T01:00:00|2026-11-02T02:00:00|cpu=64,node=1|COMPLETED
      """;

  private Exports() {}

  static Labs fleet(String format, String text, String... more) {
    return Labs.catalog()
        .with("data/usage", text)
        .scenario("job", scenario(format) + String.join("\n", more));
  }

  static String scenario(String format) {
    return "kind: fleet\n"
        + "gpu: H100 SXM\n"
        + "demand: usage\n"
        + "usd_per_gpu_hour: {on-demand: 3}\n"
        + "demand_format: "
        + format
        + "\n";
  }

  static String matrix(String... series) {
    return "{\"status\":\"success\",\"data\":{\"resultType\":\"matrix\",\"result\":["
        + String.join(",\n", series)
        + "]}}\n";
  }

  /**
   * @param labels as "UUID=a pod=b"
   * @param values for each hour from midnight; a negative one is missing
   */
  static String series(String metric, String labels, double... values) {
    return sampled(metric, labels, MIDNIGHT, 3600, values);
  }

  static String sampled(String metric, String labels, long start, long step, double... values) {
    return "{\"metric\":{\"__name__\":\""
        + metric
        + "\""
        + labels.replaceAll(" ?(\\S+)=(\\S+)", ",\"$1\":\"$2\"")
        + "},\"values\":["
        + IntStream.range(0, values.length)
            .filter(i -> values[i] >= 0)
            .mapToObj(i -> "[" + (start + step * i) + ".781,\"" + values[i] + "\"]")
            .collect(Collectors.joining(","))
        + "]}";
  }

  static String busy(String labels, double... percent) {
    return series("DCGM_FI_DEV_GPU_UTIL", labels, percent);
  }

  /** A sweep each minute, with its GPUs stamped 2 ms apart across the turn of a second. */
  static String nvidiaSmi(int[]... percentBySweep) {
    StringBuilder log =
        new StringBuilder("timestamp, index, name, utilization.gpu [%], memory.used [MiB]\n");
    DateTimeFormatter stamp =
        DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSS").withZone(ZoneOffset.UTC);
    for (int sweep = 0; sweep < percentBySweep.length; sweep++) {
      for (int gpu = 0; gpu < percentBySweep[sweep].length; gpu++) {
        log.append(
                stamp.format(
                    Instant.ofEpochSecond(MIDNIGHT + 60L * sweep).plusMillis(995 + 2L * gpu)))
            .append(
                ", "
                    + gpu
                    + ", NVIDIA H100 80GB HBM3, "
                    + percentBySweep[sweep][gpu]
                    + " %, 8000 MiB\n");
      }
    }
    return log.toString();
  }
}
