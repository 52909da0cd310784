package costlab.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import costlab.Run;
import costlab.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Installs from the archive as the manual says, and runs with only Java. */
@DisabledOnOs(WINDOWS)
class ArchiveIT {
  @TempDir private static Path folder;
  private static Shell shell;

  @BeforeAll
  static void install() throws Exception {
    Path programs = Files.createDirectory(folder.resolve("my programs"));
    Shell.withAllTools(programs).output("tar -xzf \"$1\"", Packaged.TAR);
    shell = Shell.withOnlyJava(folder.resolve("my work"));
    shell.output("ln -s \"$1/bin/costlab\" \"$PATH\"", programs.resolve(Packaged.NAME));
  }

  @Test
  void aNewLabBuildsWithAFileNameThatTheCLocaleLacks() throws Exception {
    String pages =
        shell.output(
            """
            costlab init 'my lab' >&2
            cd 'my lab'
            cp data/scenarios/fine-tune.yaml "data/scenarios/$(printf 'caf\\303\\251').yaml"
            costlab build >&2
            ls site/scenarios/*/index.html
            """);

    assertThat(pages.lines())
        .contains("site/scenarios/fine-tune/index.html", "site/scenarios/café/index.html");
  }

  @Test
  void aFileIsEstimatedWithNoLab() throws Exception {
    Trees.write(
        shell.folder().resolve("my job.yaml"),
        "{kind: training, parameters: 7B, tokens: 1B, mfu: 40%}");

    Run run = shell.run("costlab estimate 'my job.yaml' --format json");

    // 6 x 7e9 x 1e9
    assertThat(run.out()).startsWith("{").contains("\"flops\":4.2E19");
    assertThat(run.err()).contains("built-in catalog").containsPattern("\\d+ days? old");
  }

  @Test
  void javaHomeAndJavaOptsAreFollowedAndJavasOwnWordsStayOffStandardOutput() throws Exception {
    Path home =
        Files.createSymbolicLink(
            folder.resolve("my java"), Path.of(System.getProperty("java.home")));

    Run run =
        shell
            .with("JAVA_HOME", home)
            .with("JAVA_OPTS", "-Xmx64m -XX:+UseParallelGC -XX:+PrintCommandLineFlags")
            .run("costlab --version");
    Files.delete(home);

    assertThat(run.out()).isEqualTo("costlab " + Packaged.VERSION + "\n");
    assertThat(run.err()).contains("-XX:MaxHeapSize=" + 64 * 1024 * 1024).doesNotContain("Serial");
  }

  /** Java 17 archives only its own classes where the jar's path has a space. */
  @ParameterizedTest
  @CsvSource({"plain, costlab.", "with a space, java."})
  void aTerminalMakesAClassArchiveThatLaterRunsUseUntilTheJarChanges(String name, String archived)
      throws Exception {
    Shell own = Shell.withAllTools(Files.createDirectory(folder.resolve(name)));
    own.output("tar -xzf \"$1\" --strip-components=1", Packaged.TAR);
    String loads = "JAVA_OPTS=-Xlog:class+load:stderr bin/costlab --version 2>&1";
    String fromArchive =
        "] " + Pattern.quote(archived) + "\\S+ source: shared objects file \\(top\\)";
    assertThat(own.output(loads)).doesNotContainPattern(fromArchive);

    assumeTrue(own.run("script --version").exit() == 0, "needs the script of util-linux");
    String onTerminal = "script -qec 'bin/costlab --version' /dev/null </dev/null";
    assertThat(own.output(onTerminal)).contains("Preparing", "costlab " + Packaged.VERSION);
    assertThat(own.output(onTerminal)).doesNotContain("Preparing");
    assertThat(own.output(loads)).containsPattern(fromArchive);

    // In the future, as a copy from a machine with a fast clock would be.
    own.output("touch -d tomorrow lib/costlab.jar");
    assertThat(own.run("bin/costlab --version"))
        .isEqualTo(new Run(0, "costlab " + Packaged.VERSION + "\n", ""));
    assertThat(own.output(onTerminal)).contains("Preparing");
    assertThat(own.output(onTerminal)).doesNotContain("Preparing");
    assertThat(own.output("ls lib").lines()).hasSize(3);
  }

  @Test
  void aMissingOrOldJavaIsExplained() throws Exception {
    Path old = folder.resolve("old java");
    Trees.write(old.resolve("release"), "JAVA_VERSION=\"11.0.2\"\n");
    Trees.write(old.resolve("bin/java"), "").toFile().setExecutable(true);

    Run missing = shell.with("JAVA_HOME", folder).run("costlab --version");
    Run tooOld = shell.with("JAVA_HOME", old).run("costlab --version");

    assertThat(List.of(missing.exit(), tooOld.exit())).containsOnly(4);
    assertThat(missing.err()).contains("JAVA_HOME", "has no bin/java");
    assertThat(tooOld.err()).contains("too old; install Java 17");
  }

  @Test
  void bashCompletesCommandsAndOptions() throws Exception {
    Trees.write(folder.resolve("completion"), shell.output("costlab completion"));
    String script =
        """
        . ./completion
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"
        _complete_costlab
        echo "${COMPREPLY[@]}"
        """;
    Shell tools = Shell.withAllTools(folder);

    assertThat(tools.output("bash -c \"$1\" bash costlab est", script)).isEqualTo("estimate\n");
    assertThat(tools.output("bash -c \"$1\" bash costlab build --str", script))
        .isEqualTo("--strict\n");
  }

  @Test
  void theZipHasTheSameFilesAndAWindowsLauncher() throws Exception {
    Map<String, String> installed = Trees.read(folder.resolve("my programs"));

    try (ZipFile zip = new ZipFile(Packaged.ZIP.toFile())) {
      assertThat(zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName))
          .containsExactlyInAnyOrderElementsOf(installed.keySet());
    }
    assertThat(installed.get(Packaged.NAME + "/bin/costlab.cmd"))
        .contains("lib\\costlab.jar\" %*\r\n");
  }
}
