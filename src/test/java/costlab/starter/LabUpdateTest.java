package costlab.starter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.Run;
import costlab.catalog.Catalog;
import costlab.files.Proposal;
import costlab.input.DateOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
            "name,tie,url,contact,notes\nBaseten,sponsor,https://example.org/b,Sam,New\nAWS,none,https://example.org/mine,,\nMine,own,,,\nNewco,,,,\n");
    assertThat(update(newest)).startsWith("The lab is up to date.");
  }

  private void providers(String text) throws IOException {
    Files.createDirectories(lab.resolve("data"));
    Files.writeString(lab.resolve(Catalog.PROVIDERS), text);
  }

  @Test
  void ownColumnsSurviveHoweverTheyAreHeaded() throws IOException {
    String table = "name,tie,url,Cost ($),Cost (€),#,,Twice\nBaseten,none,%s,-5,6,7,8,=D2*2\n";
    providers(table.formatted("https://www.baseten.co/pricing/"));

    update("name,tie,url\nBaseten,,https://example.org/b\n");

    assertThat(Files.readString(lab.resolve(Catalog.PROVIDERS)))
        .isEqualTo(table.formatted("https://example.org/b"));
  }

  @Test
  void aRowThatASpreadsheetSavedAgainIsStillOurs() throws IOException {
    providers("name,tie\nMine,own\n");
    update("name,tie,step,open\nNewco,,8.0,true\n");
    providers("name,tie,step,open\nNewco,none,8,TRUE\n");

    update("name,tie,step,open\nNewco,,60,true\n");

    assertThat(lab.resolve(Catalog.PROVIDERS)).hasContent("name,tie,step,open\nNewco,none,60,true");
  }

  @Test
  void whatWasRemovedSinceTheLastUpdateStaysRemoved() throws IOException {
    providers("name,tie\nMine,own\n");
    update("name,tie\nNewco,\n");
    providers("name,tie\nMine,own\n");

    update("name,tie\nNewco,\nNewerco,\n");

    assertThat(lab.resolve(Catalog.PROVIDERS)).hasContent("name,tie\nMine,own\nNewerco,");
  }

  @Test
  void whatWasRemovedFromANewLabStaysRemoved() throws IOException {
    NewLab.writeTo(lab);
    Files.delete(lab.resolve(Catalog.TUNING_PRICES));
    Path models = lab.resolve(Catalog.MODELS);
    List<String> all = Files.readAllLines(models);
    Files.write(models, all.stream().filter(line -> !line.startsWith("Kimi-K2,")).toList());

    assertThat(Files.readAllLines(models)).hasSize(all.size() - 1);
    assertThat(LabUpdate.of(lab, DateOrder.UNSTATED).summary())
        .startsWith("The lab is up to date.")
        .contains("tuning-prices.csv: removed");
  }

  @Test
  void constantsThatNoLongerSuitTheRunsArePointedOut() throws IOException {
    NewLab.writeTo(lab);
    assertThat(Run.of("update", "--source", lab).out()).doesNotContain("calibrate");
    Path runs = lab.resolve("data/measurements/serving-runs.csv");
    Files.write(runs, Files.readAllLines(runs).subList(0, 200));

    assertThat(Run.of("update", "--source", lab).out()).contains("run \"costlab calibrate\"");
  }

  @Test
  void aKeptRowIsToldWhatItLacks() throws IOException {
    providers("name,tie,notes\nAWS,none,Checked\n");

    assertThat(update("name,tie,notes,egress_usd_per_gb,egress_source\nAWS,,,0.09,A page\n"))
        .contains("your row for \"AWS\", which lacks egress_usd_per_gb 0.09\n");
  }

  @Test
  void aNewRowDoesNotPartAnAliasFromItsTie() throws IOException {
    providers("name,tie\nNewco AI,sponsor\n");
    Files.writeString(lab.resolve(Catalog.ALIASES), "kind,alias,name\nprovider,newco,Newco AI\n");

    assertThat(update("name,tie\nNewco,\nOther,\n")).contains("no row for \"Newco\"");
    assertThat(lab.resolve(Catalog.PROVIDERS)).hasContent("name,tie\nNewco AI,sponsor\nOther,");
  }
}
