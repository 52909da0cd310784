package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.Trees;
import costlab.engine.Kinds;
import costlab.files.Folder;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.report.Tie;
import costlab.scenario.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InitCommandTest {
  @TempDir private Path folder;

  @Test
  void aNewLabBuildsAtOnceAndWarnsOnlyOfTies() {
    Path lab = folder.resolve("new/my lab");

    Run init = Run.of("init", lab);
    Run build = Run.of("build", "--source", lab);

    assertThat(init.exit()).as(init.err()).isZero();
    assertThat(init.out())
        .contains("declare your ties", "data/providers.csv", ".github/costlab-jar");
    assertThat(build.exit()).as(build.err()).isZero();
    assertThat(build.err().lines())
        .isNotEmpty()
        .allMatch(line -> line.startsWith("data/providers.csv"));
    assertThat(Kinds.ALL.stream().map(Kind::id))
        .allSatisfy(kind -> assertThat(lab.resolve("site/kinds/" + kind + "/index.html")).exists());
  }

  @Test
  void itTakesOurFactsButNotOurTiesOrOurName() throws IOException {
    Run.of("init", folder);
    Lab lab = Lab.open(Folder.of(folder), null, new Problems());
    Lab ours = Lab.open(Folder.of(Labs.SHIPPED), null, new Problems());

    assertThat(lab.catalog().providers())
        .isNotEmpty()
        .allMatch(provider -> provider.tie() == Tie.UNDECLARED && provider.tieNote().isEmpty())
        .usingRecursiveComparison()
        .ignoringFields("tie", "tieNote")
        .withEqualsForType(Double::equals, Double.class)
        .isEqualTo(ours.catalog().providers());
    assertThat(lab.settings().publisher()).isEmpty();
    assertThat(lab.settings().disclosure()).isEmpty();
    assertThat(Trees.read(folder.resolve("data/prices")))
        .isEqualTo(Trees.read(Path.of("data/prices")));
    assertThat(Trees.read(folder.resolve(".github"))).isEqualTo(Trees.read(Path.of(".github")));
    assertThat(folder.resolve(".gitignore")).content().contains("/site/");
  }

  @Test
  void eachYamlFilePointsEditorsToItsSchemaWhichSuggestsTheCatalogsNames() throws IOException {
    Run.of("init", folder);
    Map<String, String> files = Trees.read(folder);
    files.keySet().removeIf(path -> !path.equals(Settings.FILE) && !Lab.isScenarioFile(path));

    assertThat(files)
        .hasSize(Kinds.ALL.size() + 1)
        .allSatisfy(
            (path, text) -> {
              String schema =
                  text.lines()
                      .findFirst()
                      .orElseThrow()
                      .replace("# yaml-language-server: $schema=", "");
              String kind =
                  path.equals(Settings.FILE)
                      ? "lab"
                      : text.replaceFirst("(?s).*\nkind: (\\w+).*", "$1");
              assertThat(folder.resolve(path).resolveSibling(schema))
                  .exists()
                  .hasFileName(kind + ".schema.json");
            });
    assertThat(folder.resolve("schemas/training.schema.json")).content().contains("\"H100 SXM\"");
  }

  @Test
  void theLinesThatAreCommentedOutWorkToo() throws IOException {
    Run.of("init", folder);
    Trees.write(folder.resolve("train/lora.yml"), "base_model: meta-llama/Llama-3.1-8B\n");
    for (String name :
        List.of("lab", "scenarios/fine-tune", "scenarios/chat-service", "scenarios/buy-or-rent")) {
      Path file = folder.resolve("data/" + name + ".yaml");
      String text = Files.readString(file);
      String uncommented = text.replaceAll("(?m)^# ([a-z_]+:|  )", "$1");
      assertThat(uncommented).isNotEqualTo(text);
      Files.writeString(file, uncommented);
    }

    Run check = Run.of("check", "--source", folder);

    assertThat(check.exit()).as(check.err()).isZero();
  }

  @Test
  void aRepositorysOwnFilesAreKept() throws IOException {
    Trees.write(folder.resolve("README.md"), "Mine");
    Trees.write(folder.resolve(".gitignore"), "*.log");

    Run run = Run.of("init", folder);

    assertThat(run.exit()).isZero();
    assertThat(run.err()).contains("README.md: kept yours", ".gitignore: kept yours");
    assertThat(Trees.read(folder))
        .containsEntry("README.md", "Mine")
        .containsEntry(".gitignore", "*.log")
        .containsKey(Settings.FILE);
  }

  @ParameterizedTest
  @CsvSource({
    "data/lab.yaml, is a lab already",
    "data/gpus.csv, has a file of this name",
    "schemas, needs a folder here"
  })
  void nothingIsWrittenWhereSomethingIsInTheWay(String path, String message) throws IOException {
    Trees.write(folder.resolve(path), "Mine");

    Run run = Run.of("init", folder);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(Trees.read(folder)).isEqualTo(Map.of(path, "Mine"));
  }

  @Test
  void nothingIsWrittenThroughALinkOrOverAFile() throws IOException {
    Path lab = Files.createDirectory(folder.resolve("lab"));
    Files.createSymbolicLink(lab.resolve("data"), Files.createDirectory(folder.resolve("other")));
    Path file = Trees.write(folder.resolve("file"), "Mine");

    assertThat(Run.of("init", lab).err()).contains("not a file or a link");
    assertThat(Run.of("init", file).err()).contains("this is not a folder");
    assertThat(Trees.read(folder)).isEqualTo(Map.of("file", "Mine"));
  }
}
