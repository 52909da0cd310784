package bench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import costlab.input.Quantities;
import java.io.BufferedWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Makes labs on the project's whole catalog, by varying the project's own scenarios. */
final class Labs {
  private static final String TRAINING = "training";
  private static final String TOP_OF_RANGE = "up_to";
  private static final int ONE_OTHER_KIND_IN = 10;
  private static final int HOURS_IN_A_YEAR = 8_760;
  private static final int TEAMS = 5;
  private static final YAMLMapper YAML = new YAMLMapper();

  /** The first of these that a scenario has, at any depth, is scaled to make a variant of it. */
  private static final List<String> VARIED =
      List.of(
          "tokens",
          "examples",
          "requests_per_second",
          "requests",
          "upfront_usd",
          "usd_per_gpu_hour",
          "usd_per_hour",
          "window_hours",
          "minutes_per_run",
          "tokens_per_second",
          "score",
          "hours",
          "usd",
          "gb",
          "share",
          "idle_below");

  private final Path project;

  /** The project's scenarios by id, but not matrices, nor those that use a matrix's cells. */
  private final Map<String, ObjectNode> originals = new TreeMap<>();

  Labs(Path project) throws IOException {
    this.project = project;
    Path folder = project.resolve("data/scenarios");
    for (Path file : Disk.files(folder)) {
      String name = file.getFileName().toString();
      if (name.matches(".*\\.(ya?ml|json)")
          && YAML.readTree(folder.resolve(file).toFile()) instanceof ObjectNode keys
          && !keys.has("matrix")) {
        keys.remove(List.of("id", "related", "embeds"));
        originals.put(name.substring(0, name.lastIndexOf('.')), keys);
      }
    }
    originals.values().removeIf(keys -> !originals.keySet().containsAll(uses(keys)));
  }

  /** Nine in ten scenarios are training, and the rest go round the other kinds. */
  Path generate(Path lab, int size) throws IOException {
    List<String> kinds =
        originals.values().stream()
            .map(Labs::kind)
            .distinct()
            .filter(kind -> !kind.equals(TRAINING))
            .sorted()
            .toList();
    Map<String, ObjectNode> scenarios = new LinkedHashMap<>();
    Map<String, Integer> made = new HashMap<>();
    for (int i = 1; scenarios.size() < size; i++) {
      boolean isOther = i % ONE_OTHER_KIND_IN == 0 && !kinds.isEmpty();
      String kind = isOther ? kinds.get(i / ONE_OTHER_KIND_IN % kinds.size()) : TRAINING;
      List<String> ids = ofKind(kind);
      int nth = made.merge(kind, 1, Integer::sum);
      String id = ids.get(nth % ids.size());
      Map<String, ObjectNode> added = new LinkedHashMap<>();
      added.put(id + "-v" + nth, variant(id, nth));
      addUsed(originals.get(id), added);
      added.keySet().removeAll(scenarios.keySet());
      if (scenarios.size() + added.size() <= size) {
        scenarios.putAll(added);
      }
    }
    return write(lab, scenarios);
  }

  /** One fleet scenario over a year of hourly demand: 43,800 rows, this many times. */
  Path fleet(Path lab, int times) throws IOException {
    ObjectNode scenario =
        YAML.createObjectNode()
            .put("kind", "fleet")
            .put("gpu", "H100 SXM")
            .put("demand", "hourly.csv");
    write(lab, Map.of("fleet", scenario));
    Random random = new Random(1);
    Instant start = Instant.parse("2025-01-01T00:00:00Z");
    try (BufferedWriter rows = Files.newBufferedWriter(lab.resolve("data/hourly.csv"))) {
      rows.write("time,team,gpus\n");
      for (int hour = 0; hour < HOURS_IN_A_YEAR; hour++) {
        for (int team = 0; team < TEAMS * times; team++) {
          rows.write(
              start.plus(hour, ChronoUnit.HOURS)
                  + ",Team "
                  + team
                  + ","
                  + random.nextInt(17)
                  + "\n");
        }
      }
    }
    return lab;
  }

  /** A training scenario of a generated lab. */
  static Path firstScenario(Path lab) throws IOException {
    Path folder = lab.resolve("data/scenarios/" + TRAINING);
    return folder.resolve(Disk.files(folder).get(0));
  }

  /** The file's text after an edit that changes its cost, and so the pages that list it. */
  static String edited(Path scenario) throws IOException {
    ObjectNode keys = (ObjectNode) YAML.readTree(scenario.toFile());
    vary(keys, 1.1);
    return YAML.writeValueAsString(keys);
  }

  private ObjectNode variant(String id, int nth) {
    ObjectNode keys = originals.get(id).deepCopy();
    vary(keys, 1 + nth / 1000.0);
    return keys.put("title", keys.path("title").asText(id) + ", variant " + nth);
  }

  private static void vary(ObjectNode keys, double factor) {
    for (String key : VARIED) {
      for (JsonNode parent : keys.findParents(key)) {
        if (scale((ObjectNode) parent, key, factor)) {
          if (parent.has(TOP_OF_RANGE)) {
            scale((ObjectNode) parent, TOP_OF_RANGE, factor);
          }
          return;
        }
      }
    }
    throw new IllegalStateException(
        "cannot vary " + keys.path("title") + "; add one of its keys to Labs.VARIED");
  }

  /** Scales a number, or the first number of a mapping; false if the key holds neither. */
  private static boolean scale(ObjectNode parent, String key, double factor) {
    if (parent.get(key) instanceof ObjectNode inner) {
      return scale(inner, inner.fieldNames().next(), factor);
    }
    String text = parent.get(key).asText();
    if (!text.matches("\\$?\\d.*")) {
      return false;
    }
    double scaled = Quantities.parse(text) * factor;
    parent.put(key, new BigDecimal((scaled < 1000 ? "%.6f" : "%.0f").formatted(scaled)));
    return true;
  }

  private void addUsed(ObjectNode keys, Map<String, ObjectNode> scenarios) {
    for (String id : uses(keys)) {
      scenarios.put(id, originals.get(id));
      addUsed(originals.get(id), scenarios);
    }
  }

  private Path write(Path lab, Map<String, ObjectNode> scenarios) throws IOException {
    Disk.copy(project.resolve("data"), lab.resolve("data"));
    Disk.delete(lab.resolve("data/scenarios"));
    Path settingsFile = lab.resolve("data/lab.yaml");
    ObjectNode settings = (ObjectNode) YAML.readTree(settingsFile.toFile());
    // These name scenarios and pages of content/, which a generated lab does not have.
    settings.remove(List.of("featured", "navigation", "logo"));
    YAML.writeValue(settingsFile.toFile(), settings.put("base_url", "https://example.com/"));
    for (Map.Entry<String, ObjectNode> scenario : scenarios.entrySet()) {
      Path file =
          lab.resolve(
              "data/scenarios/" + kind(scenario.getValue()) + "/" + scenario.getKey() + ".yaml");
      YAML.writeValue(Disk.roomFor(file).toFile(), scenario.getValue());
    }
    return lab;
  }

  private List<String> ofKind(String kind) {
    List<String> ids =
        originals.keySet().stream().filter(id -> kind(originals.get(id)).equals(kind)).toList();
    if (ids.isEmpty()) {
      throw new IllegalStateException("data/scenarios has no " + kind + " scenario to vary");
    }
    return ids;
  }

  private static String kind(ObjectNode keys) {
    return keys.path("kind").asText();
  }

  private static List<String> uses(ObjectNode keys) {
    return Stream.of("scenario", "owned")
        .flatMap(key -> keys.findValues(key).stream())
        .filter(JsonNode::isTextual)
        .map(JsonNode::asText)
        .toList();
  }
}
