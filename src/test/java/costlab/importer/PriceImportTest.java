package costlab.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.input.DateOrder;
import costlab.input.Folders;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PriceImportTest {
  private static final String PRICES = "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on\n";

  @TempDir Path directory;
  private final Problems warnings = new Problems();
  private ScratchLab lab;

  @BeforeEach
  void makeALab() throws IOException {
    lab = ScratchLab.in(directory);
  }

  private String run(String date, String rows) throws IOException {
    return lab.importPrices(
        PriceFormat.SKYPILOT,
        lab.download("vms.csv", PriceFormatsTest.SKYPILOT + rows),
        "acme",
        date,
        warnings);
  }

  @Test
  void aNewerPriceReplacesTheOlderAndAnOlderOneGoesStraightToTheHistory() throws IOException {
    run("2026-10-01", "t.1,T4,1,,,,0.5,,north,\nt.2,T4,1,,,,0.9,,north,");
    run("2026-11-01", "t.1,T4,1,,,,0.6,,south,");
    run("2026-09-01", "t.1,T4,1,,,,0.4,,north,");
    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactly("1x T4 on-demand 0.6 south", "1x T4 on-demand 0.9 north");
    assertThat(lab.catalog().history()).extracting(Offer::usdPerHour).containsExactly(0.4, 0.5);
  }

  @Test
  void ofEquallyCheapRegionsTheLabsOwnIsKept() throws IOException {
    run("2026-10-01", "t.1,T4,1,,,,0.5,,south,");
    run("2026-11-01", "t.1,T4,1,,,,0.6,,north,\nt.1,T4,1,,,,0.6,,south,");
    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactly("1x T4 on-demand 0.6 south");
  }

  @Test
  void aDoubtedRateIsFlaggedAtEverySize() throws IOException {
    run("2026-10-01", "t.8,T4,8,,,,8,,north,");
    run("2026-11-01", "t.8,T4,8,,,,2,,north,\nt.1,T4,1,,,,0.25,,north,");
    assertThat(lab.catalog().offers())
        .hasSize(2)
        .allMatch(offer -> offer.flags().contains(OfferFlag.IMPLAUSIBLE));
  }

  @Test
  void aDoubtReachesAMachineAtNearlyThatRateAndNoOther() throws IOException {
    run("2026-10-01", "t.8,T4,8,,,,8,,north,");
    run("2026-11-01", "t.8,T4,8,,,,3,,north,\nfast.8,T4,8,,,,3.3,,north,\nbig.8,T4,8,,,,9,,north,");
    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactlyInAnyOrder(
            "8x T4 on-demand 3.0 north implausible",
            "8x T4 on-demand 3.3 north implausible",
            "8x T4 on-demand 9.0 north");
  }

  @Test
  void aDoubtReachesNoFurtherWithEachImport() throws IOException {
    run("2026-10-01", "t.8,T4,8,,,,8,,north,");
    for (String day : List.of("2026-11-01", "2026-11-02")) {
      run(day, "t.8,T4,8,,,,3,,north,\nfast.8,T4,8,,,,3.3,,north,\nbig.8,T4,8,,,,3.7,,north,");
    }
    assertThat(ScratchLab.show(lab.catalog().offers())).contains("8x T4 on-demand 3.7 north");
  }

  @Test
  void aMachinesSpotPriceTakesTheVariantThatItsOtherPriceKeeps() throws IOException {
    lab.write("data/prices/own.csv", PRICES + "Acme Cloud,H100 PCIe,1,on-demand,2,2026-10-01\n");
    run("2026-11-01", "big.1,H100,1,,,,2.2,1.1,north,");
    Map<String, String> once = lab.files();
    run("2026-11-01", "big.1,H100,1,,,,2.2,1.1,north,");

    assertThat(lab.catalog().offers())
        .extracting(Offer::gpu)
        .containsExactly("H100 PCIe", "H100 PCIe");
    assertThat(lab.files()).isEqualTo(once);
  }

  @Test
  void aDatasetsDeepSpotDiscountIsBelieved() throws IOException {
    lab.write(
        "data/prices/own.csv",
        PRICES
            + "A,T4,1,on-demand,0.5,2026-10-01\n"
            + "B,T4,1,on-demand,0.5,2026-10-01\n"
            + "C,T4,1,on-demand,0.5,2026-10-01\n");

    // 0.06 a GPU-hour is an eighth of the median.
    run("2026-11-01", "t.8,T4,8,,,,4.8,0.48,north,");

    assertThat(ScratchLab.show(lab.catalog().offers())).contains("8x T4 spot 0.48 north");
  }

  @Test
  void aDearerRegionDoesNotHideADoubt() throws IOException {
    run("2026-11-01", "t.1,T4,1,,,,0.5,0.9,north,\nt.1,T4,1,,,,0.6,0.2,south,");
    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactly("1x T4 on-demand 0.5 north implausible", "1x T4 spot 0.2 south");
  }

  @Test
  void importingAgainChangesNothing() throws IOException {
    lab.write("data/prices/own.csv", PRICES + "Acme,T4,1,spot,0.2,2026-12-01\n");
    String rows = "t.1,T4,1,,,,0.5,0.1,north,\nz,Z 9,1,,,,2,,north,\ny,z-9,2,,,,4,,north,";
    run("2026-11-01", rows);
    Map<String, String> once = lab.files();
    assertThat(run("2026-11-01", rows)).contains("No file changed");
    assertThat(lab.files()).isEqualTo(once);
  }

  @Test
  void aRowLeavesItsOwnersSpreadsheetWithItsNotes() throws IOException {
    String top = "Our prices\nProvider;GPU;GPU count;Pricing;USD per hour;Observed on;Checked by\n";
    lab.write(
        "data/prices/own.csv",
        top + "ACME;h100 sxm;1;on-demand;2,5;1 Oct 2026;sales\nacme;T4;1;spot;0,2;1 Oct 2026;\n");
    run("2026-11-01", "big.1,H100,1,,,,3,,north,");
    assertThat(lab.files().get("data/prices/own.csv"))
        .isEqualTo(top + "acme;T4;1;spot;0,2;1 Oct 2026;\n");
    assertThat(lab.files().get("data/price-history/own.csv"))
        .contains(",Checked by\n", "Acme Cloud,H100 SXM,1,,,on-demand,2.5,2026-10-01,,,,sales");
  }

  @Test
  void anImportThatWouldChangeHowOtherRowsReadChangesNothing() throws IOException {
    lab.write(
        "data/prices/own.csv",
        PRICES + "Acme,T4,1,on-demand,0.4,13/04/2026\nAcme,T4,1,spot,0.2,03/04/2026\n");
    Map<String, String> before = lab.files();
    assertThatThrownBy(() -> run("2026-11-01", "t.1,T4,1,,,,0.5,,north,"))
        .hasMessageContainingAll("data/prices/own.csv", "ambiguous");
    assertThat(lab.files()).isEqualTo(before);
  }

  @Test
  void aFailureToWriteChangesNothing() throws IOException {
    run("2026-10-01", "t.1,T4,1,,,,0.5,,north,");
    lab.write(".costlab-edit/.in-the-way/file", "");
    Map<String, String> before = lab.files();
    assertThatThrownBy(() -> run("2026-11-01", "t.1,T4,1,,,,0.6,,north,"))
        .isInstanceOf(IOException.class);
    assertThat(lab.files()).isEqualTo(before);
  }

  @Test
  void writesNothingThroughALinkOutOfTheLab() throws IOException {
    Path outside = Files.createDirectory(directory.resolve("outside"));
    Files.createSymbolicLink(lab.root().resolve(Catalog.PRICES), outside);
    assertThatThrownBy(() -> run("2026-11-01", "t.1,T4,1,,,,0.6,,north,"))
        .hasMessageContaining("outside the lab");
    assertThat(outside).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x.1,Z9,1,,,,0.001,,r,|no GPU rents",
        "x.1,Z9,1,,,,1,2,r,|spot price is above",
        "x.1,Z9,1,,,,2,,r,/x.8,Z9,8,,,,2,,r,|fewer GPUs",
        "x.8,T4,8,,,,0.9,,r,|median",
        "x.1,RTX 3090,1,,,,0.4,,r,|half"
      })
  void flagsImplausiblePrices(String rows, String why) throws IOException {
    lab.write(
        "data/prices/own.csv",
        PRICES
            + "A,T4,1,on-demand,0.4,2026-10-01\n"
            + "B,T4,1,on-demand,0.5,2026-10-01\n"
            + "C,T4,1,on-demand,0.6,2026-10-01\n"
            + "Acme,RTX 3090,1,on-demand,1,2026-10-01\n");
    run("2026-11-01", rows.replace('/', '\n'));
    assertThat(Folders.messages(warnings)).isNotEmpty().allMatch(message -> message.contains(why));
    assertThat(lab.catalog().offers())
        .filteredOn(offer -> offer.flags().contains(OfferFlag.IMPLAUSIBLE))
        .hasSameSizeAs(warnings.all());
  }

  @Test
  void columnsWithNoLetterOrNoNameMoveToTheHistoryToo() throws IOException {
    lab.write(
        "data/prices/own.csv",
        """
        #,provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,€,,
        7,Acme Cloud,H100 SXM,1,on-demand,2.5,2026-10-01,2.1,first,second
        """);

    run("2026-11-01", "big.1,H100,1,,,,3,,north,");

    assertThat(lab.files().get("data/price-history/own.csv"))
        .contains(",via,#,€,,\n", ",7,2.1,first,second\n");
  }

  @Test
  void theH100ThatCallsItselfHbm3IsTheSxm() throws IOException {
    run("2026-11-01", "NVIDIA H100 80GB HBM3,H100,1,,,,3,,north,");

    assertThat(lab.catalog().offers())
        .singleElement()
        .matches(offer -> offer.gpu().equals("H100 SXM"));
  }

  private String snapshot(String provider, String region) throws IOException {
    String json =
        """
        {"offers": [{"provider": "%s", "gpu": "t4", "usd_hr": 0.4, "kind": "on-demand",
                     "min_gpus": 1, "region": "%s"}]}
        """
            .formatted(provider, region);
    return lab.importPrices(
        PriceFormat.GPURENTALPRICES, lab.download("latest.json", json), "", "2026-11-01", warnings);
  }

  @Test
  void aSnapshotKeepsItsRegionAndLeavesAnotherContinentsPrice() throws IOException {
    run("2026-10-01", "t.1,T4,1,,,,0.5,,\"Romania, RO, EU\",");
    snapshot("acme", "Ashburn, United States");

    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactlyInAnyOrder("1x T4 on-demand 0.4 United States", "1x T4 on-demand 0.5 RO");
    assertThat(lab.catalog().regions().isIn("RO", "EU")).isTrue();
    assertThat(lab.catalog().regions().isIn("IS", "EU")).isFalse();
  }

  private void runWith(Optional<String> currency, Optional<String> region, String rows)
      throws IOException {
    new PriceImport(
            PriceFormat.SKYPILOT,
            lab.download("vms.csv", PriceFormatsTest.SKYPILOT + rows),
            Optional.of("acme"),
            Optional.of(LocalDate.parse("2026-11-01")),
            currency,
            region)
        .into(lab.root(), DateOrder.UNSTATED, warnings)
        .edit()
        .apply();
  }

  @Test
  void theSamePriceOnAnotherContinentIsTakenOnlyWhenThatIsAskedFor() throws IOException {
    String inEurope = "t.1,T4,1,,,,0.5,,eu-north1,";
    run("2026-11-01", "t.1,T4,1,,,,0.5,,us-central1,");
    assertThat(run("2026-11-01", inEurope)).contains("No file changed");

    runWith(Optional.empty(), Optional.of("EU"), inEurope);
    assertThat(lab.catalog().offers())
        .extracting(Offer::region)
        .containsExactlyInAnyOrder("us-central1", "eu-north1");
  }

  @Test
  void aRateForTheGpuAloneLeavesTheWholeMachinesPrice() throws IOException {
    lab.write(
        "data/prices/own.csv",
        "instance,"
            + PRICES
            + "n1,gcp,T4,1,on-demand,0.55,2026-10-01\n,gcp,T4,1,on-demand,0.3,2026-10-01\n");
    snapshot("gcp", "");

    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactlyInAnyOrder("1x T4 on-demand 0.55", "1x T4 on-demand 0.4 gpu-only");
  }

  @Test
  void aListImportedAgainInItsRealCurrencyIsCorrected() throws IOException {
    lab.write("data/exchange-rates.csv", "currency,per_eur,observed_on\nUSD,1.25,2026-10-30\n");
    String row = "t.1,T4,1,,,,0.4,,north,";
    run("2026-11-01", row);

    runWith(Optional.of("EUR"), Optional.empty(), row);
    assertThat(lab.catalog().offers()).extracting(Offer::usdPerHour).containsExactly(0.5);
    run("2026-11-01", row);
    assertThat(lab.catalog().offers()).extracting(Offer::usdPerHour).containsExactly(0.4);
  }

  @Test
  void itSaysWhenTheCatalogGainsAWarning() throws IOException {
    assertThat(snapshot("acme", "")).doesNotContain("New warnings");
    assertThat(snapshot("undeclared", "")).contains("New warnings in the catalog: 1");
  }

  @Test
  void aPriceBehindOneOfItsDayAndANewerOneGoesToTheHistoryOnce() throws IOException {
    lab.write(
        "data/prices/own.csv",
        "region,"
            + PRICES
            + "a,Acme,T4,1,on-demand,0.4,2026-11-01\nb,Acme,T4,1,on-demand,0.6,2026-11-09\n");
    run("2026-11-01", "t.1,T4,1,,,,0.5,,north,");

    assertThat(run("2026-11-01", "t.1,T4,1,,,,0.5,,north,")).contains("No file changed");
  }

  @Test
  void aProviderIsCalledNewOnlyWhereTheImportAddsIt() throws IOException {
    String providers = "name,tie\nGoogle Cloud,none\nVast.ai,none\n";
    lab.write(Catalog.ALIASES, "kind,alias,name\n");
    lab.write(Catalog.PROVIDERS, providers);
    assertThat(run("2026-10-01", "t.1,T4,1,,,,0.5,,north,")).contains("New providers");

    lab.write(Catalog.PROVIDERS, providers);
    assertThat(run("2026-10-01", "t.1,T4,1,,,,0.5,,north,")).doesNotContain("New providers");
    assertThat(lab.files()).containsEntry(Catalog.PROVIDERS, providers);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "2.5, true", "8, false", "5, false"})
  void thePriceAfterADoubtedOneIsJudgedByTheLastSoundOne(String next, boolean isDoubted)
      throws IOException {
    run("2026-10-01", "t.8,T4,8,,,,8,,north,");
    run("2026-11-01", "t.8,T4,8,,,,3,,north,");
    run("2026-11-08", "t.8,T4,8,,,," + next + ",,north,");

    assertThat(lab.catalog().offers().get(0).flags().contains(OfferFlag.IMPLAUSIBLE))
        .isEqualTo(isDoubted);
  }

  @Test
  void aDoubtedPriceWhoseRowWasRemovedIsDoubtedAgain() throws IOException {
    run("2026-10-01", "t.8,T4,8,,,,8,,north,");
    run("2026-11-01", "t.8,T4,8,,,,3,,north,");
    lab.write("data/prices/skypilot.csv", PRICES);
    run("2026-11-08", "t.8,T4,8,,,,3,,north,");

    assertThat(ScratchLab.show(lab.catalog().offers()))
        .containsExactly("8x T4 on-demand 3.0 north implausible");
  }

  @ParameterizedTest
  @CsvSource({"2027-06-30, true", "2026-11-30, false"})
  void replacingAPriceThatStillHoldsIsWarnedOf(String lastDay, boolean isWarnedOf)
      throws IOException {
    lab.write(
        "data/prices/own.csv",
        PRICES.strip()
            + ",valid_until\nAcme Cloud,T4,1,on-demand,0.4,2026-11-20,"
            + lastDay
            + "\n");
    run("2026-12-01", "t.1,T4,1,,,,0.5,,north,");

    assertThat(warnings.all().toString().contains("add the flag quote")).isEqualTo(isWarnedOf);
  }

  @ParameterizedTest
  @CsvSource({"2027-12-01, true", "2026-12-01, false"})
  void aListThatIsAYearAheadOfTheLabIsWarnedOf(String day, boolean isWarnedOf) throws IOException {
    lab.write("data/prices/own.csv", PRICES + "Other,T4,1,on-demand,0.4,2026-11-20\n");
    run(day, "t.1,T4,1,,,,0.5,,north,");

    assertThat(warnings.all().toString().contains("if the year is wrong")).isEqualTo(isWarnedOf);
  }
}
