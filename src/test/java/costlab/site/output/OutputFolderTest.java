package costlab.site.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.Trees;
import costlab.input.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputFolderTest {
  @TempDir Path temp;
  private Path lab;

  @BeforeEach
  void makeLab() throws IOException {
    lab = temp.resolve("lab");
    Trees.write(lab.resolve("data/lab.yaml"), "");
    Trees.write(lab.resolve("README.md"), "");
  }

  @ParameterizedTest
  @CsvSource({
    "., is the lab itself",
    "new/.., is the lab itself",
    ".., holds the lab",
    "data, overlaps the lab's data/",
    "content/out, overlaps the lab's content/",
    "templates, overlaps the lab's templates/",
    ".git/out, overlaps the lab's .git/",
    "README.md, is a file"
  })
  void refusesAFolderWhereABuildCouldDoHarm(String output, String reason) {
    assertThatThrownBy(() -> OutputFolder.of(lab, lab.resolve(output)))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContaining(reason);
  }

  @Test
  void seesTheLabBehindAnotherName() throws IOException {
    Path alias = Files.createSymbolicLink(temp.resolve("alias"), lab);
    assertThatThrownBy(() -> OutputFolder.of(lab, alias)).hasMessageContaining("is the lab itself");
  }

  @Test
  void refusesAFolderThatHoldsSourcesByALink() throws IOException {
    Files.createSymbolicLink(
        lab.resolve("content"), Files.createDirectories(lab.resolve("site/pages")));
    assertThatThrownBy(() -> OutputFolder.of(lab))
        .hasMessageContaining("overlaps the lab's content/");
  }

  @ParameterizedTest
  @ValueSource(strings = {"site", "site/deeper", "missing/../site"})
  void isNotRedirectedByALinkInTheLab(String output) throws IOException {
    Files.createSymbolicLink(lab.resolve("site"), Files.createDirectory(temp.resolve("outside")));
    assertThatThrownBy(() -> OutputFolder.of(lab, lab.resolve(output)))
        .hasMessageStartingWith("site: this is a symbolic link");
  }

  @Test
  void followsTheUsersOwnLinkOutsideTheLab() throws IOException {
    Path real = Files.createDirectory(temp.resolve("www")).toRealPath();
    Path link = Files.createSymbolicLink(temp.resolve("link"), real);
    assertThat(OutputFolder.of(lab, link.resolve("costs")).root()).isEqualTo(real.resolve("costs"));
  }

  @Test
  void refusesSomeoneElsesFilesAndLeavesThemAlone() throws IOException {
    Trees.write(lab.resolve("site/thesis.tex"), "mine");
    assertThatThrownBy(() -> OutputFolder.of(lab).replace())
        .hasMessageContaining("holds \"thesis.tex\" and no earlier build");
    assertThat(Trees.read(lab.resolve("site"))).isEqualTo(Map.of("thesis.tex", "mine"));
  }
}
