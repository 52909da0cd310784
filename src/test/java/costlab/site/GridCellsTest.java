package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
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
}
