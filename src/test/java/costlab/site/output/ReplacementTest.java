package costlab.site.output;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.Trees;
import costlab.files.FolderLock;
import costlab.input.InvalidInputException;
import costlab.input.Problem;
import costlab.input.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplacementTest {
  @TempDir Path temp;
  private Path lab;
  private Path outside;
  private Path site;
  private final Problems problems = new Problems();

  @BeforeEach
  void buildOnce() throws IOException {
    lab = temp.resolve("lab");
    outside = Files.createDirectory(temp.resolve("outside"));
    site = lab.resolve("site");
    Trees.write(site.resolve(".gitignore"), "*");
    build("index.html", "home", "a/b/page.html", "one");
  }

  @Test
  void writesWhatChangedAndRemovesWhatWent() throws IOException {
    Files.setLastModifiedTime(site.resolve("index.html"), FileTime.fromMillis(0));
    assertThat(build("index.html", "home", "c/page.html", "two")).isEqualTo(new Changes(1, 1));
    assertThat(Trees.read(site))
        .containsOnlyKeys(".gitignore", Manifest.FILE, "index.html", "c/page.html");
    assertThat(site.resolve("a")).doesNotExist();
    assertThat(Files.getLastModifiedTime(site.resolve("index.html")).toMillis()).isZero();
  }

  @Test
  void stagesOnlyWhatChangedAndLeavesNoTraceUnlessFinished() throws IOException {
    Map<String, String> before = Trees.read(site);
    try (Destination destination = OutputFolder.of(lab).replace()) {
      render(destination, "index.html", "home", "a/b/page.html", "new");
      assertThat(Trees.read(site.resolve(Replacement.STAGING)))
          .containsOnlyKeys("site/a/b/page.html");
    }
    assertThat(Trees.read(site)).isEqualTo(before);
  }

  @Test
  void aFailedFirstBuildLeavesNoFolder() {
    try (Destination destination = OutputFolder.of(lab, outside.resolve("new")).replace()) {
      render(destination, "index.html", "home");
    }
    assertThat(outside).isEmptyDirectory();
  }

  @Test
  void mendsAPageThatWasEditedOrDeleted() throws IOException {
    Files.writeString(site.resolve("index.html"), "hone");
    Files.delete(site.resolve("a/b/page.html"));
    build("index.html", "home", "a/b/page.html", "one");
    assertThat(Trees.read(site))
        .containsEntry("index.html", "home")
        .containsEntry("a/b/page.html", "one");
  }

  @Test
  void keepsFilesThatItDidNotWrite() throws IOException {
    List<String> mine = List.of("CNAME", ".git/HEAD", "a/b/notes.txt");
    for (String path : mine) {
      Trees.write(site.resolve(path), "mine");
    }
    build("index.html", "home");
    assertThat(Trees.read(site).keySet())
        .containsAll(mine)
        .contains(".gitignore")
        .doesNotContain("a/b/page.html");
  }

  @Test
  void keepsADroppedPageThatSomeoneHasSinceReplaced() throws IOException {
    Files.writeString(site.resolve("a/b/page.html"), "mine");
    build("index.html", "home");
    assertThat(site.resolve("a/b/page.html")).hasContent("mine");
    assertThat(problems.all()).singleElement().asString().contains("site/a/b/page.html: warning");
  }

  @ParameterizedTest
  @ValueSource(strings = {"robots.txt", "robots.txt/a.html"})
  void overwritesNoFileOfAnothers(String path) throws IOException {
    Files.writeString(site.resolve("robots.txt"), "mine");
    Map<String, String> before = Trees.read(site);
    build("index.html", "new", path, "ours");
    assertThat(problems.all())
        .singleElement()
        .asString()
        .startsWith("site/robots.txt: no build wrote this");
    assertThat(Trees.read(site)).isEqualTo(before);
  }

  @Test
  void turnsAFolderIntoAFileAndBack() throws IOException {
    build("a", "file");
    assertThat(site.resolve("a")).hasContent("file");
    build("a/page.html", "page");
    assertThat(site.resolve("a/page.html")).hasContent("page");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a", "a/b", "a/b/page.html"})
  void writesAndDeletesThroughNoLink(String linked) throws IOException {
    Files.move(site.resolve(linked), outside.resolve("moved"));
    Files.createSymbolicLink(site.resolve(linked), outside.resolve("moved"));
    Map<String, String> before = Trees.read(outside);

    build("index.html", "home");
    build("index.html", "home", "a/b/page.html", "new");

    assertThat(problems.all())
        .singleElement()
        .asString()
        .startsWith("site/" + linked + ": a build writes through no symbolic link");
    assertThat(Trees.read(outside)).isEqualTo(before);
  }

  @Test
  void clearsALinkLeftWhereItStages() throws IOException {
    Trees.write(outside.resolve("site/index.html"), "mine");
    Files.createSymbolicLink(site.resolve(Replacement.STAGING), outside);
    build("index.html", "new");
    assertThat(Trees.read(outside)).isEqualTo(Map.of("site/index.html", "mine"));
    assertThat(site.resolve("index.html")).hasContent("new");
  }

  @ParameterizedTest
  @ValueSource(strings = {Manifest.FILE, FolderLock.FILE})
  void refusesALinkInPlaceOfItsOwnFiles(String name) throws IOException {
    Files.deleteIfExists(site.resolve(name));
    Files.createSymbolicLink(site.resolve(name), outside.resolve("target"));
    assertThatThrownBy(() -> build("index.html", "new")).hasMessageContaining(name);
    assertThat(outside).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"../notes.txt", "a/../../notes.txt", ".git/HEAD", ".gitignore"})
  void refusesAManifestThatNamesWhatNoBuildWrites(String path) throws IOException {
    claim(path);
    assertThatThrownBy(() -> build("index.html", "home"))
        .isInstanceOf(InvalidInputException.class)
        .hasMessageStartingWith("site/.costlab-manifest:2: ");
    assertThat(site.resolve(path)).hasContent("mine");
  }

  @Test
  void keepsTheDomainFileWhateverTheManifestSays() throws IOException {
    claim("CNAME");
    build("index.html", "home");
    assertThat(site.resolve("CNAME")).hasContent("mine");
  }

  @Test
  void aSwapThatStopsHalfWayIsMendedByTheNextBuild() throws IOException {
    // A stray staged folder cannot be moved over a file, which stops the swap after it has begun.
    Files.writeString(site.resolve("mine"), "mine");
    try (Destination destination = OutputFolder.of(lab).replace()) {
      List<RenderedFile> files =
          render(destination, "index.html", "new", "x.html", "x", "y/z.html", "z");
      Files.createDirectories(site.resolve(Replacement.STAGING + "/site/mine"));
      assertThatThrownBy(() -> destination.finish(files, problems))
          .isInstanceOf(UncheckedIOException.class);
    }
    assertThat(site.resolve(Manifest.FILE))
        .content()
        .contains("a/b/page.html", "x.html", "y/z.html");

    build("index.html", "last");
    assertThat(problems.all()).isEmpty();
    assertThat(Trees.read(site))
        .containsOnlyKeys(".gitignore", Manifest.FILE, "mine", "index.html");
  }

  @Test
  void comparingNamesEachDifferenceAndWritesNothing() throws IOException {
    Map<String, String> before = Trees.read(site);
    try (Destination destination = OutputFolder.of(lab).compare()) {
      destination.finish(render(destination, "index.html", "new", "c.html", "c"), problems);
    }
    assertThat(problems.all())
        .map(Problem::toString)
        .containsExactly(
            "site: the site differs from the lab in 3 of its files; run costlab build",
            "site/a/b/page.html: this file is no longer part of the site",
            "site/c.html: this file is missing",
            "site/index.html: this file is out of date");
    assertThat(Trees.read(site)).isEqualTo(before);
  }

  /** Makes a file of the user's, and a manifest that passes it off as the build's. */
  private void claim(String path) throws IOException {
    byte[] mine = Files.readAllBytes(Trees.write(site.resolve(path), "mine"));
    new Manifest(Set.of(new Manifest.WrittenFile(path, Manifest.checksum(mine))))
        .writeTo(site.resolve(Manifest.FILE));
  }

  private Changes build(String... pathsAndTexts) {
    try (Destination destination = OutputFolder.of(lab).replace()) {
      return destination.finish(render(destination, pathsAndTexts), problems);
    }
  }

  private static List<RenderedFile> render(Destination destination, String... pathsAndTexts) {
    Recorder.Recording part = new Recorder(destination, "", List.of()).newPart();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      part.write(pathsAndTexts[i], pathsAndTexts[i + 1]);
    }
    return part.files();
  }
}
