package costlab.serve;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.site.Progress;
import costlab.site.SmallLab;
import costlab.site.output.Destination;
import costlab.site.output.OutputFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PreviewTest {
  @TempDir Path lab;
  private final StringWriter log = new StringWriter();
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private Preview preview;
  private URI address;

  @AfterEach
  void stop() throws Exception {
    thread.shutdownNow();
    thread.awaitTermination(1, TimeUnit.MINUTES);
    preview.close();
  }

  @Test
  void startsOnABrokenLabAndShowsWhy() throws Exception {
    start(SmallLab.create().scenario("c", "kind: ["));
    assertThat(get("")).contains("data/scenarios/c.yaml:1:");
    Files.delete(lab.resolve("data/scenarios/c.yaml"));
    awaitLog("Built 2 scenarios");
    assertThat(get("scenarios/a/")).contains("<h1>Job A").doesNotContain("costlab-errors");
  }

  @Test
  void rebuildsOneScenarioForASaveAndAllForAnythingElse() throws Exception {
    start(SmallLab.create());
    Files.writeString(lab.resolve("data/scenarios/c.yaml"), SmallLab.training("Edited", "3B"));
    awaitLog("Built 1 scenario into");

    Files.writeString(lab.resolve("data/scenarios/c.yaml"), "kind: [");
    awaitLog("data/scenarios/c.yaml:1:");
    Files.writeString(lab.resolve("data/lab.yaml"), "title: Renamed lab\nnonsense: 1\n");
    awaitLog("data/lab.yaml:2:");
    Files.writeString(lab.resolve("data/lab.yaml"), "title: Renamed lab\n");
    Files.writeString(lab.resolve("data/scenarios/c.yaml"), SmallLab.training("Mended", "3B"));
    awaitPage("scenarios/c/", "<h1>Mended");
    awaitPage("scenarios/b/", "Renamed lab");
  }

  @Test
  void seesAFileThatAScenarioNamesOutsideData() throws Exception {
    start(
        SmallLab.create()
            .scenario(
                "c", "{kind: training, config: ../train/job.yml, parameters: 1B, tokens: 1B}"));
    awaitLog("there is no file");

    Files.createDirectories(lab.resolve("train"));
    Files.writeString(lab.resolve("train/job.yml"), "base_model: ours\nnum_epochs: 3");
    awaitPage("scenarios/c/", "3 epochs");
    Files.writeString(lab.resolve("train/job.yml"), "base_model: ours\nnum_epochs: 17");
    awaitPage("scenarios/c/", "17 epochs");
  }

  @Test
  void outlivesAHeldLock() throws Exception {
    start(SmallLab.create());
    Destination other = OutputFolder.of(lab).replace();
    try (other) {
      Files.writeString(lab.resolve("data/scenarios/c.yaml"), SmallLab.training("Edited", "3B"));
      assertThat(awaitPage("scenarios/c/", "another build holds its lock")).contains("<h1>Job C");
    }
    Files.writeString(lab.resolve("data/scenarios/b.yaml"), SmallLab.training("Later", "3B"));
    awaitPage("scenarios/c/", "<h1>Edited");
  }

  private void start(Labs files) throws Exception {
    preview = new Preview(files.writeTo(lab), 0, Progress.SILENT, new PrintWriter(log));
    CompletableFuture<URI> ready = new CompletableFuture<>();
    Future<?> unused =
        thread.submit(
            () -> {
              preview.run(ready::complete);
              return null;
            });
    address = ready.get();
  }

  private void awaitLog(String text) throws InterruptedException {
    while (!log.toString().contains(text)) {
      Thread.sleep(10);
    }
  }

  private String awaitPage(String path, String text) throws Exception {
    String page = get(path);
    while (!page.contains(text)) {
      Thread.sleep(10);
      page = get(path);
    }
    return page;
  }

  private String get(String path) throws IOException {
    HttpURLConnection connection =
        (HttpURLConnection) address.resolve(path).toURL().openConnection();
    try (InputStream body =
        connection.getResponseCode() == 200
            ? connection.getInputStream()
            : connection.getErrorStream()) {
      return new String(body.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
