package costlab.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.files.Folder;
import costlab.input.Damage;
import costlab.input.DateOrder;
import costlab.input.Folders;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import costlab.report.Tie;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogTest {
  private static final String PRICES =
      "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags\n";
  private static final Map<String, String> LAB =
      Map.of(
          Catalog.GPUS,
          """
          name,vram_gb,memory_gb_per_s,bf16_tflops
          X1 SXM,80,3000,900
          X1 PCIe,80,2000,700
          X1 Mini,40,,700
          X1 New,90,,
          """,
          Catalog.PROVIDERS,
          "name,tie,url\nAcme Cloud,own,https://example.org/\n",
          Catalog.MODELS,
          "name,total_params,heads,kv_heads\nTiny-1B,1B,8,2\n",
          Catalog.PACKAGES,
          "provider,gpu,gpus_per_lot,days,usd,observed_on\nacme,x1 sxm,2,7,900,2026-09-01\n",
          Catalog.ALIASES,
          """
          kind,alias,name
          gpu,X1,X1 SXM
          gpu,X1,X1 PCIe
          gpu,X1,X1 Mini
          gpu,X1,X1 New
          gpu,X1 HGX,X1 SXM
          provider,Acme,Acme Cloud
          """,
          "data/prices/a.csv",
          PRICES
              + "ACME,x1-hgx,8,On Demand,16,2026-11-12,Out of stock\n"
              + "acme cloud,x1,1,spot,1,2026-11-01,\n"
              + "Acme,Z9,1,spot,1,2026-11-01,\n"
              + "Acme,z9,2,spot,2,2026-11-01,\n");

  private final Problems problems = new Problems();

  private Catalog read(Map<String, byte[]> changes, Problems found) {
    Map<String, byte[]> files = new HashMap<>(changes);
    LAB.forEach((path, text) -> files.putIfAbsent(path, text.getBytes(UTF_8)));
    return Catalog.read(Folder.of(files), DateOrder.UNSTATED, found);
  }

  private Catalog readWith(String path, String moreRows) {
    return read(
        Map.of(path, (LAB.getOrDefault(path, PRICES) + moreRows).getBytes(UTF_8)), problems);
  }

  @Test
  void givesEveryOfferCanonicalNames() {
    Catalog catalog = read(Map.of(), problems);
    assertThat(problems.all()).isEmpty();
    assertThat(catalog.offers()).extracting(Offer::provider).containsOnly("Acme Cloud");
    assertThat(catalog.offers()).extracting(Offer::gpu).containsExactly("X1", "X1 SXM", "Z9", "Z9");
    assertThat(catalog.offers().get(1).usdPerGpuHour()).isEqualTo(2);
    assertThat(catalog.offers().get(1).flags()).containsExactly(OfferFlag.OUT_OF_STOCK);
    assertThat(catalog.packages()).extracting(FlatPackage::gpu).containsExactly("X1 SXM");
    assertThat(catalog.newestObservation()).contains(LocalDate.of(2026, 11, 12));
    assertThat(catalog.model("tiny 1b").orElseThrow().activeParams()).isEqualTo(1e9);
    assertThat(catalog.variants("Z9")).isEmpty();
  }

  @Test
  void estimatesAFamilyAsItsSlowestVariantWithTheFigures() {
    Catalog catalog = read(Map.of(), problems);
    assertThat(catalog.estimatedAs("X1", gpu -> gpu.bf16Tflops() > 0).map(Gpu::name))
        .contains("X1 Mini");
    assertThat(catalog.estimatedAs("X1", gpu -> gpu.memoryGbPerS() > 0).map(Gpu::name))
        .contains("X1 PCIe");
    assertThat(catalog.estimatedAs("X1", gpu -> gpu.watts() > 0)).isEmpty();
  }

  @Test
  void aFamilyHoldsItsVariantsButAVariantNotItsFamily() {
    Catalog catalog = read(Map.of(), problems);
    assertThat(catalog.namesWithin("x1"))
        .containsExactly("X1", "X1 Mini", "X1 New", "X1 PCIe", "X1 SXM");
    assertThat(catalog.namesWithin("Ｘ１ SXM")).containsExactly("X1 SXM");
    assertThat(catalog.namesWithin("Z9")).containsExactly("Z9");
  }

  @Test
  void aNameWithItsOwnRowIsThatRow() {
    assertThat(readWith(Catalog.GPUS, "X1,80,3000,1000\n").variants("x1"))
        .extracting(Gpu::name)
        .containsExactly("X1");
    assertThat(problems.all()).isEmpty();
  }

  @Test
  void anOfferObservedTwiceKeepsTheNewerPrice() {
    Catalog catalog = readWith("data/prices/b.csv", "Acme,X1 SXM,8,on-demand,8,2026-10-01,\n");
    assertThat(catalog.offers())
        .filteredOn(offer -> offer.gpuCount() == 8)
        .extracting(Offer::usdPerHour)
        .containsExactly(16.0);
    assertThat(catalog.history()).extracting(Offer::usdPerHour).containsExactly(8.0);
  }

  @Test
  void aBlankOrUnlistedTieIsUndeclaredWithOneWarningEach() {
    Catalog catalog =
        read(Map.of(Catalog.PROVIDERS, "name,tie\nBlank,\n".getBytes(UTF_8)), problems);
    assertThat(Stream.of("Blank", "Acme").map(name -> catalog.provider(name).tie()))
        .containsOnly(Tie.UNDECLARED);
    assertThat(catalog.provider("Acme").billingIncrementSeconds()).isNaN();
    assertThat(problems.all())
        .extracting(Problem::severity)
        .containsExactly(Severity.WARNING, Severity.WARNING);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "data/prices/b.csv|Acme,X1,1,spot,0,2026-11-01,|:2: usd_per_hour \"0\" must be more than 0",
        "data/prices/b.csv|Acme,X1,1,spot,,2026-11-01,|:2: usd_per_hour is blank",
        "data/prices/b.csv|Acme,X1,1.5,spot,1,2026-11-01,|:2: gpu_count \"1.5\" must be a whole"
            + " number",
        "data/prices/b.csv|Acme,X1,1,on-demnd,1,2026-11-01,|did you mean \"on-demand\"?",
        "data/prices/b.csv|Acme,X1,1,spot,1,2026-11-01,gpu-onyl|did you mean \"gpu-only\"?",
        "data/gpus.csv|x1 sxm,80,1,1|:6: \"x1 sxm\" is already on line 2",
        "data/providers.csv|Other,none,javascript:alert(1)|is not a web address",
        "data/gpus.csv|Total,290,,|:6: \"Total\" is not a name",
        "data/providers.csv|Other,sponser,|did you mean \"sponsor\"?",
        "data/models.csv|Odd,1B,2,8|kv_heads \"8\" is more than heads \"2\"",
        "data/aliases.csv|provider,Acme,Other|already means \"Acme Cloud\"",
        "data/aliases.csv|gpu,X1,X1 SMX|leaves out \"X1 SMX\""
      })
  void namesABadRowAndItsFix(String path, String row, String message) {
    readWith(path, row);
    assertThat(Folders.messages(problems))
        .anySatisfy(found -> assertThat(found).startsWith(path).contains(message));
  }

  @Test
  void namesTheLimitOnTheTextOfAllItsFiles() {
    readWith(
        "data/prices/b.csv",
        ("Acme," + "x".repeat(5_000) + ",1,spot,1,2026-11-01,\n").repeat(4_000));
    assertThat(Folders.messages(problems))
        .anyMatch(message -> message.contains("limit of 12,000,000 characters"));
  }

  @Test
  void refusesALoopOfAliases() {
    readWith(Catalog.ALIASES, "gpu,A,B\ngpu,B,A\n");
    assertThat(Folders.messages(problems)).hasSize(2).allMatch(message -> message.contains("loop"));
  }

  @Test
  void theBuiltInCatalogIsCleanAndCreditsEveryDataset() {
    Catalog catalog = Catalog.read(Folder.builtIn(), DateOrder.UNSTATED, problems);
    assertThat(problems.all()).isEmpty();
    assertThat(catalog.offers())
        .isNotEmpty()
        .allMatch(
            offer ->
                offer.via().startsWith("https://")
                    || catalog.credits().stream().anyMatch(credit -> credit.covers(offer)));
    assertThat(catalog.estimatedAs("h100", gpu -> true).map(Gpu::name)).contains("H100 PCIe");
  }

  @Property(tries = 30, seed = "2")
  void theOrderOfRowsChangesNothing(@ForAll long seed) {
    Map<String, byte[]> shuffled = new HashMap<>();
    LAB.forEach(
        (path, text) -> {
          List<String> lines = new ArrayList<>(text.lines().toList());
          Collections.shuffle(lines.subList(1, lines.size()), new Random(seed));
          shuffled.put(path, String.join("\n", lines).getBytes(UTF_8));
        });
    Function<Catalog, List<Object>> contents =
        catalog ->
            List.of(catalog.gpus(), catalog.offers(), catalog.gpuNames(), catalog.variants("X1"));
    assertThat(contents.apply(read(shuffled, problems)))
        .isEqualTo(contents.apply(read(Map.of(), problems)));
  }

  @Property(tries = 600, seed = "8")
  void damagedBytesNeverGiveAFreeOrEndlessPrice(@ForAll long seed) {
    String path = LAB.keySet().stream().sorted().toList().get(Math.floorMod(seed, LAB.size()));
    Catalog catalog = read(Map.of(path, Damage.of(LAB.get(path), seed)), new Problems());
    assertThat(catalog.offers())
        .allMatch(offer -> offer.usdPerGpuHour() > 0 && Double.isFinite(offer.usdPerGpuHour()));
  }
}
