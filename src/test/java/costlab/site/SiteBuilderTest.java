package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Run;
import costlab.Trees;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.output.Destination;
import costlab.site.output.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteBuilderTest {
  private static final String PLAN =
      "kind: plan\ntitle: Plan\nitems:\n  - {name: Runs, scenario: %s, runs: 2}\n";

  @TempDir Path lab;
  private Build last;
  private final Set<String> changed = new HashSet<>();

  @BeforeEach
  void buildOnce() {
    SmallLab.create().scenario("grid", SmallLab.matrix(3)).writeTo(lab);
    last = build(null, "site", 4).orElseThrow();
  }

  @Test
  void oneThreadWritesTheSameBytesAsMany() throws IOException {
    assertSameAsAFullBuild();
  }

  @Test
  void rebuildsOnlyTheSavedScenario() throws IOException {
    save("c", SmallLab.training("Job C", "4B"));
    assertThat(rebuild()).containsExactly("c");
  }

  @Test
  void rebuildsThoseThatLinkToItAndNoFurther() throws IOException {
    save("c", SmallLab.training("Job C", "3B") + "related: [a]\n");
    rebuild();
    save("b", SmallLab.training("Job B", "4B"));
    assertThat(rebuild()).containsExactlyInAnyOrder("a", "b");
    save("b", SmallLab.training("Renamed", "4B"));
    assertThat(rebuild()).contains("a", "b");
  }

  @Test
  void rebuildsThoseThatUseItAtAnyRemove() throws IOException {
    save("inner", PLAN.formatted("c"));
    save("outer", PLAN.formatted("inner"));
    rebuild();
    save("c", SmallLab.training("Job C", "4B"));
    assertThat(rebuild()).containsExactlyInAnyOrder("c", "inner", "outer");
  }

  @Test
  void followsScenariosThatComeGoAndMove() throws IOException {
    save("d", SmallLab.training("Job D", "4B"));
    assertThat(rebuild()).containsExactly("d");
    Files.delete(touching("data/scenarios/c.yaml"));
    assertThat(rebuild()).isEmpty();
    Files.move(touching("data/scenarios/d.yaml"), touching("data/scenarios/e.yml"));
    assertThat(rebuild()).containsExactly("e");
    save("grid", SmallLab.matrix(2));
    assertThat(rebuild()).hasSize(2);
  }

  @Test
  void failsAsAFullBuildWouldWhenALinkedScenarioGoes() throws IOException {
    Files.delete(touching("data/scenarios/b.yaml"));
    assertThat(build(last, "site", 4)).isEmpty();
    save("b", SmallLab.training("Back again", "2B"));
    assertThat(rebuild()).contains("a", "b");
  }

  @Test
  void rebuildsEverythingWhenAnotherBuildHasBeenThere() throws IOException {
    Run.of("build", "--source", lab, "--as-of", "2027-01-01");
    assertThat(rebuild()).hasSize(6);
  }

  @Test
  void readsTheCatalogAgainAfterAPriceChanges() throws IOException {
    Trees.write(
        touching("data/prices/mine.csv"),
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on\nMine,H100 SXM,1,on-demand,1,2026-11-12\n");
    assertThat(rebuild()).hasSize(6);
    assertThat(lab.resolve("site/scenarios/a/ranking.csv")).content().contains("Mine");
  }

  @Test
  void keepsAnErrorUntilItsFileIsMended() throws IOException {
    save("c", "kind: [");
    assertThat(build(last, "site", 4)).isEmpty();
    save("a", SmallLab.training("Job A", "5B"));
    assertThat(build(last, "site", 4)).isEmpty();
    save("c", SmallLab.training("Job C", "6B"));
    assertThat(rebuild()).containsExactlyInAnyOrder("a", "c");
  }

  @Test
  void countsEachScenarioOnceAndInOrder() {
    List<String> heard = new ArrayList<>();
    new SiteBuilder(this::open, false, 4, (done, total) -> heard.add(done + "/" + total))
        .build(() -> Destination.NOWHERE, new Problems());
    assertThat(heard).containsExactly("1/6", "2/6", "3/6", "4/6", "5/6", "6/6");
  }

  private Lab open(Problems problems) {
    return Lab.open(Folder.of(lab), null, problems);
  }

  /** A file that is about to change, as the watcher would report it. */
  private Path touching(String file) {
    changed.add(file);
    return lab.resolve(file);
  }

  private void save(String id, String yaml) throws IOException {
    Trees.write(touching("data/scenarios/" + id + ".yaml"), yaml);
  }

  /** The scenarios that a partial rebuild renders. It must leave what a full build would. */
  private Set<String> rebuild() throws IOException {
    last = build(last, "site", 4).orElseThrow();
    changed.clear();
    assertSameAsAFullBuild();
    return last.rendered();
  }

  private void assertSameAsAFullBuild() throws IOException {
    String fresh = Files.createTempDirectory(lab, "full").getFileName().toString();
    assertThat(build(null, fresh, 1)).isPresent();
    assertThat(Trees.differences(Trees.read(lab.resolve("site")), Trees.read(lab.resolve(fresh))))
        .isEmpty();
  }

  private Optional<Build> build(@Nullable Build from, String output, int threads) {
    return new SiteBuilder(this::open, false, threads, Progress.SILENT)
        .rebuild(from, changed, OutputFolder.of(lab, lab.resolve(output))::replace, new Problems());
  }
}
