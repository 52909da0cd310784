package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The benchmark's command line, and the order of its measurements. */
@Command(
    name = "bench/run",
    description = "Times costlab against Hugo, and prints the results as Markdown.",
    showDefaultValues = true,
    sortOptions = false)
public final class Bench implements Callable<Integer> {
  /** Our site, Hugo's data and a second copy of the site, with room to spare. */
  private static final long DISK_BYTES_PER_SCENARIO = 1_500_000;

  private static final List<Integer> HEAPS_MB = List.of(512, 256, 128);

  private static final int PAGES = 200;
  private static final String JOB = "kind: training\nparameters: 34B\nmethod: lora\ntokens: 1B\n";

  enum Part {
    hugo,
    heap,
    bytes,
    prices,
    models,
    pages,
    demand,
    estimate,
    serve,
    diff,
    edit
  }

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "N",
      defaultValue = "10,1000,10000",
      description =
          "Scenarios in each lab. The last is the large lab, and the one before it the middle one.")
  private List<Integer> sizes;

  @Option(names = "--runs", paramLabel = "N", description = "Timed runs of each process.")
  private int runs = 5;

  @Option(
      names = "--only",
      split = ",",
      paramLabel = "PART",
      defaultValue = "hugo,heap,bytes,prices,models,pages,demand,estimate,serve,diff,edit",
      description = "The parts to run.")
  private Set<Part> parts;

  @Option(names = "--hugo", paramLabel = "PROGRAM", description = "Hugo 0.146 or newer.")
  private String hugo = "hugo";

  @Option(names = "--chromium", paramLabel = "PROGRAM", description = "For the calculator.")
  private String chromium = "chromium";

  @Option(
      names = "--earlier",
      paramLabel = "JAR",
      description = "An earlier release, to time estimate against.")
  private Optional<Path> earlier = Optional.empty();

  @Option(names = "--work", paramLabel = "DIR", description = "Where to make the scratch folder.")
  private Path work = Path.of(System.getProperty("java.io.tmpdir"));

  @Option(
      names = "--keep",
      description = "Keep the scratch folder, to profile a build of its labs.")
  private boolean keep;

  @Option(names = "--help", usageHelp = true, description = "Show this help.")
  private boolean help;

  private final Path project = Path.of(System.getProperty("project"));
  private final Results results = new Results();

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    System.exit(
        new CommandLine(new Bench())
            .setExecutionExceptionHandler(
                (e, command, parsed) -> {
                  System.err.println(
                      "bench: " + (e instanceof IllegalStateException ? e.getMessage() : e));
                  return 1;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws Exception {
    sizes = sizes.stream().distinct().sorted().toList();
    if (runs < 1 || sizes.get(0) < 1) {
      throw new IllegalStateException("--runs and --sizes must be at least 1");
    }
    int large = sizes.get(sizes.size() - 1);
    int middle = sizes.get(Math.max(0, sizes.size() - 2));
    requireDisk(Math.max(large, parts.contains(Part.prices) ? middle * Growth.TIMES : 0));
    Path scratch = Files.createTempDirectory(work.toAbsolutePath(), "costlab-bench-");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(scratch)));
    Processes processes = new Processes(project, scratch, runs);
    results.describe(
        runs, parts.contains(Part.hugo) ? processes.output(hugo, "version") : "Hugo was not run");
    try {
      for (int size : sizes) {
        Path lab = new Labs(project).generate(scratch.resolve("lab-" + size), size);
        measureBuild(processes, lab, size, size == middle);
        if (size == middle && parts.contains(Part.serve)) {
          results.add(size, Map.of(Results.SAVE, Saves.measure(processes, lab, runs)));
        }
        if (size == large && parts.contains(Part.heap)) {
          measureHeap(processes, lab, size);
        }
      }
      if (parts.contains(Part.demand)) {
        measureDemand(processes, scratch);
      }
      if (parts.contains(Part.pages)) {
        measurePages(processes, scratch);
      }
      if (parts.contains(Part.estimate)) {
        measureEstimate(processes, scratch);
      }
      if (parts.contains(Part.edit)) {
        Edits.measure(processes, project, scratch, chromium).forEach(results::addEdits);
      }
    } finally {
      System.out.print(results.markdown(middle, large));
    }
    return 0;
  }

  private void measureBuild(Processes processes, Path lab, int size, boolean isMiddle)
      throws Exception {
    Map<String, Trial> trials = new LinkedHashMap<>();
    trials.put(Results.BUILD, processes.build(lab));
    Path reference = Disk.sibling(lab, "site");
    processes.costlab(lab, "build", "--output", reference.toString()).run();
    trials.put(Results.FLOOR, new Floor(reference, Disk.sibling(lab, "floor")));
    if (parts.contains(Part.hugo)) {
      HugoSite peer = HugoSite.prepare(project, reference, Disk.sibling(lab, "hugo"));
      results.note(
          "At %,d scenarios, Hugo's scenario pages have %.1f%% of our bytes."
              .formatted(size, 100 * peer.verify(processes, hugo)));
      trials.put(Results.HUGO, peer.trial(processes, hugo));
    }
    if (isMiddle && parts.contains(Part.prices)) {
      trials.put(Results.PRICES, processes.build(Growth.withMorePrices(lab)));
    }
    if (isMiddle && parts.contains(Part.models)) {
      trials.put(Results.MODELS, processes.build(Growth.withMoreModels(lab)));
    }
    if (isMiddle && parts.contains(Part.bytes)) {
      trials.put(Results.SHOWN, processes.build(Growth.withDownloadsShown(lab)));
    }
    if (isMiddle && parts.contains(Part.diff)) {
      trials.put(
          Results.DIFF, processes.costlab(Growth.withOnePriceChanged(lab), "diff", lab.toString()));
    }
    results.add(size, processes.sideBySide(size + " scenarios", trials));
    Disk.delete(reference);
    if (!keep) {
      Disk.delete(Disk.sibling(lab, "hugo"));
    }
  }

  private void measureHeap(Processes processes, Path lab, int size) throws Exception {
    for (int megabytes : HEAPS_MB) {
      Optional<Sample> sample = processes.buildInHeap(lab, megabytes);
      if (sample.isEmpty()) {
        results.note("%,d scenarios did not build in a heap of %d MB.".formatted(size, megabytes));
        return;
      }
      results.addHeap(size, megabytes, sample.get());
    }
  }

  private void measureDemand(Processes processes, Path scratch) throws Exception {
    Labs labs = new Labs(project);
    Map<String, Trial> trials = new LinkedHashMap<>();
    trials.put(Results.DEMAND, processes.build(labs.fleet(scratch.resolve("demand"), 1)));
    trials.put(
        Results.MORE_DEMAND,
        processes.build(labs.fleet(scratch.resolve("more-demand"), Growth.TIMES)));
    results.add(1, processes.sideBySide("demand", trials));
  }

  private void measurePages(Processes processes, Path scratch) throws Exception {
    Path lab = new Labs(project).generate(scratch.resolve("notes"), 1);
    Map<String, Trial> trials = new LinkedHashMap<>();
    trials.put(Results.PAGES, processes.build(Growth.withPages(lab, PAGES)));
    trials.put(Results.MORE_PAGES, processes.build(Growth.withPages(lab, PAGES * Growth.TIMES)));
    results.add(1, processes.sideBySide("pages", trials));
  }

  private void measureEstimate(Processes processes, Path scratch) throws Exception {
    Path job = Files.writeString(scratch.resolve("job.yaml"), JOB);
    Map<String, Trial> trials = new LinkedHashMap<>();
    trials.put(Results.ESTIMATE, processes.estimate(project.resolve("target/costlab.jar"), job));
    if (earlier.isPresent()) {
      trials.put(Results.EARLIER_ESTIMATE, processes.estimate(earlier.get(), job));
    }
    results.add(1, processes.sideBySide("estimate", trials));
  }

  private void requireDisk(int scenarios) throws IOException {
    double needed = scenarios * DISK_BYTES_PER_SCENARIO / 1e9;
    double free = Files.getFileStore(work).getUsableSpace() / 1e9;
    if (free < needed) {
      throw new IllegalStateException(
          "%s has %.1f GB free, and this needs %.1f GB; use --work or smaller --sizes"
              .formatted(work, free, needed));
    }
  }

  private void cleanUp(Path scratch) {
    List<ProcessHandle> children = ProcessHandle.current().descendants().toList();
    children.forEach(ProcessHandle::destroyForcibly);
    children.forEach(child -> child.onExit().join());
    if (keep) {
      System.err.println("The labs are in " + scratch);
      return;
    }
    try {
      Disk.delete(scratch);
    } catch (IOException e) {
      System.err.println("bench: could not remove " + scratch + ": " + e);
    }
  }
}
