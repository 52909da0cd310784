package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.lab;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import costlab.Jvm;
import costlab.Labs;
import costlab.Run;
import costlab.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The action's scripts, as a runner would call them. They need bash, curl, git and jq. */
class ActionIT {
  private static final Path ACTION = Path.of(".github/actions/costlab").toAbsolutePath();

  @TempDir Path runner;
  private final Map<String, String> variables = new HashMap<>(Repository.ISOLATED);
  private StandInApi api;
  private Repository repository;
  private Path lab;

  @BeforeAll
  static void needsTheRunnersTools() throws Exception {
    ProcessBuilder lookUp =
        new ProcessBuilder(
            "sh",
            "-c",
            "for tool in bash curl git jq sha256sum; do command -v $tool || exit 1; done");
    assumeTrue(lookUp.start().waitFor() == 0, "install bash, curl, git and jq to test the action");
  }

  @BeforeEach
  void checkOutALab() throws Exception {
    api = new StandInApi();
    repository = Repository.at(runner.resolve("checkout"));
    lab = lab().writeTo(repository.root().resolve("my lab"));
    repository.commit();
    Path costlab = Files.createDirectories(runner.resolve("bin")).resolve("costlab");
    Files.writeString(
        costlab, "#!/bin/sh\nexec '" + String.join("' '", Jvm.command(List.of())) + "' \"$@\"\n");
    assertThat(costlab.toFile().setExecutable(true)).isTrue();
    Stream.of("GITHUB_STEP_SUMMARY", "GITHUB_OUTPUT", "GITHUB_PATH")
        .forEach(name -> variables.put(name, runner.resolve(name).toString()));
    variables.putAll(
        Map.of(
            "PATH",
            costlab.getParent() + ":" + System.getenv("PATH"),
            "RUNNER_TEMP",
            runner.toString()));
    variables.putAll(
        Map.of(
            "GITHUB_API_URL",
            api.address(),
            "GITHUB_REPOSITORY",
            "owner/lab",
            "GITHUB_REF_NAME",
            "main",
            "GITHUB_TOKEN",
            StandInApi.TOKEN));
    variables.putAll(
        Map.of(
            "SOURCE",
            "my lab",
            "PULL_REQUEST",
            "7",
            "FAIL_ABOVE",
            "",
            "IGNORE_BELOW",
            "",
            "PRICES_URL",
            api.address() + "/latest.json"));
  }

  @AfterEach
  void stopTheApi() {
    api.close();
  }

  private Run script(String name) throws Exception {
    ProcessBuilder builder =
        new ProcessBuilder("bash", ACTION.resolve(name).toString())
            .directory(repository.root().toFile());
    builder.environment().clear();
    builder.environment().putAll(variables);
    return Jvm.run(builder);
  }

  private Run task(String name) throws Exception {
    variables.put("TASK", name);
    return script("run.sh");
  }

  private Run review(Labs proposed) throws Exception {
    proposed.writeTo(lab);
    repository.commit();
    return task("review");
  }

  private String written(String variable) throws IOException {
    return Files.readString(runner.resolve(variable));
  }

  @Test
  void aReviewKeepsOneCommentUpToDateAndAnnotatesErrors() throws Exception {
    String marker = "<!-- costlab review of my lab -->";
    IntStream.range(0, 100).forEach(i -> api.comment("someone", marker + " quoted"));

    Run good = review(edit(lab(), JOB, "tokens: 1B", "tokens: 2B"));

    assertThat(good.exit()).as(good.err()).isZero();
    assertThat(written("GITHUB_STEP_SUMMARY"))
        .contains("tokens 1B to 2B", StandInApi.PAGES + "scenarios/job/index.html");
    assertThat(api.comments.get(100).get("body").asText())
        .isEqualTo(marker + "\n" + written("GITHUB_STEP_SUMMARY"));
    assertThat(Path.of(written("GITHUB_OUTPUT").strip().replace("site=", ""), "sitemap.xml"))
        .content()
        .contains(StandInApi.PAGES);

    Run bad = review(edit(lab(), JOB, "tokens: 1B", "tokens: 5% @all"));

    assertThat(bad.exit()).isEqualTo(1);
    assertThat(bad.err())
        .contains("::error file=my lab/data/scenarios/job.yaml,line=5::", "5%25 @all");
    assertThat(api.comments).hasSize(101);
    assertThat(api.comments.get(100).get("body").asText())
        .contains("could not be reviewed", "\n    data/scenarios/job.yaml:5:");
  }

  @Test
  void aForkGetsItsSummarySiteAndVerdictWithoutAComment() throws Exception {
    variables.putAll(Map.of("GITHUB_TOKEN", "read-only", "FAIL_ABOVE", "10%"));

    Run run = review(edit(lab(), JOB, "tokens: 1B", "tokens: 2B"));

    assertThat(run.exit()).as(run.err()).isEqualTo(3);
    assertThat(run.out()).contains("::notice::No comment");
    assertThat(api.comments).isEmpty();
    assertThat(written("GITHUB_STEP_SUMMARY")).contains("Over the limit of 10%");
    assertThat(written("GITHUB_OUTPUT")).startsWith("site=");
  }

  @Test
  void aRateLimitIsNotTakenForAFork() throws Exception {
    variables.put("GITHUB_TOKEN", StandInApi.SPENT_TOKEN);

    Run run = review(edit(lab(), JOB, "tokens: 1B", "tokens: 2B"));

    assertThat(run.out()).contains("::warning::", "rate limit").doesNotContain("fork");
  }

  @Test
  void theFreshnessCheckFailsOnOldPrices() throws Exception {
    edit(lab(), PRICES, "2026-11-12", "2020-01-01").writeTo(lab);

    assertThat(task("freshness").exit()).isEqualTo(1);
    assertThat(written("GITHUB_STEP_SUMMARY")).contains("3 of 3 prices are over 60 days old");
  }

  @Test
  void aRefreshKeepsOnePullRequestOpenUntilSomeoneEditsIt() throws Exception {
    repository.git("clone", "--quiet", "--bare", ".", "../origin");
    repository.git("remote", "add", "origin", runner.resolve("origin").toUri().toString());

    refresh("2.95");
    refresh("3.1");

    assertThat(api.pulls)
        .singleElement()
        .satisfies(pull -> assertThat(pull.get("body").asText()).contains("Vultr MI355X", "3.10"));
    Repository origin = new Repository(runner.resolve("origin"));
    assertThat(origin.git("diff", "main", "costlab/refresh-prices")).contains(",24.8,");

    repository.commit();
    repository.git("push", "--quiet", "origin", "HEAD:costlab/refresh-prices");

    assertThat(refresh("3.2").out()).contains("left alone");
    assertThat(origin.git("diff", "main", "costlab/refresh-prices")).contains(",24.8,");
  }

  private Run refresh(String price) throws Exception {
    repository.git("fetch", "--quiet", "origin", "main");
    repository.git("reset", "--quiet", "--hard", "FETCH_HEAD");
    api.downloads.put(
        "/latest.json",
        "{\"date\": \"2026-11-19\", \"offers\": [{\"provider\": \"Vultr\", \"gpu\": \"MI355X\", \"kind\": \"on-demand\", \"min_gpus\": 8, \"usd_hr\": "
            + price
            + "}]}");
    Run run = task("refresh-prices");
    assertThat(run.exit()).as(run.err()).isZero();
    return run;
  }

  @Test
  void theJarComesFromWhereTheOwnerSaysAndMustMatchItsChecksum() throws Exception {
    Path pin = Files.createDirectories(repository.root().resolve(".github")).resolve("costlab-jar");
    api.downloads.put("/costlab.jar", "a jar");
    String checksum =
        HexFormat.of()
            .formatHex(
                MessageDigest.getInstance("SHA-256")
                    .digest("a jar".getBytes(StandardCharsets.UTF_8)));

    assertThat(script("install.sh"))
        .matches(run -> run.exit() == 1 && run.out().contains("Create .github/costlab-jar"));

    Files.writeString(pin, api.address() + "/costlab.jar " + "0".repeat(64));
    assertThat(script("install.sh"))
        .matches(run -> run.exit() == 1 && run.out().contains("does not have the SHA-256"));

    Files.writeString(pin, api.address() + "/costlab.jar " + checksum + "\r\n");
    assertThat(script("install.sh").exit()).isZero();
    Path bin = Path.of(written("GITHUB_PATH").strip());
    assertThat(bin.resolve("costlab"))
        .isExecutable()
        .content()
        .contains("-jar " + bin.resolve("costlab.jar"));
    assertThat(bin.resolve("costlab.jar")).hasContent("a jar");
  }

  @Test
  void aPinnedJarStartsAsTheLauncherWouldStartIt() throws Exception {
    Files.copy(Path.of("target/costlab.jar"), repository.root().resolve("my.jar"));
    Trees.write(repository.root().resolve(".github/costlab-jar"), "my.jar");
    variables.put("RUNNER_TEMP", runner.resolve("it's temporary").toString());
    assertThat(script("install.sh").exit()).isZero();
    ProcessBuilder check =
        new ProcessBuilder(
            written("GITHUB_PATH").strip() + "/costlab", "check", "--source", lab.toString());
    check.environment().put("JAVA_OPTS", "-XX:+PrintCommandLineFlags");

    Run run = Jvm.run(check);

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.err()).contains("-XX:TieredStopAtLevel=1");
  }

  @Test
  void aSiteIsNotDeployedWithoutItsAddressWhenTheApiIsDown() throws Exception {
    api.close();
    Run run = task("pages");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("::error::GitHub's API failed");
  }

  @Test
  void aSiteIsBuiltWherePagesIsOff() throws Exception {
    variables.put("GITHUB_REPOSITORY", "owner/other");

    assertThat(task("pages").exit()).isZero();
  }
}
