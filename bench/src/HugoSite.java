package bench;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/**
 * A Hugo project that writes the same site as ours: scenario pages from data, the rest as static
 * files.
 */
record HugoSite(Path ours, Path folder) {
  private static final Pattern SCENARIO_PAGE = Pattern.compile("scenarios/([^/]+)/index\\.html");
  private static final double BYTES_TOLERANCE = 0.2;
  private static final int PAGES_READ = 200;

  static HugoSite prepare(Path project, Path ours, Path folder) throws IOException {
    ObjectMapper json = new ObjectMapper();
    Disk.copy(project.resolve("bench/hugo"), folder);
    List<String> ids = new ArrayList<>();
    for (Path file : Disk.files(ours)) {
      Matcher page = SCENARIO_PAGE.matcher(file.toString());
      if (page.matches()) {
        ids.add(page.group(1));
        json.writeValue(
            Disk.roomFor(folder.resolve("assets/reports/" + page.group(1) + ".json")).toFile(),
            ReportData.of(Files.readString(ours.resolve(file))));
      } else {
        Files.createLink(Disk.roomFor(folder.resolve("static").resolve(file)), ours.resolve(file));
      }
    }
    json.writeValue(folder.resolve("assets/ids.json").toFile(), ids);
    return new HugoSite(ours, folder);
  }

  Trial trial(Processes processes, String hugo) {
    return () -> processes.writing(output(), command(hugo));
  }

  /**
   * Runs Hugo once, and fails unless it wrote the same files, with the same words, steps and cells.
   *
   * @return the bytes of its scenario pages as a share of ours
   */
  double verify(Processes processes, String hugo) throws Exception {
    processes.time(command(hugo));
    List<Path> files = Disk.files(ours);
    require(Disk.files(output()).equals(files), "other files than ours");
    List<Path> pages =
        files.stream().filter(file -> SCENARIO_PAGE.matcher(file.toString()).matches()).toList();
    double share = (double) bytes(output(), pages) / bytes(ours, pages);
    require(
        Math.abs(share - 1) <= BYTES_TOLERANCE,
        "pages with %.0f%% of our bytes".formatted(100 * share));
    for (int i = 0; i < pages.size(); i += Math.max(1, pages.size() / PAGES_READ)) {
      Path page = pages.get(i);
      require(
          outline(output().resolve(page)).equals(outline(ours.resolve(page))),
          "a different " + page);
    }
    Disk.delete(output());
    return share;
  }

  private ProcessBuilder command(String hugo) {
    return new ProcessBuilder(
        hugo, "--source", folder.toString(), "--cacheDir", folder.resolve("cache").toString());
  }

  private Path output() {
    return folder.resolve("public");
  }

  /** Each element's name and own words, in order. */
  private static List<String> outline(Path page) throws IOException {
    return Jsoup.parse(page).getAllElements().stream()
        .map(each -> each.tagName() + " " + each.ownText())
        .toList();
  }

  private static long bytes(Path site, List<Path> pages) {
    return pages.stream().mapToLong(page -> site.resolve(page).toFile().length()).sum();
  }

  private static void require(boolean holds, String what) {
    if (!holds) {
      throw new IllegalStateException(
          "Hugo wrote " + what + "; bring bench/hugo and ReportData into line with templates/");
    }
  }
}
