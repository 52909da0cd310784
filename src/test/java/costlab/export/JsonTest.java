package costlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class JsonTest {
  private final String text = Json.write(Reports.sample());

  @Test
  void writesEachRowFlatOnItsOwnLine() {
    assertThat(text.lines())
        .contains(
            "{\"rank\":1,\"provider\":\"Plain"
                + " Cloud\",\"tie\":\"none\",\"gpu\":\"L4\",\"cost_usd\":90,"
                + "\"observed_on\":\"2026-11-10\",\"tags\":[\"out-of-stock\"],\"headline\":false},");
  }

  @Test
  void keepsNumbersUnroundedAndUnknownsNull() throws IOException {
    JsonNode report = new ObjectMapper().readTree(text);
    assertThat(report.at("/results/flops").doubleValue()).isEqualTo(1.36e20);
    assertThat(report.at("/results/cost_usd").doubleValue()).isEqualTo(111.8222);
    assertThat(report.at("/tables/ranking/3/cost_usd").isNull()).isTrue();
    assertThat(report.get("description").isNull()).isTrue();
  }

  @Test
  void givesTiesTagMeaningsAndSources() throws IOException {
    JsonNode report = new ObjectMapper().readTree(text);
    assertThat(report.at("/results/tie").textValue()).isEqualTo("none");
    assertThat(report.at("/tables/ranking/3/tie").textValue()).isEqualTo("affiliate");
    assertThat(report.at("/disclosure/ties/0/provider").textValue()).isEqualTo("Paid Cloud");
    assertThat(report.at("/tags/out-of-stock").textValue()).isEqualTo(Reports.SOLD_OUT.meaning());
    assertThat(report.at("/sources/0/urls/0").textValue()).isEqualTo("https://prices.example/a_b");
  }
}
