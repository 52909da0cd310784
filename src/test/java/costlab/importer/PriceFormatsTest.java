package costlab.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import costlab.catalog.Offer;
import costlab.input.Folders;
import costlab.input.Problems;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The prices here are made up, in the shape of each format. */
class PriceFormatsTest {
  static final String SKYPILOT =
      "InstanceType,AcceleratorName,AcceleratorCount,vCPUs,MemoryGiB,GpuInfo,Price,SpotPrice,Region,AvailabilityZone\n";
  static final String GPUHUNT =
      "instance_name,location,price,gpu_count,gpu_name,gpu_memory,spot,flags\n";
  static final String SNAPSHOT =
      """
      {"date": "2026-10-19", "offers": [
        {"provider": "acme", "gpu": "h100-sxm", "vram_gb": 80, "usd_hr": 2.1, "kind": "secure", "min_gpus": 3,
         "fetched_at": "2026-10-02T08:47:02.564213245Z", "source_url": "https://example.org/p", "new_field": {}},
        {"provider": "gcp", "gpu": "t4", "usd_hr": 0.3, "kind": "on-demand", "availability": "out-of-stock"},
        {"provider": "acme", "gpu": "t4", "usd_hr": 0.2, "kind": "reserved", "min_gpus": 1, "commitment": {"label": "3-year term"}},
        {"provider": "acme", "gpu": "t4", "usd_hr": 0.1, "kind": "reserved", "commitment": {"type": "quote"}},
        {"provider": "acme", "gpu": "a100-80gb", "vram_gb": 40, "usd_hr": 1, "kind": "spot"},
        {"provider": "acme", "gpu": "t4", "usd_hr": 0, "kind": "spot"},
        {"provider": "acme", "gpu": "t4", "usd_hr": "€1", "kind": "spot"}]}
      """;

  @TempDir Path directory;
  private final Problems warnings = new Problems();
  private ScratchLab lab;

  @BeforeEach
  void makeALab() throws IOException {
    lab = ScratchLab.in(directory);
  }

  private String run(PriceFormat format, String name, String provider, String text)
      throws IOException {
    return lab.importPrices(format, lab.download(name, text), provider, "2026-11-01", warnings);
  }

  private List<String> offers() {
    return ScratchLab.show(lab.catalog().offers());
  }

  @Test
  void skyPilotKeepsTheCheapestRegionOfEachPricingAndAccountsForEveryRow() throws IOException {
    String summary =
        run(
            PriceFormat.SKYPILOT,
            "acme/vms.csv",
            "",
            SKYPILOT
                + """
                big_sxm5,H100,8.0,,,,24,9,north,
                big_sxm5,H100,8.0,,,,20,11,south,
                big_sxm5,H100,8.0,,,,30,12,west,
                plain,H100,1,,,,3,0.00,north,
                old,A100,1,,,,1.5,,north,
                new,Z900,1,,,,5,,north,
                free,T4,1,,,,0,,north,
                slice,T4,0.5,,,,0.1,,north,
                cpu,,,,,,0.1,,north,
                ,tpu-v9,1,,,,1,,north,
                """);
    assertThat(offers())
        .containsExactly(
            "1x A100 40GB on-demand 1.5 north",
            "1x H100 on-demand 3.0 north variant-unstated",
            "8x H100 SXM on-demand 20.0 south",
            "8x H100 SXM spot 9.0 north",
            "1x Z900 on-demand 5.0 north");
    assertThat(summary)
        .contains(
            "Rows taken: 5",
            "Rows skipped: 5",
            "1  a zero or blank price",
            "1  a fraction",
            "1  a TPU",
            "1  no GPU",
            "aliases.csv): Z900");
  }

  @Test
  void skyPilotAddsGooglesHostFromTheSameZone() throws IOException {
    String summary =
        run(
            PriceFormat.SKYPILOT,
            "vms.csv",
            "gcp",
            SKYPILOT
                + """
                ,A100,1,,,,2.2,1.1,r,r-a
                ,T4,1,,,,0.3,0.1,r,r-a
                ,H100,8,,,,30,,r,r-a
                a2-highgpu-1g,,,12,85,,0.1,0.1,r,r-b
                a2-highgpu-1g,,,12,85,,0.7,0.2,r,r-a
                a3-highgpu-8g,,,208,1872,,0.0,,r,r-a
                n1-standard-4,,,4,15,,0.1,,r,r-a
                n1-highmem-4,,,4,26,,0.2,,r,r-a
                """);
    assertThat(offers())
        .containsExactly(
            "1x A100 40GB on-demand 2.9 r", "1x A100 40GB spot 1.3 r", "1x T4 on-demand 0.5 r");
    assertThat(summary).contains("1  no priced host");
  }

  @Test
  void skyPilotTellsVastsVariantsApart() throws IOException {
    run(
        PriceFormat.SKYPILOT,
        "vms.csv",
        "vast.ai",
        SKYPILOT
            + """
            2x-A100_SXM4-8-100,A100,2,,,{'TotalGpuMemoryInMiB': 163840},2,0.00,", CA, NA",
            1x-RTX_3090_Ti-8-100,RTX3090,1,,,,0.3,0.00,EU,
            """);
    assertThat(offers())
        .containsExactly("2x A100 80GB community 2.0 CA", "1x RTX 3090 Ti community 0.3 EU");
  }

  @Test
  void skyPilotAsksForAProviderThatItCannotTell() {
    assertThatThrownBy(() -> run(PriceFormat.SKYPILOT, "downloads/vms.csv", "", SKYPILOT))
        .hasMessageContaining("--provider");
  }

  @Test
  void gpuhuntIsReadFromItsArchiveAndNamedByItsFile() throws IOException {
    Path archive = directory.resolve("catalog.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry("acme.csv"));
      zip.write(
          (GPUHUNT
                  + "m1,us,4,2,A100,80.0,False,\n"
                  + "m1,us,1,2,A100,80.0,TRUE,\n"
                  + "m2,us,9,8,A100,80,False,cluster\n"
                  + "m3,us,x,1,T4,16,False,\n")
              .getBytes(UTF_8));
    }
    lab.importPrices(PriceFormat.GPUHUNT, archive, "", "2026-11-01", warnings);
    assertThat(offers())
        .containsExactly("2x A100 80GB on-demand 4.0 us", "2x A100 80GB spot 1.0 us");
    assertThat(lab.catalog().offers()).extracting(Offer::provider).containsOnly("Acme Cloud");
    assertThat(Folders.messages(warnings))
        .singleElement()
        .asString()
        .startsWith("acme.csv:5: warning: row skipped: price \"x\"");
  }

  @Test
  void gpuRentalPricesBecomeInstancePricesDatedByTheirFetch() throws IOException {
    String summary = run(PriceFormat.GPURENTALPRICES, "latest.json", "", SNAPSHOT);
    assertThat(offers())
        .containsExactly(
            "3x H100 SXM on-demand 6.3",
            "1x T4 reserved-3y 0.2",
            "1x T4 on-demand 0.3 per-gpu-rate gpu-only out-of-stock");
    assertThat(lab.catalog().offers().get(0))
        .extracting(Offer::observedOn, Offer::source, Offer::via)
        .containsExactly(
            LocalDate.of(2026, 10, 2), "https://example.org/p", "adriannutiu/gpu-rental-prices");
    assertThat(summary)
        .contains(
            "Rows taken: 3", "Rows skipped: 4", "1  memory that does not match", "1  unreadable");
  }

  @Test
  void aSecondDownloadIsOfTheSameProvider() throws IOException {
    Path file = lab.download("acme (1).csv", GPUHUNT + "m1,us,4,2,A100,80.0,False,\n");
    lab.importPrices(PriceFormat.GPUHUNT, file, "", "2026-11-01", warnings);

    assertThat(lab.catalog().offers()).extracting(Offer::provider).containsOnly("Acme Cloud");
  }
}
