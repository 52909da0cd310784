package costlab.starter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.catalog.Catalog;
import costlab.files.Proposal;
import costlab.input.DateOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabUpdateTest {
  @TempDir Path lab;

  private String update(String newest) throws IOException {
    Proposal proposal =
        LabUpdate.of(lab, DateOrder.UNSTATED, Map.of(Catalog.PROVIDERS, newest.getBytes(UTF_8)));
    proposal.edit().apply();
    return proposal.summary();
  }

  /** The rows for Baseten and Civo were in the first release, Baseten's as it stands here. */
  @Test
  void aReleasedRowIsRenewedWithItsOwnersTieAndColumns() throws IOException {
    Files.createDirectory(lab.resolve("data"));
    Files.writeString(
        lab.resolve(Catalog.PROVIDERS),
        "name,tie,url,contact\nBaseten,sponsor,https://www.baseten.co/pricing/,Sam\nAWS,none,https://example.org/mine,\nMine,own,,\n");
    String newest =
        "name,tie,url,notes\nAWS,,https://example.org/a,\nBaseten,,https://example.org/b,New\nCivo,,,\nNewco,,,\n";

    assertThat(update(newest))
        .contains("providers.csv: 2 rows", "providers.csv:3: your row for \"AWS\"");
    assertThat(lab.resolve(Catalog.PROVIDERS))
        .hasContent(
            "name,tie,url,contact,notes\nAWS,none,https://example.org/mine,,\nMine,own,,,\nBaseten,sponsor,https://example.org/b,Sam,New\nNewco,,,,\n");
    assertThat(update(newest)).startsWith("The lab is up to date.");
  }
}
