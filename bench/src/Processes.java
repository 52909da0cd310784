package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs whole processes, with the clock and GNU time around them. */
final class Processes {
  private final Path project;
  private final Path scratch;
  private final int runs;
  private final String gnuTime;

  Processes(Path project, Path scratch, int runs) {
    this.project = project;
    this.scratch = scratch;
    this.runs = runs;
    this.gnuTime = System.getProperty("os.name").startsWith("Linux") ? "time" : "gtime";
  }

  /**
   * Takes the trials in turn, from a different one each round, so that drift falls on all alike.
   */
  Map<String, List<Sample>> sideBySide(String subject, Map<String, Trial> trials) throws Exception {
    Map<String, List<Sample>> samples = new LinkedHashMap<>();
    trials.keySet().forEach(name -> samples.put(name, new ArrayList<>()));
    List<String> order = new ArrayList<>(trials.keySet());
    for (int round = 0; round < runs; round++) {
      for (String name : order) {
        // Otherwise one trial waits for the disk to take what the one before it wrote.
        output("sync");
        Sample sample = trials.get(name).run();
        samples.get(name).add(sample);
        System.err.printf("%s, %s: %.2f s%n", subject, name, sample.seconds());
      }
      Collections.rotate(order, -1);
    }
    return samples;
  }

  /** The launcher, with the Java options that users get. */
  ProcessBuilder launcher(Path lab, String... args) {
    List<String> command = new ArrayList<>(List.of(project.resolve("costlab").toString()));
    command.addAll(List.of(args));
    command.addAll(List.of("--source", lab.toString()));
    return new ProcessBuilder(command);
  }

  Trial costlab(Path lab, String... args) {
    return () -> time(launcher(lab, args));
  }

  Trial build(Path lab) {
    return () -> writing(lab.resolve("site"), launcher(lab, "build"));
  }

  /** With no launcher, in a new lab of the jar's own. */
  Trial estimate(Path jar, Path job) throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String lab = Files.createTempDirectory(scratch, "starter").toString();
    output(java, "-jar", jar.toString(), "init", lab);
    return () ->
        time(
            new ProcessBuilder(
                java, "-jar", jar.toString(), "estimate", job.toString(), "--source", lab));
  }

  /** Empty if the build runs out of memory. */
  Optional<Sample> buildInHeap(Path lab, int megabytes) throws Exception {
    ProcessBuilder build = launcher(lab, "build");
    // This variable, unlike JAVA_TOOL_OPTIONS, overrides the launcher's own options.
    build.environment().put("_JAVA_OPTIONS", "-Xmx" + megabytes + "m -XX:+ExitOnOutOfMemoryError");
    try {
      return Optional.of(writing(lab.resolve("site"), build));
    } catch (IllegalStateException e) {
      if (Files.readString(log()).contains("OutOfMemoryError")) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** Times a process that fills a folder which does not exist yet, and then removes the folder. */
  Sample writing(Path folder, ProcessBuilder process) throws Exception {
    try {
      Sample sample = time(process);
      return new Sample(sample.seconds(), sample.peakBytes(), Disk.bytes(folder));
    } finally {
      Disk.delete(folder);
    }
  }

  Sample time(ProcessBuilder process) throws Exception {
    Path peak = scratch.resolve("peak");
    process.command().addAll(0, List.of(gnuTime, "-f", "%M", "-o", peak.toString()));
    long start = System.nanoTime();
    finish(process);
    double seconds = Sample.secondsSince(start);
    return new Sample(
        seconds, 1024 * Double.parseDouble(Files.readString(peak).strip()), Double.NaN);
  }

  String output(String... command) throws Exception {
    finish(new ProcessBuilder(command));
    return Files.readString(log()).strip();
  }

  Path log() {
    return scratch.resolve("log");
  }

  private void finish(ProcessBuilder process) throws Exception {
    int exit;
    try {
      exit = process.redirectErrorStream(true).redirectOutput(log().toFile()).start().waitFor();
    } catch (IOException e) {
      throw new IllegalStateException(
          "cannot run "
              + process.command().get(0)
              + "; docs/performance.md lists what the benchmark needs",
          e);
    }
    if (exit != 0) {
      throw new IllegalStateException(
          String.join(" ", process.command())
              + " failed:\n"
              + Files.readString(log()).lines().limit(20).collect(Collectors.joining("\n")));
    }
  }
}
