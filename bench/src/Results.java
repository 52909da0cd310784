package bench;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The measurements and their ratios, as Markdown. */
final class Results {
  static final String BUILD = "costlab build";
  static final String HUGO = "Hugo";
  static final String FLOOR = "Only writing the files";
  static final String PRICES = "costlab build, ten times the prices";
  static final String DEMAND = "costlab build, demand rows";
  static final String MORE_DEMAND = "costlab build, ten times the demand rows";
  static final String MODELS = "costlab build, ten times the models";
  static final String PAGES = "costlab build, pages in one folder";
  static final String MORE_PAGES = "costlab build, ten times the pages";
  static final String SHOWN = "costlab build, downloads: shown";
  static final String ESTIMATE = "java -jar, one estimate";
  static final String EARLIER_ESTIMATE = "java -jar, one estimate, the earlier release";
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
    Map<String, String> ratios = new LinkedHashMap<>();
    ratios.put(
        "%,d scenarios against Hugo".formatted(large), times(largeBuild / seconds(HUGO, large)));
    ratios.put(
        "%,d scenarios against Hugo".formatted(middle), times(build / seconds(HUGO, middle)));
    ratios.put(
        "One `estimate`, against the earlier release",
        times(seconds(ESTIMATE, 1) / seconds(EARLIER_ESTIMATE, 1)));
    ratios.put("Bytes for each scenario", figure("%.0f KB", bytes(BUILD, middle) / middle / 1000));
    ratios.put(
        "The same with `downloads: shown`",
        figure("%.0f KB", bytes(SHOWN, middle) / middle / 1000));
    ratios.put("Heap that %,d scenarios build in".formatted(large), heap);
    ratios.put("%,d scenarios against %,d".formatted(large, middle), times(largeBuild / build));
    ratios.put("Ten times the prices", times(seconds(PRICES, middle) / build));
    ratios.put("Ten times the models", times(seconds(MODELS, middle) / build));
    ratios.put("Ten times the pages", times(seconds(MORE_PAGES, 1) / seconds(PAGES, 1)));
    ratios.put("The same, in bytes", times(bytes(MORE_PAGES, 1) / bytes(PAGES, 1)));
    ratios.put("Ten times the demand rows", times(seconds(MORE_DEMAND, 1) / seconds(DEMAND, 1)));
    ratios.put(
        "`serve`: one save in %,d, against the build".formatted(middle),
        figure("%.1f%%", 100 * seconds(SAVE, middle) / build));
    ratios.put(
        "`diff` of one price in %,d, against the build".formatted(middle),
        times(seconds(DIFF, middle) / build));
    ratios.put(
        "Calculator: from an edit to the redrawn page, on the slowest page",
        figure("%.0f ms", 1000 * slowestEdit));
    ratios.put(
        "%,d scenarios against only writing them".formatted(large),
        times(largeBuild / seconds(FLOOR, large)));
    StringBuilder table = new StringBuilder(row("", "Measured") + row("---", "--:"));
    ratios.forEach((name, ratio) -> table.append(row(name, ratio)));
    return table.toString();
  }

  private double seconds(String name, int size) {
    return median(name, size, Sample::seconds);
  }

  private double bytes(String name, int size) {
    return median(name, size, Sample::bytesWritten);
  }

  private double median(String name, int size, ToDoubleFunction<Sample> measure) {
    List<Sample> runs = samples.get(new Key(name, size));
    return runs == null ? Double.NaN : Sample.median(runs, measure);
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
