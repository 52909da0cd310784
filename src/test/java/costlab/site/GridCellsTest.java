package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridCellsTest {
  private static final String JOB = "kind: training\nmethod: lora\n";

  @ParameterizedTest
  @CsvSource({"1B, 7B, false", "1B, 70B, true"})
  void aCardStandsOnlyInTheCellOfItsModelsSize(String small, String large, boolean isInGrid) {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario("big", JOB + "title: 70B on 1B tokens\nmodel: Llama-3.1-70B\ntokens: 1B")
                .scenario(
                    "sizes",
                    JOB
                        + "title: Sizes\nmatrix: {parameters: [%s, %s], tokens: [100M, 1B]}"
                            .formatted(small, large)));

    assertThat(site.page("index.html").select("td a[href*=scenarios/big/]"))
        .hasSize(isInGrid ? 1 : 0);
  }

  @Test
  void aGridSaysThatOneMeasuredRateStandsForEveryCell() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario(
                    "sizes",
                    JOB
                        + """
                        gpus: [H100 SXM]
                        measured: [{gpu: H100 SXM, tokens_per_second_per_gpu: 5000}]
                        matrix: {parameters: [1B, 7B], tokens: [100M, 1B]}
                        """));

    assertThat(site.page("grids/sizes/index.html").text()).contains("measured for one job");
  }

  @ParameterizedTest
  @CsvSource({
    "'', '', 1",
    "epochs: 2, '', 0",
    "'own_price: {gpu: H100 SXM, usd_per_gpu_hour: 2}', '', 0",
    "'', 'regions: [US]', 0",
    "'', seq_len: 8192, 0",
    "seq_len: 8192, '', 1"
  })
  void aCardDoesNotStandForAnotherJob(String ofCard, String ofCells, int inGrid) {
    String job = JOB + "parameters: 8B\n";
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario("one", job + "tokens: 1B\n" + ofCard)
                .scenario("all", job + "matrix: {tokens: [100M, 1B]}\n" + ofCells));

    assertThat(site.page("index.html").select("td a[href*=scenarios/one/]")).hasSize(inGrid);
  }

  @Test
  void anOverviewSpeaksOfAllItsCells() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario(
                    "fees",
                    """
                    kind: plan
                    description: "A fee for {months} months."
                    items: [{name: Fee, usd: 100}]
                    matrix: {months: [1, 12, 6]}
                    """));

    assertThat(site.page("grids/fees/index.html").text())
        .contains("A fee for 1, 12 or 6 months.", "cost for a month", "cost for 12 months")
        .doesNotContain("Cost for a month");
  }

  @Test
  void aKeyOfAnItemGoesByTheItemsName() {
    RenderedSite site =
        RenderedSite.of(
            Labs.catalog()
                .scenario(
                    "fees",
                    """
                    kind: plan
                    months: 3
                    items: [{name: Logs <b>, usd: 100}, {name: Support, usd: 5}]
                    matrix: {items.1.growth: [0, 5%], items.2.usd: [5, 10]}
                    """));

    for (String page : List.of("grids/fees/index.html", "scenarios/fees-0-5/index.html")) {
      assertThat(site.page(page).text())
          .contains("Logs <b>, growth", "Support, USD")
          .doesNotContain("Items 1", "of items.1");
    }
  }
}
