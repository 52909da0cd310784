package bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The measurements, and the ratios that the targets are set on, as Markdown. */
final class Results {
  static final String BUILD = "costlab build";
  static final String HUGO = "Hugo";
  static final String FLOOR = "Only writing the files";
  static final String PRICES = "costlab build, ten times the prices";
  static final String DEMAND = "costlab build, demand rows";
  static final String MORE_DEMAND = "costlab build, ten times the demand rows";
  static final String DIFF = "costlab diff, one price changed";
  static final String SAVE = "costlab serve, one scenario saved";

  private record Key(String name, int size) {}

  private final Map<Key, List<Sample>> samples = new LinkedHashMap<>();
  private final List<String> notes = new ArrayList<>();
  private String heap = "not measured";
  private double slowestEdit = Double.NaN;

  void describe(int runs, String hugo) {
    note(
        "Medians of %d runs on %d cores; %s %s; Java %s; %s."
            .formatted(
                runs,
                Runtime.getRuntime().availableProcessors(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                System.getProperty("java.version"),
                hugo.replaceFirst("^hugo v([\\d.]+).*", "Hugo $1")));
  }

  void note(String note) {
    notes.add(note);
  }

  void add(int size, Map<String, List<Sample>> measured) {
    measured.forEach((name, runs) -> samples.put(new Key(name, size), runs));
  }

  /** Heaps are tried from large to small, so the last one added is the smallest that worked. */
  void addHeap(int size, int megabytes, Sample sample) {
    heap = megabytes + " MB";
    add(size, Map.of(BUILD + ", heap of " + heap + " (one run)", List.of(sample)));
  }

  void addEdits(String scenario, List<Sample> edits) {
    List<Sample> later = edits.subList(1, edits.size());
    add(1, Map.of("Calculator, " + scenario + ", loading and the first edit", edits.subList(0, 1)));
    add(1, Map.of("Calculator, " + scenario + ", a later edit", later));
    double median = Sample.median(later, Sample::seconds);
    slowestEdit = slowestEdit > median ? slowestEdit : median;
  }

  String markdown(int middle, int large) {
    if (samples.isEmpty()) {
      return "";
    }
    return measurements() + "\n" + ratios(middle, large) + "\n" + String.join("\n", notes) + "\n";
  }

  private String measurements() {
    StringBuilder table =
        new StringBuilder(row("", "Scenarios", "Median", "Range", "Peak memory", "Written"));
    table.append(row("---", "--:", "--:", "--:", "--:", "--:"));
    samples.forEach(
        (key, runs) -> {
          DoubleSummaryStatistics range =
              runs.stream().mapToDouble(Sample::seconds).summaryStatistics();
          table.append(
              row(
                  key.name(),
                  "%,d".formatted(key.size()),
                  "%.3f s".formatted(Sample.median(runs, Sample::seconds)),
                  "%.3f to %.3f s".formatted(range.getMin(), range.getMax()),
                  megabytes(Sample.median(runs, Sample::peakBytes)),
                  megabytes(Sample.median(runs, Sample::bytesWritten))));
        });
    return table.toString();
  }

  private String ratios(int middle, int large) {
    double build = seconds(BUILD, middle);
    double largeBuild = seconds(BUILD, large);
    return row("", "Measured", "Must", "Aim")
        + row("---", "--:", "--:", "--:")
        + row(
            "%,d scenarios against Hugo".formatted(large),
            times(largeBuild / seconds(HUGO, large)),
            "1.0x",
            "0.5x")
        + row(
            "%,d scenarios against Hugo".formatted(middle),
            times(build / seconds(HUGO, middle)),
            "2x",
            "1x")
        + row(
            "%,d scenarios against %,d".formatted(large, middle),
            times(largeBuild / build),
            "11x",
            "")
        + row("Ten times the prices", times(seconds(PRICES, middle) / build), "11x", "")
        + row(
            "Ten times the demand rows",
            times(seconds(MORE_DEMAND, 1) / seconds(DEMAND, 1)),
            "11x",
            "")
        + row("Heap that %,d scenarios build in".formatted(large), heap, "512 MB", "256 MB")
        + row(
            "`serve`: one save in %,d, against the build".formatted(middle),
            figure("%.1f%%", 100 * seconds(SAVE, middle) / build),
            "10%",
            "3%")
        + row(
            "`diff` of one price in %,d, against the build".formatted(middle),
            times(seconds(DIFF, middle) / build),
            "1.5x",
            "0.7x")
        + row(
            "Calculator: from an edit to the redrawn page, on the slowest page",
            figure("%.0f ms", 1000 * slowestEdit),
            "250 ms",
            "100 ms")
        + row(
            "%,d scenarios against only writing them".formatted(large),
            times(largeBuild / seconds(FLOOR, large)),
            "",
            "");
  }

  private double seconds(String name, int size) {
    List<Sample> runs = samples.get(new Key(name, size));
    return runs == null ? Double.NaN : Sample.median(runs, Sample::seconds);
  }

  private static String times(double ratio) {
    return figure("%.2fx", ratio);
  }

  private static String figure(String format, double value) {
    return Double.isNaN(value) ? "not measured" : format.formatted(value);
  }

  private static String megabytes(double bytes) {
    return Double.isNaN(bytes) ? "" : "%,.0f MB".formatted(bytes / 1e6);
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
