package costlab.export.svg;

import static costlab.export.svg.SampleCharts.COST;
import static costlab.export.svg.SampleCharts.TIED;
import static costlab.export.svg.SampleCharts.UNKNOWN;
import static costlab.export.svg.SampleCharts.bar;
import static costlab.export.svg.SampleCharts.chart;
import static costlab.export.svg.SampleCharts.graph;
import static costlab.export.svg.SampleCharts.series;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.formula.Units;
import costlab.report.Chart;
import costlab.report.Plot;
import costlab.report.Plot.Mark;
import costlab.report.Text;
import costlab.report.Value;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class SvgTest {
  @Test
  void barsStartAtZeroAndHaveLengthsInProportion() {
    Document page = page(new Plot.Bars(COST, List.of(bar("A", 25), bar("B", 100))));

    assertThat(page.select("path.area").attr("d")).matches("M0 \\d+h250v.*zM0 \\d+h1000v.*z");
    assertThat(words(page)).contains("A", "$25.00", "B", "$100", "$0");
  }

  @Test
  void aNegativeBarRunsLeftFromZero() {
    Document page = page(new Plot.Bars(COST, List.of(bar("A", -1), bar("B", 3))));

    assertThat(page.select("path.area").attr("d")).matches("M0 \\d+h250v.*zM250 \\d+h750v.*z");
  }

  @Test
  void anUnknownIsNamedAndHasNoBar() {
    Document page = page(new Plot.Bars(COST, List.of(bar("A", UNKNOWN), bar("B", 3))));

    assertThat(words(page)).contains("A", "unknown");
    assertThat(page.select("path.area").attr("d")).containsOnlyOnce("M");
  }

  @Test
  void saysSoWhenNothingIsKnown() {
    assertThat(page(graph(series("A", Mark.LINE, 1, UNKNOWN))).text()).contains("nothing to draw");
  }

  @Test
  void aLineBreaksAtAnUnknown() {
    Document page = page(graph(series("A", Mark.LINE, 0, 1, 1, 2, 2, UNKNOWN, 3, 2, 4, 1)));

    assertThat(page.select("path.line").attr("d")).matches("M0 \\S+ 250 \\S+M750 \\S+ 1000 \\S+");
  }

  @Test
  void aStepHoldsItsValueUntilTheNextPoint() {
    Document page = page(graph(series("A", Mark.STEP, 0, 1, 1, 2)));

    assertThat(page.select("path.line").attr("d")).matches("M0 (\\S+) 1000 \\1 1000 \\S+");
  }

  @Test
  void aLogAxisSpacesEqualRatiosEqually() {
    Plot.Series line = series("A", Mark.LINE, 1, 0, 10, 5, 100, 0);
    Document page = page(new Plot.Graph(Plot.Axis.log("X", Units.NUMBER), COST, List.of(line)));

    assertThat(page.select("path.line").attr("d")).matches("M0 \\S+ 500 \\S+ 1000 \\S+");
    assertThat(words(page)).contains("X, log scale");
  }

  @Test
  void aLogAxisBecomesLinearRatherThanHideAZero() {
    Plot.Series line = series("A", Mark.LINE, 0, 0, 10, 5, 100, 0);
    Document page = page(new Plot.Graph(Plot.Axis.log("X", Units.NUMBER), COST, List.of(line)));

    assertThat(page.select("path.line").attr("d")).matches("M0 \\S+ 100 \\S+ 1000 \\S+");
    assertThat(page.text()).doesNotContain("log scale");
  }

  @Test
  void aStackPastItsLimitWarns() {
    assertThat(page(SampleCharts.stack(80)).select("path.warn")).hasSize(1);
    assertThat(page(SampleCharts.stack(91)).select("path.warn")).isEmpty();
    assertThat(words(page(SampleCharts.stack(80)))).contains("Total", "90.6");
  }

  @Test
  void aHeatTableIsATableShadedFromLeastToMost() {
    Document page = page(SampleCharts.heat());

    assertThat(page.select("th[scope=row]").eachText()).containsExactly("500 million", "2 billion");
    assertThat(page.select("td.h1").eachText()).containsExactly("$80.00", "$56.00");
    assertThat(page.select("td.h5").text()).isEqualTo("$560");
    assertThat(page.select("td:not([class])").text()).isEqualTo("unknown");
  }

  @Test
  void aTieIsWrappedAndNeverCutOff() {
    List<Plot.Point> points = List.of(Plot.Point.at(0, 1), Plot.Point.at(1, 2));
    for (Plot plot :
        List.of(
            new Plot.Bars(COST, List.of(new Plot.Bar(TIED, 1, 1, 1, false))),
            graph(new Plot.Series(TIED, Mark.LINE, points)),
            graph(new Plot.Series(TIED, Mark.DOTS, points)),
            graph(new Plot.Series(Value.BLANK, Mark.DOTS, List.of(new Plot.Point(1, 1, TIED)))))) {
      assertThat(String.join(" ", words(page(plot))))
          .contains("Example Cloud (pays the publisher for referrals)");
    }
  }

  @Test
  void usersTextStaysText() throws Exception {
    String typed = "<b>\"R&D\"\u0001";
    Chart chart =
        new Chart("c", typed, Text.of("{}", typed), new Plot.Bars(COST, List.of(bar(typed, 1))));

    Document page = Jsoup.parse(Svg.inline(chart));
    assertThat(page.select("b")).isEmpty();
    assertThat(page.select("[role=img]").attr("aria-label")).isEqualTo("<b>\"R&D\": <b>\"R&D\"");
    assertThat(xml(Svg.standalone(chart)).getElementsByTagName("title").item(0).getTextContent())
        .isEqualTo("<b>\"R&D\"");
  }

  @Test
  void aPageGetsClassesOnlyAndAFileNeedsNone() throws Exception {
    for (Plot plot : SampleCharts.all()) {
      assertThat(Svg.inline(chart(plot))).doesNotContain("style", "fill=", "stroke=");
      String file = Svg.standalone(chart(plot));
      assertThat(file).doesNotContain("class=", "style");
      assertThat(xml(file).getElementsByTagName("desc").item(0).getTextContent())
          .isEqualTo("What it shows.");
    }
  }

  @Test
  void largeDataStaysSmall() {
    assertThat(Svg.inline(chart(SampleCharts.yearOfHours())).length()).isLessThan(2_000);
    assertThat(Svg.inline(chart(SampleCharts.scatter(1300))).length()).isLessThan(14_000);
  }

  @Property(tries = 200, seed = "1")
  void anyFiguresAreDrawnInsideThePlot(
      @ForAll @Size(min = 2, max = 8) List<Double> numbers, @ForAll boolean logarithmic) {
    Plot.Axis axis = new Plot.Axis("Cost", Units.USD, logarithmic);
    double[] xAndY = numbers.stream().mapToDouble(number -> number).toArray();
    for (Plot plot :
        List.of(
            new Plot.Bars(axis, numbers.stream().map(number -> bar("A", number)).toList()),
            new Plot.Graph(axis, axis, List.of(series("A", Mark.DOTS, xAndY))))) {
      Document page = page(plot);
      assertThat(page.html()).doesNotContain("NaN", "Infinity");
      String paths = String.join("", page.select("path").eachAttr("d"));
      assertThat(Stream.of(paths.split("[A-Za-z ]+")).skip(1).map(Double::valueOf))
          .isNotEmpty()
          .allMatch(position -> position >= 0 && position <= Canvas.STRETCHED_WIDTH);
    }
  }

  private static Document page(Plot plot) {
    return Jsoup.parse(Svg.inline(chart(plot)));
  }

  private static List<String> words(Document page) {
    return page.select("text").eachText();
  }

  private static org.w3c.dom.Document xml(String text) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(new InputSource(new StringReader(text)));
  }
}
