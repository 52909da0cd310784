package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import costlab.Jvm;
import costlab.Labs;
import costlab.Run;
import costlab.Trees;
import costlab.site.SmallLab;
import costlab.site.output.Destination;
import costlab.site.output.OutputFolder;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds as real processes: killed, crowded, short of disk, and abroad. */
@Timeout(300)
class BuildIT {
  private static final String LATER = "2026-12-01";

  @TempDir Path temp;
  private Path lab;
  private Path site;
  private Map<String, String> before;
  private final List<Process> started = new ArrayList<>();

  @BeforeEach
  void buildOnce() throws IOException {
    lab = SmallLab.create().scenario("grid", SmallLab.matrix(60)).writeTo(temp.resolve("lab"));
    site = lab.resolve("site");
    assertThat(Run.of("build", "--source", lab).exit()).isZero();
    before = Trees.read(site);
  }

  @AfterEach
  void endProcesses() {
    started.forEach(process -> process.destroyForcibly().onExit().join());
  }

  @Test
  void aBuildKilledWhileStagingLeavesOnlyWholeFiles() throws Exception {
    killWhen(() -> Files.exists(site.resolve(".costlab-staging/site/scenarios")));
    assertOnlyWholeFilesAndRecovery();
  }

  @Test
  void aBuildKilledWhileSwappingLeavesOnlyWholeFiles() throws Exception {
    File manifest = site.resolve(".costlab-manifest").toFile();
    long modified = manifest.lastModified();
    killWhen(() -> manifest.lastModified() != modified);
    assertOnlyWholeFilesAndRecovery();
  }

  @Test
  void aKilledFirstBuildIsNotTakenForSomeoneElsesFiles() throws Exception {
    Files.move(site, temp.resolve("aside"));
    killWhen(() -> Files.exists(site.resolve(".costlab-staging/site/scenarios")));
    assertOnlyWholeFilesAndRecovery();
  }

  @Test
  void aSecondBuildIsKeptOutWhileTheFirstHoldsTheFolder() throws Exception {
    Destination first = OutputFolder.of(lab).replace();
    try (first) {
      Run second = Jvm.run(new ProcessBuilder(build()));
      assertThat(second.exit()).isEqualTo(Exit.FAILED);
      assertThat(second.err()).contains("another build holds its lock");
      assertThat(site.resolve(".costlab-staging")).exists();
    }
    assertThat(Trees.differences(before, Trees.read(site))).isEmpty();
    assertThat(Jvm.run(new ProcessBuilder(build())).exit()).isZero();
  }

  /** A limit on file size fails a write half-way, as a full disk does, and needs no privileges. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWriteThatFailsHalfWayLeavesTheLastSite() throws Exception {
    Trees.write(
        lab.resolve("data/scenarios/wide.yaml"),
        SmallLab.training("Wide", "1B") + "description: " + "word ".repeat(60_000));
    List<String> limited =
        new ArrayList<>(List.of("sh", "-c", "ulimit -f 256 && exec \"$@\"", "sh"));
    limited.addAll(build());

    Run run = Jvm.run(new ProcessBuilder(limited));

    assertThat(run.exit()).isEqualTo(Exit.FAILED);
    assertThat(run.err()).contains("cannot write the site to site").doesNotContain("\tat ");
    assertThat(Trees.differences(before, Trees.read(site))).isEmpty();
    assertOnlyWholeFilesAndRecovery();
  }

  @Test
  void refusesAnUnsafeFolderAndKeepsOtherPeoplesFiles() throws Exception {
    Map<String, String> whole = Trees.read(lab);
    assertThat(Jvm.run(new ProcessBuilder(build("--output", lab))).exit()).isEqualTo(Exit.INVALID);
    assertThat(Trees.differences(whole, Trees.read(lab))).isEmpty();

    List<String> mine = List.of("CNAME", ".git/HEAD", ".gitignore", "scenarios/c/notes.txt");
    for (String path : mine) {
      Trees.write(site.resolve(path), "mine");
    }
    Files.delete(lab.resolve("data/scenarios/c.yaml"));
    assertThat(Jvm.run(new ProcessBuilder(build())).exit()).isZero();
    assertThat(Trees.read(site).keySet())
        .containsAll(mine)
        .doesNotContain("scenarios/c/index.html");
  }

  @ParameterizedTest
  @CsvSource({"tr, TR, Pacific/Kiritimati, ISO-8859-9, 1", "ar, EG, America/Adak, US-ASCII, 8"})
  void writesTheSameBytesAnywhereAndStaysQuietInALog(
      String language, String country, String zone, String encoding, int cores) throws Exception {
    Path everyKind =
        Labs.reference().scenario("grid", SmallLab.matrix(10)).writeTo(temp.resolve("kinds"));
    assertThat(Run.of("build", "--source", everyKind).exit()).isZero();
    Path abroad = temp.resolve("abroad");
    List<String> options =
        List.of(
            "-Duser.language=" + language,
            "-Duser.country=" + country,
            "-Duser.timezone=" + zone,
            "-Dfile.encoding=" + encoding,
            "-XX:ActiveProcessorCount=" + cores,
            "-Xmx64m");

    Run run =
        Jvm.run(
            new ProcessBuilder(
                Jvm.command(options, "build", "--source", everyKind, "--output", abroad)));

    assertThat(run.out()).as(run.err()).startsWith("Built ").hasLineCount(1);
    assertThat(run.err()).doesNotContain("Rendering");
    assertThat(Trees.differences(Trees.read(everyKind.resolve("site")), Trees.read(abroad)))
        .isEmpty();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void showsProgressOnATerminal() throws Exception {
    assumeTrue(
        Files.isExecutable(Path.of("/usr/bin/script")), "util-linux's script gives the terminal");
    String line =
        build().stream()
            .map(word -> "'" + word.replace("'", "'\\''") + "'")
            .collect(Collectors.joining(" "));
    assertThat(Jvm.run(new ProcessBuilder("script", "-qec", line, "/dev/null")).out())
        .contains("Rendering scenarios: 10 of 63\r", "Built 63 scenarios");
  }

  /** A later date changes every page. */
  private List<String> build(Object... more) {
    return Jvm.command(
        List.of(),
        Stream.concat(Stream.of("build", "--source", lab, "--as-of", LATER), Stream.of(more))
            .toArray());
  }

  private void killWhen(BooleanSupplier moment) throws Exception {
    Process process =
        new ProcessBuilder(build())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.DISCARD)
            .start();
    started.add(process);
    while (!moment.getAsBoolean() && process.isAlive()) {
      Thread.sleep(1);
    }
    process.destroyForcibly().waitFor();
    // A slow test can miss the moment, and then shows nothing.
    assumeTrue(process.exitValue() != 0, "the build ended before it was killed");
  }

  private void assertOnlyWholeFilesAndRecovery() throws IOException {
    Path clean = temp.resolve("clean");
    Run.of("build", "--source", lab, "--as-of", LATER, "--output", clean);
    Map<String, String> after = Trees.read(clean);
    Map<String, String> left = Trees.read(site);
    assertThat(left.keySet())
        .filteredOn(path -> !path.startsWith(".costlab-"))
        .allMatch(
            path ->
                left.get(path).equals(before.get(path)) || left.get(path).equals(after.get(path)));

    assertThat(Run.of("build", "--source", lab, "--as-of", LATER).exit()).isZero();
    assertThat(Trees.differences(after, Trees.read(site))).isEmpty();
  }

  @Test
  void aWriteThatFailsNamesItsFileAndLeavesTheSite() throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of("/bin/sh", "-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"));
    command.addAll(Jvm.command(List.of(), "build", "--source", lab, "--as-of", LATER));

    Run run = Jvm.run(new ProcessBuilder(command));

    assertThat(run.exit()).isNotZero();
    assertThat(run.err()).containsPattern("could not write \\S+\\.\\w+: File too large");
    assertThat(Trees.differences(before, Trees.read(site))).isEmpty();
  }
}
