package costlab.starter;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Trees;
import costlab.keys.Vocabulary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** The schemas and the key tables follow the declarations. {@code -Drefresh} rewrites them. */
class GeneratedFilesTest {
  @Test
  void theCommittedCopiesAreThoseThatTheDeclarationsGive() throws IOException {
    SortedMap<String, String> generated = new TreeMap<>(Schemas.of(Vocabulary.NONE));
    generated.put("docs/keys.md", KeyTables.page());
    if (Boolean.getBoolean("refresh")) {
      for (Map.Entry<String, String> file : generated.entrySet()) {
        Trees.write(Path.of(file.getKey()), file.getValue());
      }
    }

    SortedMap<String, String> committed = new TreeMap<>();
    Trees.read(Path.of("schemas")).forEach((name, text) -> committed.put("schemas/" + name, text));
    committed.put("docs/keys.md", Files.readString(Path.of("docs/keys.md")));
    committed.replaceAll((path, text) -> text.replace("\r\n", "\n"));

    assertThat(Trees.differences(generated, committed))
        .as("out of date; run: mvn test -Dtest=GeneratedFilesTest -Drefresh")
        .isEmpty();
  }

  @Test
  void theTablesGiveNestedKeysAsSetTakesThem() {
    assertThat(KeyTables.page())
        .contains(
            "| `spot.restart_minutes` | a number, at least 0 | `15` |", "| **`measured.N.gpu`** |");
  }
}
