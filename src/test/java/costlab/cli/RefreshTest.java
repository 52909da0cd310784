package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Jvm;
import costlab.Labs;
import costlab.Run;
import costlab.Trees;
import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.catalog.Regions;
import costlab.files.Folder;
import costlab.files.FolderLock;
import costlab.files.LabEdit;
import costlab.input.DateOrder;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Imports and updates as a lab's owner runs them, on made-up downloads. */
class RefreshTest {
  @TempDir Path directory;
  private Path lab;

  @BeforeEach
  void startALab() throws IOException {
    lab = directory.resolve("lab");
    assertThat(Run.of("init", lab).exit()).isZero();
    Files.delete(lab.resolve("content/index.md"));
    // Of the examples, one is enough to have a headline.
    try (Stream<Path> examples = Files.list(lab.resolve("data/scenarios"))) {
      for (Path example : examples.toList()) {
        Files.delete(example);
      }
    }
    write(
        "data/scenarios/job.yaml",
        "kind: training\nparameters: 7B\nmethod: lora\ntokens: 1B\ngpus: [H100]\n");
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(lab.resolve(path).getParent());
    return Files.writeString(lab.resolve(path), text);
  }

  private Path snapshot(String provider, String gpu, double usd, String day, String more)
      throws IOException {
    return write(
        "../" + provider + day + ".json",
        "{\"date\":\"%s\",\"offers\":[{\"provider\":\"%s\",\"gpu\":\"%s\",\"usd_hr\":%s,\"min_gpus\":8,%s}]}"
            .formatted(day, provider, gpu, usd, more.isEmpty() ? "\"kind\":\"on-demand\"" : more));
  }

  private Run run(Object... args) {
    return Run.of(Stream.concat(Stream.of(args), Stream.of("--source", lab)).toArray());
  }

  private List<Offer> offers(String provider) {
    return Catalog.read(Folder.of(lab), DateOrder.UNSTATED, new Problems()).offers().stream()
        .filter(offer -> offer.provider().equalsIgnoreCase(provider))
        .toList();
  }

  @Test
  void aSecondProcessIsRefusedWhileTheLockIsHeld() throws IOException {
    Path file = snapshot("newco", "l4", 1, "2026-12-01", "");
    Run second =
        LabEdit.locked(
            lab,
            () -> {
              try {
                return Jvm.run(
                    new ProcessBuilder(
                        Jvm.command(
                            List.of(), "import", "gpurentalprices", file, "--source", lab)));
              } catch (InterruptedException e) {
                throw new IOException(e);
              }
            });
    assertThat(second.exit()).isEqualTo(4);
    assertThat(second.err()).contains("holds its lock");
    assertThat(offers("newco")).isEmpty();
  }

  @Test
  void ofTwoImportsAtOnceEachLandsOrIsRefused() throws Exception {
    Map<String, Process> imports = new TreeMap<>();
    for (String provider : List.of("one", "two")) {
      imports.put(
          provider,
          new ProcessBuilder(
                  Jvm.command(
                      List.of(),
                      "import",
                      "gpurentalprices",
                      snapshot(provider, "l4", 1, "2026-12-01", ""),
                      "--source",
                      lab))
              .start());
    }
    for (Process process : imports.values()) {
      assertThat(process.waitFor()).isIn(0, 4);
    }
    imports.forEach(
        (provider, process) ->
            assertThat(offers(provider)).hasSize(process.exitValue() == 0 ? 1 : 0));
  }

  @Test
  void anImportKilledWhileItHoldsTheLockLeavesAWholeLabThatTheNextCanWrite() throws Exception {
    Path file = snapshot("newco", "l4", 1, "2026-12-01", "");
    Process process =
        new ProcessBuilder(
                Jvm.command(List.of(), "import", "gpurentalprices", file, "--source", lab))
            .start();
    while (process.isAlive() && !Files.exists(lab.resolve(FolderLock.FILE))) {
      Thread.onSpinWait();
    }
    process.destroyForcibly().waitFor();

    assertThat(Files.readString(lab.resolve(Catalog.PROVIDERS)).contains("newco"))
        .isEqualTo(!offers("newco").isEmpty());
    assertThat(run("import", "gpurentalprices", file).exit()).isZero();
    assertThat(offers("newco")).hasSize(1);
    assertThat(lab.resolve(FolderLock.FILE)).doesNotExist();
  }

  @Test
  void aKilledEditIsSeenWholeOrNotAtAllAndThenTidied() throws IOException {
    String header = "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on\n";
    write(".costlab-draft/data/prices/a.csv", header + "drafted,L4,1,on-dem");
    write(".costlab-edit/data/prices/b.csv", header + "committed,L4,1,on-demand,1,2026-11-01\n");
    assertThat(offers("committed")).hasSize(1);
    Path leftOver = write(".README.md.costlab-draft", "half");
    assertThat(run("embed", lab.resolve("README.md")).exit()).isZero();
    assertThat(lab.resolve("data/prices/b.csv")).exists();
    assertThat(
            List.of(
                leftOver,
                lab.resolve("data/prices/a.csv"),
                lab.resolve(".costlab-draft"),
                lab.resolve(".costlab-edit")))
        .noneMatch(Files::exists);
  }

  @Test
  void aFamilyKeepsTheVariantThatItReplacesAndSnapshotsReplayInOrder() throws IOException {
    write(
        "data/prices/own.csv",
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on\nacme,H100 SXM,8,on-demand,24,2026-11-01\n");
    for (String day : List.of("2026-07-01", "2026-12-01", "2027-03-01")) {
      Run run = run("import", "gpurentalprices", snapshot("acme", "h100", 3.2, day, ""));
      assertThat(run.exit()).as(run.err()).isZero();
      assertThat(run("estimate", "job").exit()).isZero();
      assertThat(offers("acme")).extracting(Offer::gpu).containsExactly("H100 SXM");
      if (day.startsWith("2027")) {
        assertThat(run.out())
            .contains(
                "date moved from 1 Dec 2026 to 1 Mar 2027", "Headlines moved: 1 of 1", "at acme");
      }
    }
    assertThat(run("estimate", "job").err()).contains("date has moved", "because of 1 price");
    assertThat(
            run("import", "gpurentalprices", snapshot("acme", "h100", 3.2, "2027-03-01", "")).out())
        .contains("No file changed");
  }

  /** Its fleets plan on the H100 SXM of these providers, which the feed calls by its family. */
  @Test
  void theShippedLabBuildsAfterEachOfThreeSnapshots() throws IOException {
    lab = directory.resolve("shipped");
    for (Map.Entry<String, String> file : Trees.read(Labs.SHIPPED.resolve("data")).entrySet()) {
      // The matrix adds only time, and the featured ids that name its cells are not needed.
      if (!file.getKey().endsWith("fine-tune.yaml")) {
        write(
            "data/" + file.getKey(),
            file.getKey().equals("lab.yaml") ? "max_price_age_days: 30\n" : file.getValue());
      }
    }
    for (String day : List.of("2026-07-05", "2026-12-01", "2026-12-20")) {
      Run run = run("import", "gpurentalprices", snapshot("digitalocean", "h100", 4.2, day, ""));
      assertThat(run.exit()).as(run.err()).isZero();
      Run fleet = run("estimate", "fleet-shared-mig");
      assertThat(fleet.exit()).as(fleet.err()).isZero();
    }
    assertThat(offers("DigitalOcean"))
        .anyMatch(
            offer ->
                offer.gpu().equals("H100 SXM")
                    && offer.observedOn().toString().equals("2026-12-20"));
    Run check = run("check");
    assertThat(check.exit()).as(check.err()).isZero();
  }

  @Test
  void aNewProviderThatUndercutsAllIsDoubtedWeekAfterWeek() throws IOException {
    assertThat(
            run("import", "gpurentalprices", snapshot("newco", "h100-sxm", 1.8, "2026-12-01", ""))
                .out())
        .contains("blank tie", "newco");
    assertThat(lab.resolve(Catalog.PROVIDERS)).content().contains("\nnewco,,");
    run("import", "gpurentalprices", snapshot("newco", "h100-sxm", 1.8, "2026-12-08", ""));
    assertThat(offers("newco"))
        .singleElement()
        .satisfies(offer -> assertThat(offer.flags()).contains(OfferFlag.IMPLAUSIBLE));
  }

  @Test
  void aTermNeedsNoLabel() throws IOException {
    run(
        "import",
        "gpurentalprices",
        snapshot(
            "acme",
            "b300",
            5,
            "2026-12-01",
            "\"kind\":\"reserved\",\"commitment\":{\"type\":\"term\",\"months\":12}"));
    assertThat(offers("acme")).extracting(Offer::pricing).containsExactly(Pricing.RESERVED_1Y);
  }

  @Test
  void runPodsCountriesAreItsCommunity() throws IOException {
    run(
        "import",
        "gpuhunt",
        write(
            "../runpod.csv",
            "instance_name,location,price,gpu_count,gpu_name,spot\nx,DE,0.7,1,L40S,False\nx,EU-SE-1,1.1,1,L40S,False\n"),
        "--observed-on",
        "2026-12-01");
    assertThat(
            offers("RunPod").stream()
                .filter(offer -> offer.instance().equals("x"))
                .map(offer -> offer.pricing() + " " + offer.usdPerHour()))
        .containsExactly("on-demand 1.1", "community 0.7");
  }

  @Test
  void seewebIsInEurosAtTheBanksRateAndItsMemorySettlesTheVariant() throws IOException {
    Path rates =
        write(
            "../eurofxref.csv", "Date, USD, JPY, HRK, \n30 November 2026, 1.2500, 180.00, N/A, \n");
    assertThat(run("import", "ecb", rates).out()).contains("New rates: 2");
    assertThat(run("import", "ecb", rates).out()).contains("No file changed");
    Path list =
        write(
            "../vms.csv",
            "InstanceType,AcceleratorName,AcceleratorCount,Price,Region,GpuInfo\nG1,A100,1,2,,\"{'SizeInMiB': 81920}\"\n");
    assertThat(
            run("import", "skypilot", list, "--provider", "seeweb", "--observed-on", "2026-12-01")
                .exit())
        .isZero();
    assertThat(offers("seeweb"))
        .extracting(offer -> offer.gpu() + " " + offer.usdPerHour())
        .containsExactly("A100 80GB 2.5");
  }

  @Test
  void aPrivateQuoteIsInEstimateAndNowhereInTheSite() throws IOException {
    write("data/lab.yaml", "quotes: private\n");
    write(
        "data/prices/hushcloud.csv",
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags\nHushcloud,H100 SXM,1,on-demand,1.7531,2026-11-20,quote\n");
    Files.writeString(
        lab.resolve("data/prices/list-prices.csv"),
        "Hushcloud,H100 SXM,2,,,on-demand,3.7531,2026-11-20,quote\n",
        java.nio.file.StandardOpenOption.APPEND);
    assertThat(run("estimate", "job", "--part", "answer").out()).contains("Hushcloud");
    assertThat(run("build", "--output", directory.resolve("site")).exit()).isZero();
    try (Stream<Path> files = Files.walk(directory.resolve("site"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(
                Files.readString(file, java.nio.charset.StandardCharsets.ISO_8859_1)
                    .contains("ushcloud"))
            .as(file.toString())
            .isFalse();
      }
    }
  }

  @Test
  void anEstimateThatUsesAPrivateQuoteSaysSoAndLinksToNoOtherAnswer() throws IOException {
    write("data/lab.yaml", "quotes: private\nbase_url: https://example.org/\n");
    write("data/scenarios/fee.yaml", "{kind: plan, items: [{usd: 5}]}");
    write(
        "data/prices/hushcloud.csv",
        "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags\nHushcloud,H100 SXM,1,on-demand,1.7531,2026-11-20,quote\n");

    assertThat(run("estimate", "job", "--format", "markdown").out())
        .contains("Private: this uses")
        .doesNotContain("example.org");
    assertThat(run("estimate", "job", "--format", "csv").err()).contains("Private: this uses");
    assertThat(run("estimate", "fee", "--format", "markdown").out())
        .contains("https://example.org/scenarios/fee/")
        .doesNotContain("Private");
  }

  @Test
  void updateAddsWhatIsNewKeepsTheOwnersWorkAndThenRests() throws IOException {
    assertThat(run("update", "--check").exit()).isZero();
    // As in a lab of the first release, which had neither.
    Files.delete(lab.resolve(".costlab/received.txt"));
    Files.delete(lab.resolve(Regions.FILE));
    Files.delete(lab.resolve(".github/workflows/pages.yml"));
    write(".github/workflows/review.yml", "# mine\n");
    Path providers = lab.resolve(Catalog.PROVIDERS);
    String mine =
        Files.readString(providers)
                .replace("\nAWS,,", "\nAWS,sponsor,")
                .replace("\nAzure,,,", "\nAzure,,,https://example.org/")
            + "Mine,own\n";
    Files.writeString(providers, mine);
    assertThat(run("update", "--check").exit()).isEqualTo(1);
    assertThat(run("update").out())
        .contains(
            "regions.csv: new",
            "pages.yml: removed",
            "review.yml: edited",
            "your row for \"Azure\"")
        .doesNotContain("AWS");
    assertThat(providers).hasContent(mine);
    assertThat(run("update").out()).startsWith("The lab is up to date.");
  }

  @Test
  void anExchangeRateThatTheOwnerTypedOrNotedStaysBehindTheNewOne() throws IOException {
    String bank = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref.zip";
    String noted = "USD,1.1,2026-01-05," + bank + ",as agreed with finance";
    String typed = "USD,1.15,2026-02-01,our budget rate,";
    Path file =
        write(
            "data/exchange-rates.csv",
            String.join(
                "\n",
                "currency,per_eur,observed_on,source,notes",
                noted,
                typed,
                "JPY,170,2026-01-05," + bank + ",\n"));

    run(
        "import",
        "ecb",
        write("../eurofxref.csv", "Date, USD, JPY\n30 November 2026, 1.25, 180\n"));

    assertThat(Files.readString(file))
        .contains(noted, typed, "USD,1.25,2026-11-30,")
        .doesNotContain("JPY,170");
  }

  @Test
  void aRateThatIsOutOfStepIsCountedAmongTheNewWarnings() throws IOException {
    Path rates = write("../eurofxref.csv", "Date, USD, \n30 November 2026, 12.5, \n");

    assertThat(run("import", "ecb", rates).out()).contains("New warnings in the catalog: 1");
  }

  @Test
  void aTypedRateThatContradictsTheBanksIsNamedToo() throws IOException {
    write("data/exchange-rates.csv", "currency,per_eur,observed_on\nGBP,1.15,2026-06-01\n");
    run(
        "import",
        "ecb",
        write("../eurofxref.csv", "Date, USD, GBP\n30 November 2026, 1.25, 0.87\n"));

    assertThat(run("check").err()).contains("other rates of GBP, as on line 2");
  }
}
