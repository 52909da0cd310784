package costlab.site.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.catalog.Offer;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Figure;
import costlab.report.Vendor;
import costlab.site.Pages;
import costlab.site.output.SiteFiles;
import costlab.site.view.Summary;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CatalogPagesTest {
  private static final String PRICE_COLUMNS =
      "provider,gpu,gpu_count,pricing,usd_per_hour,observed_on,flags,via,private\n";
  private static final Map<String, String> FILES = new ConcurrentHashMap<>();

  @BeforeAll
  static void render() {
    Labs small =
        Labs.catalog()
            .without("data/packages.csv")
            .with(
                "data/gpus.csv",
                """
                name,vram_gb,bf16_tflops,spec_basis,source
                X1 Fast,80,1000,maker-dense,https://example.org/x1
                X1 Slow,80,700,maker-dense,
                Old,16,,,
                Rumoured,96,2000,third-party,
                Unsold,24,100,maker-dense,
                """)
            .with("data/aliases.csv", "kind,alias,name\ngpu,X1,X1 Fast\ngpu,X1,X1 Slow\n")
            .with(
                "data/providers.csv",
                """
                name,tie,url,billing_increment_seconds,billing_source
                Ours,affiliate,https://example.org/ours,60,https://example.org/terms
                Plain,none,,,
                <b>Bold,none,,,
                """)
            .with(
                "data/credits.csv",
                "via,text,url,licence\nopen/set,Open Prices,https://example.org/set,CC BY 4.0\n")
            .with(
                "data/prices/list.csv",
                PRICE_COLUMNS
                    + """
                    Ours,X1 Fast,8,on-demand,24,2026-11-12,,open/set,secret
                    Plain,X1 Fast,1,on-demand,4,2026-11-12,,,
                    Plain,X1 Fast,1,spot,0.5,2026-11-12,,,
                    <b>Bold,X1 Fast,1,on-demand,1,2026-11-12,out-of-stock,,
                    Plain,X1,1,on-demand,2,2026-11-12,,,
                    Plain,Old,1,on-demand,0.2,2026-11-12,,,
                    Plain,Rumoured,1,on-demand,9,2026-11-12,,,
                    Plain,Mystery,1,on-demand,0.3,2026-11-12,,,
                    Ours,X1,1,on-demand,2.5,2026-06-01,,,
                    """)
            .with(
                "data/price-history/list.csv",
                PRICE_COLUMNS
                    + """
                    Ours,X1 Fast,8,on-demand,16,2026-08-01,,,
                    Plain,X1 Fast,4,on-demand,40,2026-08-01,,,
                    """)
            .with("data/measurements/My runs.csv", "id;notes\nr1;=1+1\n");
    Problems problems = new Problems();
    Lab lab = Lab.open(small.folder(), null, problems);
    Vendor ours = lab.vendor("Ours");
    List<Summary> wins =
        IntStream.range(0, 300)
            .mapToObj(
                i ->
                    new Summary(
                        "s" + i,
                        "training",
                        "Job " + i,
                        false,
                        Figure.usd(i),
                        "Cost",
                        "X1 Fast",
                        ours,
                        List.of(),
                        null,
                        List.of(),
                        Summary.Traits.NONE))
            .toList();
    SiteFiles files = (path, bytes) -> FILES.put(path, new String(bytes, StandardCharsets.UTF_8));
    Pages pages = new Pages(lab, problems);
    pages.renderListings(files);
    pages.renderShared(wins, files);

    problems.throwIfErrors();
  }

  @Test
  void aGpuLeadsWithTheCheapestPriceThatCanBeRentedOnDemand() {
    assertThat(page("gpus/x1-fast").select(".lead > p").text())
        .isEqualTo(
            "X1 Fast rents on demand from $3.00 per GPU-hour at Ours (pays the publisher for"
                + " referrals), in machines of 8, as priced on 12 Nov 2026. The median of 2"
                + " providers is $3.50. Lower on-demand prices are listed below, each with a note.");
  }

  @Test
  void aGpuListsEveryOfferByPriceAloneWithItsSpecificationsAndTheirBasis() {
    Document page = page("gpus/x1-fast");

    assertThat(page.select("#offers tbody th a").eachText())
        .containsExactly("Plain", "<b>Bold", "Ours", "Plain");
    assertThat(page.select("#offers").text()).contains("out of stock", "pays the publisher");
    assertThat(page.select("#specs").text())
        .contains("1,000 TFLOPS", "the maker's dense figure", "FP8 rate unknown");
    assertThat(page.select("#specs a").eachAttr("href")).contains("https://example.org/x1");
  }

  @Test
  void aFamilyGathersItsVariantsAndNamesTheSlowest() {
    Document page = page("gpus/x1");

    assertThat(page.select("#offers tbody th")).hasSize(6);
    assertThat(page.select("#specs .intro").text()).contains("slowest variant, X1 Slow");
    assertThat(page("gpus/x1-slow").select("#families a").eachAttr("href"))
        .containsExactly("../../gpus/x1/index.html");
  }

  @Test
  void historyComparesOnlyTheSameInstance() {
    Document page = page("gpus/x1-fast");

    assertThat(page.select("#changes tbody th")).hasSize(1);
    assertThat(page.select("#changes tbody").text()).contains("Ours", "50%", "$2.00", "$3.00");
    assertThat(page.select("#history svg[role=img]").attr("aria-label")).contains("1 rose");
  }

  @Test
  void aLongListOfWinsIsCutAndLeadsToTheSearch() {
    for (String folder : List.of("gpus/x1-fast", "gpus/x1", "providers/ours")) {
      assertThat(page(folder).select("#scenarios li")).hasSize(20);
      assertThat(page(folder).select("#scenarios .rest").text()).contains("20 of 300");
    }
    assertThat(page("gpus/x1-fast").select("#scenarios .rest a").attr("href"))
        .isEqualTo("../../scenarios/index.html?q=X1+Fast");
    assertThat(page("providers/plain").select("#scenarios")).isEmpty();
  }

  @Test
  void aProviderShowsItsTieAndItsTermsWithTheirSources() {
    Document page = page("providers/ours");

    assertThat(page.select(".lead a[rel=sponsored]").attr("href"))
        .isEqualTo("https://example.org/ours");
    assertThat(page.select("#offers tbody .tie")).hasSize(2);
    assertThat(page.select("#terms").text()).contains("60 seconds", "Egress unknown");
    assertThat(page.select("#terms a").eachAttr("href"))
        .containsExactly("https://example.org/terms");
  }

  @Test
  void coverageGivesEachReason() {
    Document page = page("coverage");

    assertThat(page.select("#gpus tbody tr").eachText())
        .satisfiesExactly(
            row -> assertThat(row).contains("Mystery", "no specifications"),
            row -> assertThat(row).contains("Old", "no dense BF16 rate"),
            row -> assertThat(row).contains("Rumoured", "not a dense figure from its maker"),
            row -> assertThat(row).contains("Unsold", "no hourly price"));
    assertThat(page.select("#prices tbody th")).hasSize(3);
    assertThat(page.select("#passed-over tbody th a").eachText())
        .containsExactly("<b>Bold", "Ours");
    assertThat(page.select(".lead > p").text())
        .contains("Of 9", "6 can", "3 cannot", "2 are ranked but not");
  }

  @Test
  void aDatasetIsCreditedWhereverItsPricesShowAndNowhereElse() {
    for (String folder : List.of("gpus", "gpus/x1", "providers/ours", "prices", "data")) {
      assertThat(page(folder).select("#sources").text()).contains("Open Prices", "CC BY 4.0");
    }
    assertThat(page("providers/plain").text()).doesNotContain("Open Prices");
    assertThat(FILES.get("data/prices.csv")).contains("open/set,Open Prices,CC BY 4.0");
  }

  @Test
  void downloadedPricesReadBackAsTheSameOffersWithoutIgnoredColumns() {
    String csv = FILES.get("data/prices.csv");
    Lab again =
        Lab.open(Labs.catalog().with("data/prices/list.csv", csv).folder(), null, new Problems());

    assertThat(again.catalog().offers()).hasSize(9);
    assertThat(again.catalog().offers())
        .filteredOn(offer -> offer.gpuCount() == 8)
        .extracting(Offer::usdPerHour)
        .containsExactly(24.0);
    assertThat(csv).doesNotContain("secret");
  }

  @Test
  void measurementsArePublishedAsPlainCsvWithNoLiveFormula() {
    assertThat(FILES.get("data/measurements/my-runs.csv")).isEqualTo("id,notes\nr1,\"'=1+1\"\n");
    assertThat(page("data").select("#files a").eachAttr("href"))
        .contains("../data/measurements/my-runs.csv")
        .allMatch(href -> FILES.containsKey(href.substring("../".length())));
  }

  private static Document page(String folder) {
    return Jsoup.parse(FILES.get(folder + "/index.html"));
  }
}
