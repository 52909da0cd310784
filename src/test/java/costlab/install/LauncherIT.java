package costlab.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import costlab.Run;
import costlab.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * When the checkout's launcher builds. Scripts stand in for Maven and Java; CloneIT uses real ones.
 */
@DisabledOnOs(WINDOWS)
class LauncherIT {
  private static final String MAVEN =
      """
      echo "Maven's chatter"
      [ ! -f broken ] || exit 1
      for each; do case $each in -Dcostlab.target=*) echo new > "${each#*=}/costlab.jar"; esac; done
      """;
  private static final String JAVA =
      """
      while [ "$1" != -jar ]; do shift; done
      cat "$2"
      shift 2
      for each; do echo "<$each>"; done
      """;

  @TempDir private Path folder;
  private Shell shell;

  @BeforeEach
  void checkOut() throws Exception {
    Trees.write(folder.resolve("tools/bin/mvn"), "#!/bin/sh\n" + MAVEN)
        .toFile()
        .setExecutable(true);
    Trees.write(folder.resolve("tools/bin/java"), "#!/bin/sh\n" + JAVA)
        .toFile()
        .setExecutable(true);
    shell =
        Shell.withAllTools(Files.createDirectory(folder.resolve("my checkout")))
            .with("JAVA_HOME", folder.resolve("tools"))
            .with("PATH", folder.resolve("tools/bin") + ":" + System.getenv("PATH"));
    shell.output(
        """
        mkdir -p src/main src/test templates data content target
        cp -R "$1/src/dist" src
        cp "$1/costlab" .
        touch pom.xml src/main/A.java src/test/A.java templates/a.css data/a.csv content/a.md
        echo old > target/costlab.jar
        find . -exec touch -t 202001010000 {} +
        """,
        Path.of("").toAbsolutePath());
  }

  @ParameterizedTest
  @CsvSource({
    "touch pom.xml, new",
    "touch src/main/A.java, new",
    "rm src/main/A.java, new",
    "touch templates/a.css, new",
    "rm templates/a.css, new",
    "rm -r target, new",
    "touch data/a.csv, old",
    "rm content/a.md, old",
    "touch src/test/A.java, old"
  })
  void itBuildsOnlyAfterAChangeToTheProgram(String change, String jar) throws Exception {
    assertThat(shell.output(change + " && ./costlab")).isEqualTo(jar + "\n");
    assertThat(shell.run("./costlab")).isEqualTo(new Run(0, jar + "\n", ""));
  }

  @Test
  void aFailedBuildRunsNothingAndLeavesNothing() throws Exception {
    Run run = shell.run("touch broken pom.xml && ./costlab");

    assertThat(run.exit()).isEqualTo(4);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains("Maven's chatter", "the build failed");
    assertThat(shell.output("ls target")).isEqualTo("costlab.jar\n");
  }

  @ParameterizedTest
  @CsvSource({
    "build, true",
    "build --source 'a lab', false",
    "build '--source=a lab', false",
    "calibrate, false"
  })
  void onlyALongRunGetsTheOptimisingCompiler(String arguments, boolean quick) throws Exception {
    Trees.write(folder.resolve("tools/bin/java"), "#!/bin/sh\necho \"$@\"\n");
    shell.output(
        "mkdir -p 'a lab/data/scenarios' && cd 'a lab/data/scenarios' && seq 2500 | xargs touch");

    assertThat(shell.output("./costlab " + arguments).contains("TieredStopAtLevel=1"))
        .isEqualTo(quick);
  }

  @Test
  void argumentsArriveAsTyped() throws Exception {
    assertThat(shell.output("./costlab 'a b' '' '*'").lines())
        .containsExactly("old", "<a b>", "<>", "<*>");
  }
}
