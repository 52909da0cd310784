package costlab.files;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.input.Folders;
import costlab.input.Limits;
import costlab.input.Problems;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FolderTest {
  @TempDir Path directory;
  private final Problems problems = new Problems();
  private Path lab;

  @BeforeEach
  void makeALabBesideAnotherFile() throws IOException {
    lab = Files.createDirectories(directory.resolve("lab/data")).getParent();
    Files.writeString(directory.resolve("outside.csv"), "outside");
    Files.writeString(lab.resolve("data/a.csv"), "inside");
  }

  @Test
  void refusesPathsAndLinksThatLeaveTheLab() throws IOException {
    Files.createSymbolicLink(lab.resolve("data/link.csv"), directory.resolve("outside.csv"));
    Files.createSymbolicLink(lab.resolve("up"), directory);
    for (String path :
        List.of(
            "../outside.csv",
            "data/../../outside.csv",
            "..\\outside.csv",
            directory.resolve("outside.csv").toString(),
            "data/link.csv",
            "up/outside.csv")) {
      assertThat(Folder.of(lab).read(path, problems)).isEmpty();
    }
    assertThat(Folder.of(lab).list("data", problems)).containsExactly("data/a.csv");
    assertThat(Folder.of(lab).list("up", problems)).isEmpty();
    assertThat(Folders.messages(problems))
        .hasSize(7)
        .allMatch(message -> message.contains("outside the lab"));
  }

  @Test
  void followsALinkThatStaysInsideButNotALoopOrOneIntoGit() throws IOException {
    Files.writeString(Files.createDirectory(lab.resolve(".git")).resolve("config"), "private");
    Files.createSymbolicLink(lab.resolve("git.csv"), Path.of(".git/config"));
    Files.createSymbolicLink(lab.resolve("data/b.csv"), Path.of("a.csv"));
    Files.createSymbolicLink(lab.resolve("data/loop"), Path.of("."));
    assertThat(Folder.of(lab).text("data/b.csv", problems)).contains("inside");
    assertThat(Folder.of(lab).text("git.csv", problems)).isEmpty();
    assertThat(Folder.of(lab).list("data", problems)).containsExactly("data/a.csv", "data/b.csv");
    assertThat(Folders.messages(problems))
        .hasSize(2)
        .first()
        .asString()
        .startsWith("data/loop: a symbolic link");
  }

  @Test
  void listsTheSameFilesOnDiskAndInMemory() throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (String path :
        List.of(
            "data/a.csv",
            "data/deep/b.csv",
            "data/.hidden/c.csv",
            "data/a.csv~",
            "data/~$a.csv",
            "data/a.csv.bak",
            "database.csv")) {
      files.put(path, new byte[0]);
      Files.createDirectories(lab.resolve(path).getParent());
      Files.write(lab.resolve(path), new byte[0]);
    }
    for (Folder folder : List.of(Folder.of(lab), Folder.of(files))) {
      assertThat(folder.list("data", problems)).containsExactly("data/a.csv", "data/deep/b.csv");
      assertThat(folder.list("content", problems)).isEmpty();
      assertThat(folder.exists("data/deep")).isTrue();
    }
    assertThat(problems.all()).isEmpty();
  }

  @Test
  void namesTheLimitOnSize() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(lab.resolve("big.csv").toFile(), "rw")) {
      file.setLength(Limits.FILE_BYTES + 1L);
    }
    assertThat(Folder.of(lab).read("big.csv", problems)).isEmpty();
    assertThat(Folders.messages(problems))
        .singleElement()
        .asString()
        .contains("limit of 33,554,432 bytes");
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
  void decodesTextAsEditorsSaveIt(String charset, boolean marked) {
    byte[] bytes =
        ((marked ? String.valueOf(Decoding.BYTE_ORDER_MARK) : "") + "Zürich – €\r\nb")
            .getBytes(Charset.forName(charset));
    assertThat(Folder.of(Map.of("a", bytes)).text("a", problems)).contains("Zürich – €\nb");
  }

  /** Detectors that count letters take these for other encodings. */
  @ParameterizedTest
  @ValueSource(strings = {"é", "5 €", "it’s", "1\u00a0000", "Conceição", "Jyväskylä", "~{ a ~}"})
  void keepsAFewAccentsInAShortFileOrLateInALongOne(String words) {
    for (String above : List.of("", "2026-01-01T00:00,12\n".repeat(900))) {
      for (String charset : List.of("UTF-8", "UTF-16", "windows-1252")) {
        String text = above + "n: " + words;
        Folder folder = Folder.of(Map.of("a", text.getBytes(Charset.forName(charset))));
        assertThat(folder.text("a", problems)).as(charset).contains(text);
      }
    }
  }
}
