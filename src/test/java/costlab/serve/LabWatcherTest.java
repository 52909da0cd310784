package costlab.serve;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class LabWatcherTest {
  @TempDir Path lab;

  @Test
  void seesEachWayOfSavingAndNothingElse() throws Exception {
    Path scenario = Trees.write(lab.resolve("data/scenarios/a.yaml"), "1");
    Trees.write(lab.resolve("logo.svg"), "1");
    try (LabWatcher watcher = new LabWatcher(lab, () -> List.of("logo.svg"))) {
      Trees.write(lab.resolve("data/scenarios/.a.yaml.swp"), "swap");
      Trees.write(lab.resolve("site/index.html"), "output");
      Files.writeString(scenario, "22");
      assertThat(watcher.awaitChanges()).containsExactly("data/scenarios/a.yaml");

      Files.move(
          Trees.write(lab.resolve("saved"), "33"), scenario, StandardCopyOption.REPLACE_EXISTING);
      assertThat(watcher.awaitChanges()).containsExactly("data/scenarios/a.yaml");

      Trees.write(lab.resolve("content/new/page.md"), "page");
      Trees.write(lab.resolve("logo.svg"), "22");
      Files.delete(scenario);
      assertThat(watcher.awaitChanges())
          .containsExactly("content/new/page.md", "data/scenarios/a.yaml", "logo.svg");
    }
  }
}
