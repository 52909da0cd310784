package costlab.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.condition.OS.WINDOWS;

import costlab.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.io.TempDir;

/** Installs from a git URL, with one real build. */
@DisabledOnOs(WINDOWS)
class CloneIT {
  @TempDir private Path folder;

  @Test
  void aCloneBuildsItselfAndItsJarRunsElsewhereWithOnlyJava() throws Exception {
    Shell tools = Shell.withAllTools(folder);
    assumeTrue(tools.run("command -v git && command -v mvn").exit() == 0, "needs git and Maven");
    tools.output(
        """
        git init --quiet --bare origin.git
        snapshot() { git --git-dir="$PWD/origin.git" --work-tree="$project" "$@"; }
        project=$1
        snapshot add --all
        snapshot -c user.name=Test -c user.email=test@example.org commit --quiet --message Snapshot
        git clone --quiet "file://$PWD/origin.git" 'my clone'
        printf '%s\\n' --offline "-Dmaven.repo.local=$2" > 'my clone/.mvn/maven.config'
        ln -s 'my clone/costlab' costlab
        """,
        Path.of("").toAbsolutePath(), System.getProperty("costlab.repository"));

    Run first = tools.run("./costlab --version");
    Run second = tools.run("./costlab --version");

    assertThat(first.out()).as(first.err()).isEqualTo("costlab " + Packaged.VERSION + "\n");
    assertThat(first.err()).contains("Building costlab");
    assertThat(second).isEqualTo(new Run(0, first.out(), ""));

    Shell elsewhere = Shell.withOnlyJava(folder.resolve("elsewhere"));
    tools.output("cp 'my clone/target/costlab.jar' elsewhere && rm -rf 'my clone'");
    elsewhere.output("java -jar costlab.jar init lab && java -jar costlab.jar build --source lab");

    assertThat(folder.resolve("elsewhere/lab/site/scenarios/fine-tune/index.html"))
        .content()
        .contains("not declared");
  }
}
