package costlab.scenario.fleet;

import static costlab.scenario.fleet.Exports.busy;
import static costlab.scenario.fleet.Exports.fleet;
import static costlab.scenario.fleet.Exports.matrix;
import static costlab.scenario.fleet.Exports.nvidiaSmi;
import static costlab.scenario.fleet.Exports.series;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.Rows;
import costlab.export.Json;
import costlab.report.Report;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Demand from Prometheus and from nvidia-smi. */
class MonitorsTest {
  private static final String EXPORTER = " namespace=gpu-operator pod=nvidia-dcgm-exporter-wqqqn";

  /** One GPU is held and idle, one is busy half the time with no pod, and one is unused. */
  private static final String CLUSTER =
      matrix(
          busy(
              "UUID=a" + EXPORTER + " exported_namespace=search exported_pod=rank-7d9f8c6b5d-x2x4z",
              0,
              0,
              0,
              0),
          busy("UUID=b" + EXPORTER, 90, 90, 5, 0),
          busy("UUID=c" + EXPORTER, 0, 0, 0, 0));

  private static Report prometheus(String text, String... more) {
    return fleet("prometheus", text, more).report("job");
  }

  private static String problem(String format, String text) {
    return String.join("\n", fleet(format, text).problems());
  }

  @Test
  void aGpuCountsWhileAPodHoldsItOrAboveThePrintedThreshold() {
    Report report = prometheus(CLUSTER);

    assertThat(report.number("mean_gpus")).isEqualTo(1.5);
    assertThat(Rows.answer(report)).contains("utilisation is above 5%");
    assertThat(Rows.where(report, "teams", "name", "search").get("gpu_hours").asDouble())
        .isCloseTo(730, within(1e-6));
    assertThat(Json.write(report)).doesNotContain("gpu-operator", "rank-");
    assertThat(prometheus(CLUSTER, "busy_above: 1%").number("mean_gpus")).isEqualTo(1.75);
  }

  @Test
  void podsAreTeamsOnlyOnRequestAndWithoutTheirSuffixes() {
    assertThat(
            Rows.where(prometheus(CLUSTER, "demand_teams: pod"), "teams", "name", "rank")
                .get("share")
                .asDouble())
        .isCloseTo(2 / 3.0, within(1e-9));
  }

  @Test
  void aGpuCountsOnceAtATimeAndItsIndexRepeatsOnEachHost() {
    assertThat(
            prometheus(matrix(busy("UUID=a pod=x", 9, 9, -1), busy("UUID=a pod=y", -1, 9, 9)))
                .number("peak_gpus"))
        .isEqualTo(1);
    assertThat(prometheus(CLUSTER + CLUSTER).number("mean_gpus")).isEqualTo(1.5);
    assertThat(
            prometheus(matrix(busy("Hostname=a gpu=0", 50), busy("hostname=b gpu=0", 50)))
                .number("peak_gpus"))
        .isEqualTo(2);
  }

  @Test
  void aTimeWithNoSampleIsAGapAndNotZero() {
    Report report = prometheus(matrix(busy("UUID=a", 50, 50, -1, -1, 50, 0)));

    assertThat(report.number("mean_gpus")).isEqualTo(0.75);
    assertThat(Rows.answer(report)).contains("no data for 2 hours");
  }

  @Test
  void ratiosPartitionsAndMemoryAreRead() {
    String active = "DCGM_FI_PROF_GR_ENGINE_ACTIVE";
    assertThat(
            prometheus(matrix(series(active, "UUID=a GPU_I_ID=1 GPU_I_PROFILE=3g.40gb", 0.5, 0.01)))
                .number("mean_gpus"))
        .isCloseTo(1.5 / 7, within(1e-9));

    String small =
        matrix(
            busy("UUID=a", 10),
            busy("UUID=b", 10),
            series("DCGM_FI_DEV_FB_USED", "UUID=a", 9000),
            series("DCGM_FI_DEV_FB_USED", "UUID=b", 9000));
    String lever = "levers: {time_slicing: {jobs_per_gpu: 2}}";
    assertThat(prometheus(small, lever).number("after_levers_usd")).isEqualTo(3 * 730);
    assertThat(prometheus(small.replace("9000", "70000"), lever).number("after_levers_usd"))
        .isEqualTo(2 * 3 * 730);
  }

  @Test
  void anAnswerThatCannotServeSaysWhatToAsk() {
    assertThat(problem("prometheus", matrix("{\"metric\":{},\"value\":[1,\"0\"]}")))
        .contains("instant query", "query_range");
    assertThat(problem("prometheus", matrix(series("up", "job=node", 1))))
        .contains("no series of a GPU's utilisation");
    assertThat(problem("prometheus", matrix(busy("namespace=a", 8)))).contains("no sum or count");
    assertThat(
            problem(
                "prometheus",
                "{\"status\":\"error\",\"errorType\":\"bad_data\",\"error\":\"too many points\"}"))
        .contains("too many points");
    assertThat(problem("prometheus", nvidiaSmi())).contains("seems to be a log of nvidia-smi");
  }

  @Property(seed = "18", tries = 100)
  void anAnswerThatIsCutAnywhereSaysSo(@ForAll Random random) {
    assertThat(
            problem("prometheus", CLUSTER.substring(0, 1 + random.nextInt(CLUSTER.length() - 2))))
        .contains("cut short");
  }

  @Test
  void aSweepOfEightRowsIsEightGpusWithOrWithoutTheirIndexes() {
    int[] eight = {90, 90, 90, 90, 90, 90, 90, 90};
    String log = nvidiaSmi(eight, eight, eight);

    for (String text :
        List.of(
            log,
            log.replace("\n", "\r\n \r\n"),
            log.replaceAll(", (index|\\d),", ","),
            log.replace(",", ";") + ";;;;\n",
            log.replace(", ", "\t"),
            log.replaceAll("[^,\n]+", "\"$0\""),
            log.replaceAll(" (%|MiB)", ""))) {
      assertThat(fleet("nvidia-smi", text).report("job").number("cost_usd")).isEqualTo(17_520);
    }
    assertThat(fleet("nvidia-smi", log + log).report("job").number("mean_gpus"))
        .as("two machines")
        .isEqualTo(16);
  }

  @Test
  void aLogWhoseClockGoesBackIsNotCountedTwice() {
    String log = nvidiaSmi(new int[] {50}, new int[] {50}, new int[] {50});
    Labs lab = fleet("nvidia-smi", log + log.substring(log.indexOf('\n') + 1));

    assertThat(lab.report("job").number("peak_gpus")).isEqualTo(1);
    assertThat(lab.problems())
        .singleElement()
        .asString()
        .contains("usage:5: warning: the time goes back");
  }

  @Test
  void aLogThatCannotServeSaysWhy() {
    String log = nvidiaSmi(new int[] {50}, new int[] {50});

    assertThat(problem("nvidia-smi", log.substring(0, log.length() - 20)))
        .contains("usage:3:", "cut short");
    assertThat(problem("nvidia-smi", log.substring(log.indexOf('\n') + 1)))
        .contains("should be a header", "--format=csv");
    assertThat(problem("nvidia-smi", log.replace("50 %", "[N/A]"))).contains("MIG");
    assertThat(problem("nvidia-smi", log.replace("NVIDIA H100 80GB HBM3", "NVIDIA L40S")))
        .contains("0 GPUs throughout", "1 × L40S");
  }

  @Property(seed = "18", tries = 30)
  void bothMonitorsCountTheBusySamples(@ForAll Random random) {
    int gpus = 1 + random.nextInt(8);
    int[][] percent = new int[2 + random.nextInt(30)][];
    Arrays.setAll(percent, sweep -> random.ints(gpus, 0, 12).toArray());
    percent[0][0] = 100;
    double mean =
        (double)
                Arrays.stream(percent).flatMapToInt(Arrays::stream).filter(busy -> busy > 5).count()
            / percent.length;
    String answer =
        matrix(
            IntStream.range(0, gpus)
                .mapToObj(
                    gpu ->
                        busy(
                            "UUID=" + gpu,
                            Arrays.stream(percent).mapToDouble(sweep -> sweep[gpu]).toArray()))
                .toArray(String[]::new));

    assertThat(prometheus(answer).number("mean_gpus")).isCloseTo(mean, within(1e-9));
    assertThat(fleet("nvidia-smi", nvidiaSmi(percent)).report("job").number("mean_gpus"))
        .isCloseTo(mean, within(1e-9));
  }

  @Property(seed = "18", tries = 600)
  void aDamagedExportIsReadOrRefusedAndNeverCrashes(@ForAll Random random) {
    int format = random.nextInt(3);
    StringBuilder text =
        new StringBuilder(
            List.of(Exports.SACCT, CLUSTER, nvidiaSmi(new int[] {50, 9}, new int[] {50, 0}))
                .get(format));
    List<String> slips =
        List.of("", "\n", "|", ",", "[", "]", "{", "}", "\"", "-", "0", "99999", "x", ":");
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(4), slips.get(random.nextInt(slips.size())));
    }

    assertThat(
            fleet(
                    List.of("sacct", "prometheus", "nvidia-smi").get(format),
                    text.toString(),
                    "levers: {scale_down: {idle_below: 20%}}")
                .problems())
        .allMatch(problem -> problem.startsWith("data/"));
  }

  @Test
  void aGpuWithNoUtilisationIsNotTakenForIdleInSilence() {
    String log = nvidiaSmi(new int[] {50, 77}, new int[] {50, 77}).replace("77 %", "[N/A]");

    assertThat(fleet("nvidia-smi", log).problems())
        .singleElement()
        .asString()
        .contains("usage:3: warning", "may be too low");
  }

  private static String answer(String gpu, int fromHour, int hours, int stepMinutes, int percent) {
    double[] values = new double[hours * 60 / stepMinutes];
    Arrays.fill(values, percent);
    return matrix(
        Exports.sampled(
            "DCGM_FI_DEV_GPU_UTIL",
            "UUID=" + gpu,
            Exports.MIDNIGHT + 3600L * fromHour,
            60L * stepMinutes,
            values));
  }

  @Test
  void joinedAnswersEachKeepTheirStep() {
    Report report = prometheus(answer("a", 0, 6, 60, 90) + answer("a", 6, 18, 15, 0));

    assertThat(report.number("mean_gpus")).isEqualTo(6 / 24.0);
    assertThat(Rows.answer(report)).doesNotContain("no data");
    assertThat(
            prometheus(answer("a", 2, 2, 10, 90) + answer("a", 0, 6, 45, 90)).number("mean_gpus"))
        .as("one GPU, seen twice for two of its hours")
        .isEqualTo(1);
  }

  @Test
  void aRenamedExporterHoldsNoGpu() {
    assertThat(
            prometheus(CLUSTER.replace("nvidia-dcgm-exporter", "gpu-metrics-exporter"))
                .number("mean_gpus"))
        .isEqualTo(1.5);
  }

  /** Rows of a time, a GPU and its utilisation. */
  private static String rows(String gpu, int fromSecond, int seconds, int step, int percent) {
    DateTimeFormatter stamp = DateTimeFormatter.ofPattern("yyyy/MM/dd HH:mm:ss.SSS");
    LocalDateTime start = LocalDateTime.of(2026, 11, 2, 0, 0).plusSeconds(fromSecond);
    return IntStream.range(0, seconds / step)
        .mapToObj(i -> stamp.format(start.plusSeconds((long) i * step)))
        .map(time -> time + ", " + gpu + ", " + percent + "\n")
        .collect(Collectors.joining());
  }

  @Test
  void joinedLogsEachKeepTheirStep() {
    String header = "timestamp, uuid, utilization.gpu\n";
    String twoMachines = rows("a", 0, 3600, 60, 90) + header + rows("b", 0, 3600, 300, 90);
    String slowerLater = rows("a", 0, 600, 1, 90) + header + rows("a", 600, 5400, 60, 0);

    assertThat(fleet("nvidia-smi", header + twoMachines).report("job").number("mean_gpus"))
        .isEqualTo(2);
    assertThat(fleet("nvidia-smi", header + slowerLater).report("job").number("mean_gpus"))
        .isCloseTo(0.1, within(1e-9));
  }

  @Test
  void machinesWhoseRowsAreMixedAreQuestioned() {
    String header = "timestamp, index, utilization.gpu\n";
    String one = rows("0", 0, 3600, 60, 90);
    String other = rows("0", 17, 3600, 60, 90);
    String mixed = (one + other).lines().sorted().collect(Collectors.joining("\n", "", "\n"));

    assertThat(problem("nvidia-smi", header + mixed)).contains("warning", "log with uuid");
    assertThat(problem("nvidia-smi", header + one + header + other)).isEmpty();
  }

  @Test
  void aUuidInTwoJoinedLogsIsOneGpu() {
    String log = nvidiaSmi(new int[] {50}, new int[] {50}).replace("index", "uuid");
    Labs lab = fleet("nvidia-smi", log + log);

    assertThat(lab.report("job").number("peak_gpus")).isEqualTo(1);
    assertThat(lab.problems()).singleElement().asString().contains("logs overlap");
  }

  @Test
  void aPartitionWithOnlyItsMemoryIsNotTakenForIdleInSilence() {
    String slice = Exports.series("DCGM_FI_DEV_FB_USED", "UUID=b GPU_I_ID=3", 900, 900);

    assertThat(problem("prometheus", matrix(busy("UUID=a", 90, 90), slice)))
        .contains("warning", "DCGM_FI_PROF_GR_ENGINE_ACTIVE");
  }

  @Test
  void logsOfOneUuidMayBeJoinedNewestFirst() {
    String older = nvidiaSmi(new int[] {50, 50}, new int[] {50, 0}).replace("index", "uuid");
    String newer =
        nvidiaSmi(new int[] {50, 0}, new int[] {0, 0})
            .replace("index", "uuid")
            .replace("/02 ", "/03 ");

    assertThat(fleet("nvidia-smi", newer + older).report("job").number("mean_gpus")).isEqualTo(1);
  }

  @Test
  void theExportersOlderLabelsNameAPodToo() {
    String older =
        CLUSTER.replace("exported_pod", "pod_name").replace("exported_namespace", "pod_namespace");

    assertThat(Rows.json(prometheus(older)).get("results"))
        .isEqualTo(Rows.json(prometheus(CLUSTER)).get("results"));
  }

  @Test
  void aSeriesOfOnlyNaNOrAPartialAnswerIsNotTakenForIdleInSilence() {
    String twoGpus = matrix(busy("UUID=a", 90, 90), busy("UUID=b", 77, 77));
    String partial = twoGpus.replaceFirst("\\{", "{\"warnings\": [\"a store is down\"], ");

    assertThat(problem("prometheus", twoGpus)).isEmpty();
    assertThat(problem("prometheus", twoGpus.replaceAll("\"77[.0]*\"", "\"NaN\"")))
        .contains("no figure for their utilisation");
    assertThat(problem("prometheus", partial)).contains("a store is down");
    assertThat(Rows.answer(prometheus(partial))).contains("The demand may be too low");
  }

  @Test
  void partitionsStandForAGpuThatHasNoUtilisationOfItsOwn() {
    String whole = busy("UUID=a", 77, 77).replaceAll("\"77[.0]*\"", "\"NaN\"");

    assertThat(problem("prometheus", matrix(whole, busy("UUID=a GPU_I_ID=1", 90, 90)))).isEmpty();
  }
}
