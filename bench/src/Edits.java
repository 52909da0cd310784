package bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Times the calculator in Chromium, from an edit to the redrawn page. */
final class Edits {
  /**
   * Of the project's own lab: a heavy one of each kind, and the widest search for a count of GPUs.
   */
  private static final List<String> SCENARIOS =
      List.of(
          "lora-34b",
          "fine-tune-405b-full-10b",
          "serve-70b-daily",
          "bench-bert-glue",
          "plan-balanced",
          "buy-or-rent-h100",
          "fleet-large-hybrid",
          "trial-tickets");

  private static final Pattern LOGGED = Pattern.compile("\"edits: ([^\"]*)\"");

  private Edits() {}

  /** By scenario, its edits in order. The first includes loading the engine. */
  static Map<String, List<Sample>> measure(
      Processes processes, Path project, Path scratch, String chromium) throws Exception {
    Path site = scratch.resolve("calculator");
    processes.costlab(project, "build", "--output", site.toString()).run();
    Map<String, List<Sample>> edits = new LinkedHashMap<>();
    for (String id : SCENARIOS) {
      Path page = site.resolve("scenarios/" + id + "/index.html");
      Files.writeString(
          page,
          Files.readString(page)
              + "<script src=\""
              + project.resolve("bench/edits.js").toUri()
              + "\"></script>");
      edits.put(id, edit(page, chromium, scratch.resolve("profile-" + id)));
    }
    return edits;
  }

  private static List<Sample> edit(Path page, String chromium, Path profile)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                chromium,
                "--headless",
                "--disable-gpu",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--window-size=1280,900",
                "--enable-logging=stderr",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile));
    // Chromium will not start as root with its sandbox on.
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.add(page.toUri().toString());
    Process browser = new ProcessBuilder(command).redirectErrorStream(true).start();
    CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(browser::destroy);
    try (BufferedReader log = browser.inputReader()) {
      String times =
          log.lines()
              .map(LOGGED::matcher)
              .filter(Matcher::find)
              .map(line -> line.group(1))
              .findFirst()
              .orElse("");
      if (!times.matches("[\\d. ]+")) {
        throw new IllegalStateException("the calculator did not redraw " + page);
      }
      return Stream.of(times.split(" ", -1))
          .map(millis -> new Sample(Double.parseDouble(millis) / 1000, Double.NaN, Double.NaN))
          .toList();
    } finally {
      browser.destroy();
      browser.waitFor();
    }
  }
}
