package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.MI355X_HOURS;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.PROVIDERS;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.lab;
import static costlab.review.Edits.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import costlab.Labs;
import costlab.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command, against real repositories. */
class DiffIT {
  @TempDir Path directory;

  private static Run run(Path lab, Object... arguments) {
    return Run.of(
        Stream.concat(Stream.of("diff", "--source", lab), Stream.of(arguments)).toArray());
  }

  @Test
  void findsAPriceAnInputAndATieInASubfolderAndTouchesNothing() throws Exception {
    Repository repository = Repository.at(directory);
    Path lab = lab().writeTo(directory.resolve("docs/my lab"));
    repository.commit();
    Labs after = edit(edit(lab(), JOB, "tokens: 1B", "tokens: 1.2B"), PRICES, "20.72", "23.6");
    edit(after, PROVIDERS, "Oracle Cloud,none", "Oracle Cloud,sponsor").writeTo(lab);
    String status = repository.git("status", "--porcelain", "--ignored");
    byte[] index = Files.readAllBytes(directory.resolve(".git/index"));

    Run text = run(lab, "main");
    Run json = run(lab, "main", "--format", "json", "--fail-above", "10%");

    assertThat(text.exit()).isZero();
    assertThat(text.out().replaceAll("\\s+", " "))
        .containsSubsequence(
            "The tie of Oracle Cloud goes from none to sponsor",
            "$112 $153 +$41",
            "+$41: tokens 1B to 1.2B +$22; Vultr MI355X $2.59 to $2.95 +$19.");
    assertThat(json.exit()).isEqualTo(3);
    JsonNode job = rows(json, "scenarios").get(0);
    assertThat(job.get("status").asText()).isEqualTo("changed");
    assertThat(job.get("before_usd").asDouble()).isCloseTo(MI355X_HOURS * 2.59, within(1e-9));
    assertThat(job.get("after_usd").asDouble()).isCloseTo(1.2 * MI355X_HOURS * 2.95, within(1e-9));
    assertThat(rows(json, "causes").get(1).get("change_usd").asDouble())
        .isCloseTo(1.2 * MI355X_HOURS * 0.36, within(1e-9));
    assertThat(directory.resolve(".git/index")).hasBinaryContent(index);
    assertThat(repository.git("status", "--porcelain", "--ignored")).isEqualTo(status);
  }

  @Test
  void everythingIsNewWhereTheLabDidNotExist() throws Exception {
    Repository.at(directory).commit();

    Run run = run(lab().writeTo(directory.resolve("lab")), "HEAD", "--format", "json");

    assertThat(rows(run, "scenarios"))
        .singleElement()
        .matches(
            row -> row.get("status").asText().equals("added") && row.get("before_usd").isNull());
  }

  @Test
  void followsLinksWithinTheLabAsABuildDoes() throws Exception {
    Repository repository = Repository.at(directory);
    lab().writeTo(directory);
    Files.move(directory.resolve("data/prices"), directory.resolve("feeds"));
    Files.createSymbolicLink(directory.resolve("data/prices"), Path.of("../feeds"));
    repository.commit();

    assertThat(run(directory, "HEAD").out()).endsWith("=\n\n1 scenario unchanged.\n");
  }

  @Test
  void comparesWithAnotherFolderWithoutARepository() {
    Path earlier = edit(lab(), JOB, "tokens: 1B", "tokens: 2B").writeTo(directory.resolve("a"));
    Path lab = lab().writeTo(directory.resolve("b"));

    assertThat(run(lab, earlier).out()).contains("−$112 (−50%)");
    assertThat(run(lab, directory).err()).contains("has no data/lab.yaml");
    assertThat(run(lab, "main").err()).contains("in no git repository");
  }

  @Test
  void anUnknownRevisionAndAShallowCloneGetTheirFixes() throws Exception {
    Repository repository = Repository.at(directory.resolve("full"));
    lab().writeTo(repository.root());
    repository.commit();
    repository.commit();
    repository.git(
        "clone", "--quiet", "--depth=1", repository.root().toUri().toString(), "../shallow");

    Run unknown = run(repository.root(), "mian");

    assertThat(unknown.exit()).isEqualTo(2);
    assertThat(unknown.err()).contains("\"mian\"", "git fetch");
    assertThat(run(repository.root(), "--", "--all").err()).contains("no such revision");
    assertThat(run(directory.resolve("shallow"), "HEAD~1").err()).contains("git fetch --unshallow");
    assertThat(run(repository.root(), "HEAD", "--fail-above", "lots").err())
        .contains("such as 10%");
  }
}
