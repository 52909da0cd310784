package bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times {@code serve} from the saving of a scenario until a browser is told to reload. */
final class Saves {
  private static final Pattern ADDRESS = Pattern.compile("http://localhost:\\d+/");

  /** An author's pause between saves. */
  private static final long PAUSE_MILLIS = 1_500;

  private Saves() {}

  static List<Sample> measure(Processes processes, Path original, int saves) throws Exception {
    Path lab = Disk.copy(original, Disk.sibling(original, "served"));
    Path scenario = Labs.firstScenario(lab);
    String id = scenario.getFileName().toString().replace(".yaml", "");
    Path page = lab.resolve("site/scenarios/" + id + "/index.html");
    Process server =
        processes
            .launcher(lab, "serve", "--port", "0")
            .redirectError(processes.log().toFile())
            .start();
    try (BufferedReader events = connect(server)) {
      List<Sample> samples = new ArrayList<>();
      String build = next(events, "");
      for (int i = 0; i < saves; i++) {
        Thread.sleep(PAUSE_MILLIS);
        String before = Files.readString(page);
        String edited = Labs.edited(scenario);
        long start = System.nanoTime();
        Files.writeString(scenario, edited);
        build = next(events, build);
        samples.add(new Sample(Sample.secondsSince(start), Double.NaN, Double.NaN));
        if (Files.readString(page).equals(before)) {
          throw new IllegalStateException(
              "serve did not rebuild " + id + ":\n" + Files.readString(processes.log()));
        }
        System.err.printf("save: %.3f s%n", samples.get(i).seconds());
      }
      return samples;
    } finally {
      server.destroy();
      server.waitFor();
      Disk.delete(lab);
    }
  }

  /** The server prints its address when its first build has ended. */
  private static BufferedReader connect(Process server) throws IOException {
    Matcher address = ADDRESS.matcher(Objects.toString(server.inputReader().readLine(), ""));
    if (!address.find()) {
      throw new IllegalStateException("serve did not start");
    }
    URLConnection builds = URI.create(address.group() + ".costlab/builds").toURL().openConnection();
    return new BufferedReader(
        new InputStreamReader(builds.getInputStream(), StandardCharsets.UTF_8));
  }

  private static String next(BufferedReader events, String last) throws IOException {
    for (String line = events.readLine(); line != null; line = events.readLine()) {
      if (!line.isEmpty() && !line.equals(last)) {
        return line;
      }
    }
    throw new IllegalStateException("serve stopped");
  }
}
