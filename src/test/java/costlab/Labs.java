package costlab;

import costlab.files.Folder;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Report;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** Labs for tests: the reference lab, with files added or replaced. */
public final class Labs {
  public static final Path REFERENCE = Path.of("src/test/resources/reference-lab");

  /** The repository's own lab, on real prices. */
  public static final Path SHIPPED = Path.of(".");

  private final SortedMap<String, byte[]> files = new TreeMap<>();

  private Labs() {}

  /** The reference lab's settings, catalog and data files, with no scenario. */
  public static Labs catalog() {
    return reference().without("data/scenarios/");
  }

  public static Labs reference() {
    return read(REFERENCE, "data");
  }

  /** The data of the lab that was saved with the first release. */
  public static Labs formatOne() {
    return read(Path.of("src/test/resources/format-1/lab"), "data");
  }

  /** The repository's own data and pages. */
  public static Labs shipped() {
    return read(SHIPPED, "data", "content");
  }

  private static Labs read(Path root, String... folders) {
    Labs lab = new Labs();
    Folder folder = Folder.of(root);
    Problems problems = new Problems();
    for (String name : folders) {
      folder
          .list(name, problems)
          .forEach(file -> lab.files.put(file, folder.read(file, problems).orElseThrow()));
    }
    return lab;
  }

  public Labs with(String path, String text) {
    files.put(path, text.getBytes(StandardCharsets.UTF_8));
    return this;
  }

  public Labs without(String pathStart) {
    files.keySet().removeIf(path -> path.startsWith(pathStart));
    return this;
  }

  public Labs scenario(String id, String yaml) {
    return with("data/scenarios/" + id + ".yaml", yaml);
  }

  /** Replaces all prices with rows of provider, gpu, gpu_count, pricing, price, date and flags. */
  public Labs prices(String rows) {
    return with(
        "data/prices/list.csv",
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags\n" + rows);
  }

  public String text(String path) {
    return new String(files.get(path), StandardCharsets.UTF_8);
  }

  public Folder folder() {
    return Folder.of(new TreeMap<>(files));
  }

  public Path writeTo(Path root) {
    try {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.createDirectories(root.resolve(file.getKey()).getParent());
        Files.write(root.resolve(file.getKey()), file.getValue());
      }
      return root;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A scenario's report; fails with the lab's errors if it has any. */
  public Report report(String id) {
    Problems problems = new Problems();
    Lab lab = Lab.open(folder(), null, problems);
    Optional<Report> report =
        lab.definition(id, problems).flatMap(definition -> lab.report(definition, problems));
    problems.throwIfErrors();
    return report.orElseThrow();
  }

  /** The report of a scenario with this text. */
  public Report estimate(String yaml) {
    return scenario("job", yaml).report("job");
  }

  /** Every error and warning from working out every scenario, as users see them. */
  public List<String> problems() {
    Problems problems = new Problems();
    Lab lab = Lab.open(folder(), null, problems);
    lab.definitions(problems).forEach(definition -> lab.report(definition, problems));
    return problems.all().stream().map(Problem::toString).toList();
  }
}
