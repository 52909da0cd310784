package costlab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.site.RenderedSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A lab written for the first release, which every later one must build. See its README. */
class FormatOneTest {
  private static final Path FROZEN = Path.of("src/test/resources/format-1");

  /** Only pages link to these, apart from the script that hosts of an embed load. */
  private static final Pattern INTERNAL = Pattern.compile("\\..*|assets/(?!embed\\.js$).*");

  @TempDir private static Path site;
  private static Run build;

  @TempDir private Path scratch;

  @BeforeAll
  static void buildIt() {
    build = Run.of("build", "--source", FROZEN.resolve("lab"), "--output", site);
  }

  @Test
  void itBuildsWhole() {
    assertThat(build.exit()).as(build.err()).isZero();
    // Its constants were fitted to more runs than the few that it carries.
    assertThat(build.err().lines()).allMatch(line -> line.startsWith("data/calibration.yaml"));
    assertThat(site.resolve("guides/quotes.html"))
        .content()
        .contains("id=\"own-footer\"", "<kbd>raw HTML</kbd>", "as of 12 Nov 2026")
        .doesNotContain("{{");
  }

  @Test
  void itKeepsEveryAddressAndEveryJsonField() throws IOException {
    assertKept("promised.txt", givenBy(site), "training .results.cost_usd number");
  }

  @Test
  void whatWasAddedToTheFormatWorksOnItsCatalog(@TempDir Path lab, @TempDir Path fullSite)
      throws IOException {
    FileUtils.copyDirectory(FROZEN.resolve("lab").toFile(), lab.toFile());
    FileUtils.copyDirectory(FROZEN.resolve("additions").toFile(), lab.toFile());

    Run run = Run.of("build", "--source", lab, "--output", fullSite);

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.err().lines()).allMatch(line -> line.startsWith("data/calibration.yaml"));
    assertKept("promised-additions.txt", givenBy(fullSite), "batch .results.typical_usd number");
  }

  /** It has its own prices and runs, and few of the models and providers that ours name. */
  @Test
  void updateGivesItNoNewWarning(@TempDir Path lab) throws IOException {
    FileUtils.copyDirectory(FROZEN.resolve("lab").toFile(), lab.toFile());

    assertThat(Run.of("update", "--source", lab).out())
        .contains("api-prices.csv: new", "trainium.csv: not added", "rl-runs.csv: not added");
    assertThat(Run.of("check", "--source", lab).err().lines())
        .isSubsetOf(Run.of("check", "--source", FROZEN.resolve("lab")).err().lines().toList());
    assertThat(Run.of("update", "--check", "--source", lab).exit()).isZero();
  }

  @Test
  void everyKeyIsStillDeclared() throws IOException {
    Set<String> keys = new TreeSet<>();
    for (Map.Entry<String, String> schema : Trees.read(Path.of("schemas")).entrySet()) {
      addKeys(
          schema.getKey().replace(".schema.json", " "),
          new ObjectMapper().readTree(schema.getValue()),
          keys);
    }

    assertKept("promised-keys.txt", keys, "training .measured.file");
  }

  /**
   * @param example shows that the list was read
   */
  private static void assertKept(String list, Set<String> given, String example)
      throws IOException {
    Trees.write(Path.of("target/format-1-" + list), String.join("\n", given) + "\n");
    List<String> promised = Files.readAllLines(FROZEN.resolve(list));

    assertThat(promised).contains(example);
    assertThat(promised.stream().filter(line -> !given.contains(line)))
        .as("promised, and now missing")
        .isEmpty();
  }

  private static Set<String> givenBy(Path built) throws IOException {
    Set<String> given = new TreeSet<>();
    for (Map.Entry<String, String> file : Trees.read(built).entrySet()) {
      String path = file.getKey();
      if (!INTERNAL.matcher(path).matches()) {
        given.add(path);
      }
      if (path.endsWith("/report.json")) {
        addFields(new ObjectMapper().readTree(file.getValue()), given);
      }
    }
    return given;
  }

  private static void addKeys(String path, JsonNode schema, Set<String> keys) {
    for (Map.Entry<String, JsonNode> key : schema.path("properties").properties()) {
      keys.add(path + "." + key.getKey());
      if (!key.getKey().equals("matrix")) {
        addKeys(path + "." + key.getKey(), key.getValue(), keys);
      }
    }
    schema.path("anyOf").forEach(form -> addKeys(path, form, keys));
    Stream.of("items", "additionalProperties")
        .filter(schema::has)
        .forEach(inner -> addKeys(path, schema.get(inner), keys));
  }

  /** The steps may change between releases. */
  private static void addFields(JsonNode report, Set<String> fields) {
    String kind = report.path("kind").asText();
    report.properties().stream()
        .filter(field -> !field.getKey().equals("steps"))
        .forEach(field -> addFields(kind + " ." + field.getKey(), field.getValue(), fields));
  }

  /** A line for each field, with its type where it has a value. */
  private static void addFields(String path, JsonNode node, Set<String> fields) {
    if (node.isObject()) {
      node.properties()
          .forEach(field -> addFields(path + "." + field.getKey(), field.getValue(), fields));
    } else if (node.isArray()) {
      node.forEach(item -> addFields(path + "[]", item, fields));
    } else if (!node.isNull()) {
      fields.add(path + " " + node.getNodeType().name().toLowerCase(Locale.ROOT));
    }
  }

  static Stream<String> releasedTemplates() throws IOException {
    return Trees.read(FROZEN.resolve("templates")).keySet().stream()
        .filter(name -> name.endsWith(".ftlh"));
  }

  /** A lab copies one file, which then meets today's versions of all the others. */
  @ParameterizedTest
  @MethodSource("releasedTemplates")
  void eachOfItsTemplatesWorksAlone(String name) throws IOException {
    Labs lab =
        Labs.catalog()
            .scenario("job", RenderedSite.JOB + "embeds: all\nmatrix: {epochs: [1, 2]}\n")
            .with("content/guides/a.md", "# A\n\n{{ job-1 answer }}\n")
            .with("templates/" + name, Files.readString(FROZEN.resolve("templates/" + name)));

    Run run = Run.of("check", "--source", lab.writeTo(scratch));

    assertThat(run.exit()).as(run.err()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "data/api-prices.csv",
        "calculators/training/index.md",
        "calculators/batch/ours.md"
      })
  void itsOwnFileKeepsAnAddressThatWasFreeThen(String name) throws IOException {
    Labs lab = Labs.catalog().scenario("job", RenderedSite.JOB).with("content/" + name, "# Ours");

    Run run = Run.of("build", "--source", lab.writeTo(scratch));

    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(scratch.resolve("site/" + name.replace(".md", ".html"))).content().contains("Ours");
  }

  @Test
  void itsTemplatesStillReceiveEveryPageOfAFolder() throws IOException {
    Labs lab =
        Labs.catalog()
            .scenario("job", RenderedSite.JOB)
            .with("templates/home.ftlh", "${guides?size}")
            .with("templates/page.ftlh", "<#list pages as each>${each.title}</#list>");
    "ABCDEFGHIJKLMNO"
        .chars()
        .mapToObj(Character::toString)
        .forEach(name -> lab.with("content/guides/" + name + ".md", "# " + name));

    Run run = Run.of("build", "--source", lab.writeTo(scratch));

    assertThat(scratch.resolve("site/index.html")).as(run.err()).hasContent("15");
    assertThat(scratch.resolve("site/guides/C.html")).hasContent("ABDEFGHIJKLMNO");
  }

  @Test
  void itsTableTemplateIsNotLeftToOfferACutFileAsWhole() throws IOException {
    String table = "templates/parts/table.ftlh";
    Labs lab =
        Labs.catalog()
            .scenario("job", RenderedSite.JOB)
            .with("data/lab.yaml", "downloads: shown")
            .with(table, Files.readString(FROZEN.resolve(table)));

    assertThat(Run.of("check", "--source", lab.writeTo(scratch)).err())
        .contains(table + ": warning", "only the rows shown");
  }
}
