package costlab.starter;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import costlab.input.DateOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnColumnsTest {
  private static final String PRICES = "data/prices/list.csv";
  private static final String DEMAND = "data/demand/day.csv";

  @TempDir Path lab;

  private static Labs with(Labs files, String path, String columns, String cells) {
    String text = files.text(path);
    return files.with(
        path,
        text.lines().findFirst().orElseThrow()
            + ("," + columns + "\n")
            + text.lines()
                .skip(1)
                .map(line -> line + "," + cells + "\n")
                .collect(Collectors.joining()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          data/prices/list.csv | Currency,price_per_hour | EUR,2.10     | own_Currency,own_price_per_hour
          data/prices/list.csv | valid until             | next quarter | own_valid until
          data/gpus.csv        | inference_only          | mostly       | own_inference_only
          data/models.csv      | precision,window        | mixed,long   | own_precision,own_window
          data/demand/day.csv  | end                     | front        | own_end
          """)
  void aLabGivesItsReportsAgainAndKeepsItsCells(
      String path, String columns, String cells, String renamed, @TempDir Path plain)
      throws IOException {
    with(Labs.formatOne(), path, columns, cells).writeTo(lab);
    Labs.formatOne().writeTo(plain);
    assertThat(Run.of("check", "--source", lab).err()).contains(path);

    OwnColumns.in(lab, DateOrder.UNSTATED).edit().apply();

    assertThat(Files.readString(lab.resolve(path)))
        .isEqualTo(with(Labs.formatOne(), path, renamed, cells).text(path));
    for (String id : new String[] {"fleet", "chat"}) {
      Run report = Run.of("estimate", id, "--source", lab);
      assertThat(report.exit()).isZero();
      assertThat(report.out()).isEqualTo(Run.of("estimate", id, "--source", plain).out());
    }
  }

  @Test
  void oneUpdateMendsEveryTable() {
    with(with(Labs.formatOne(), PRICES, "currency", "EUR"), DEMAND, "end", "front")
        .with("data/exchange-rates.csv", "currency,per_eur,observed_on\nUSD,1.1,2026-11-12\n")
        .writeTo(lab);

    assertThat(Run.of("check", "--source", lab).err()).contains("costlab update");
    assertThat(Run.of("update", "--check", "--source", lab).out()).contains("own_currency");
    assertThat(Run.of("update", "--source", lab).out())
        .contains(PRICES + ": own_currency", DEMAND + ": own_end");
    assertThat(Run.of("estimate", "fleet", "--source", lab).exit()).isZero();
    assertThat(Run.of("update", "--check", "--source", lab).exit()).isZero();
  }

  @Test
  void aColumnThatReadsWellKeepsItsName() {
    assertNothingRenamed(with(Labs.formatOne(), PRICES, "valid_until", "2030-01-01"));
  }

  @Test
  void aSlipInALaterLabIsLeftToBeCorrected() {
    assertNothingRenamed(
        with(Labs.formatOne(), PRICES, "valid_until", "2030-13-01")
            .with("data/regions.csv", "region,areas\n"));
  }

  @Test
  void aTableWithAnotherFaultIsLeft() {
    Labs files = with(Labs.formatOne(), PRICES, "valid_until", "2030-01-01");
    assertNothingRenamed(files.with(PRICES, files.text(PRICES) + "Nobody\n"));
  }

  private void assertNothingRenamed(Labs files) {
    assertThat(OwnColumns.in(files.writeTo(lab), DateOrder.UNSTATED).edit().isEmpty()).isTrue();
  }

  @Test
  void aRowWithTooManyCellsIsNotLostToMakeATableSound() {
    Labs files = with(Labs.formatOne(), DEMAND, "end", "front");
    assertNothingRenamed(files.with(DEMAND, files.text(DEMAND).replaceFirst("front", "front,x")));
  }

  @Test
  void anOwnFileWhoseNameIsNowReadIsMovedAside() throws IOException {
    String own = "host,gpus\nbox1,8\n";
    with(Labs.formatOne(), PRICES, "valid_until", "soon")
        .with("data/machines.csv", own)
        .writeTo(lab);
    assertThat(Run.of("check", "--source", lab).err()).contains("to rename it");

    assertThat(Run.of("update", "--source", lab).out())
        .contains("own_valid_until", "data/machines.csv is now data/own-machines.csv");
    assertThat(Files.readString(lab.resolve("data/own-machines.csv"))).isEqualTo(own);
    assertThat(Run.of("estimate", "fleet", "--source", lab).exit()).isZero();
  }
}
