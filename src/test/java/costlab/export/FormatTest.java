package costlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.report.Report;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormatTest {
  private static final Origin ORIGIN = new Origin("https://lab.example/x/", "Example Ltd");
  private static final Report REPORT = Reports.sample();

  @ParameterizedTest
  @EnumSource(Format.class)
  void everyPartOfAnIllustrativeReportSaysSo(Format format) {
    Report report = Reports.named("Job", true);
    Pattern notice = Pattern.compile("Illustrative|illustrative( estimate|\n|\":true)");
    assertThat(format.parts(report))
        .isNotEmpty()
        .allSatisfy(
            part ->
                assertThat(format.write(new Excerpt(report, part, ORIGIN, 1)))
                    .containsPattern(notice));
    assertThat(write(format, format.parts(REPORT).get(0).id(), 1))
        .doesNotContainIgnoringCase("illustrative estimate")
        .doesNotContain("Illustrative");
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"JSON", "CSV", "SVG"})
  void everyPartCarriesItsDateAndALinkToTheWorking(Format format) {
    for (Part part : format.parts(REPORT)) {
      assertThat(write(format, part.id(), 1))
          .contains(
              "an estimate",
              "priced 10 Nov 2026",
              "https://lab.example/x/scenarios/job/index.html");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "MARKDOWN", "MDX", "ASCIIDOC", "HTML"})
  void aRowLimitKeepsTheHeadlineAndTheTiesOfRowsThatItCuts(Format format) {
    assertThat(write(format, "ranking", 1))
        .contains(
            "$90.00",
            "$112",
            "Showing 2 of 4 rows",
            "Paid Cloud (pays the publisher for referrals)",
            "5% of the first month")
        .doesNotContain("L40S");
  }

  @Test
  void beyondTheAnswerTheDatesSpanEveryRankedPrice() {
    assertThat(write(Format.TEXT, "answer", 1)).contains("priced 10 Nov 2026.");
    assertThat(write(Format.SVG, "cost_chart", 1))
        .contains("an estimate, priced 10 Nov 2026 to 11 Nov 2026");
  }

  @Test
  void aPartThatNamesNoProviderCarriesTheTiesOfItsReport() {
    assertThat(write(Format.TEXT, "steps", 1))
        .contains("Paid Cloud (pays the publisher for referrals)");
    assertThat(write(Format.TEXT, "answer", 1))
        .contains("no commercial tie")
        .doesNotContain("Paid");
  }

  @Test
  void htmlKeepsTextAsTextAndMarksPaidLinks() {
    String name = "<script>alert(\"&amp;\")</script>";
    Document page =
        Jsoup.parse(
            Format.STANDALONE.write(
                new Excerpt(Reports.named(name, false), Part.WHOLE, ORIGIN, 9)));
    assertThat(page.title()).isEqualTo(name);
    assertThat(page.select("td").eachText()).contains(name, "unknown");
    assertThat(page.select("script, link, img, iframe")).isEmpty();
    assertThat(page.select("figure svg")).hasSize(1);
    assertThat(page.select("a[rel=sponsored]").eachAttr("href")).containsOnly(Reports.PAID.url());
  }

  @Test
  void theBadgeShowsTheTitleAndTheFigure() {
    String svg =
        Format.BADGE.write(
            new Excerpt(Reports.named("A <b> & 100%", false), Part.ANSWER, ORIGIN, 1));
    assertThat(Jsoup.parse(svg, Parser.xmlParser()).select("text").eachText())
        .containsExactly("A <b> & 100%", "$112", "an estimate, priced 10 Nov 2026");
  }

  @Test
  void aPartInJsonKeepsItsPlaceAndLeavesOutTheRest() {
    assertThat(write(Format.JSON, "ranking", 1))
        .contains("\"tables\":{\"ranking\":[", "\"rank\":4", "\"disclosure\"")
        .doesNotContain("\"steps\"", "\"results\"");
  }

  @Test
  void textFitsTheTerminalAndCannotSteerIt() {
    Report report = Reports.named("A name that goes on and on \u001b[31m".repeat(5), false);
    String text = Format.TEXT.write(new Excerpt(report, Part.WHOLE, ORIGIN, 9));
    assertThat(text).doesNotContain("\u001b").contains("└ out of stock");
    assertThat(text.lines()).allMatch(line -> line.length() <= 100);
  }

  private static String write(Format format, String part, int rows) {
    String written =
        format.write(new Excerpt(REPORT, format.part(REPORT, part).orElseThrow(), ORIGIN, rows));
    return written.replace("</a>", "").replace('\n', ' ');
  }

  @Test
  void aLongTitleOnABadgeKeepsWhatWasChanged() {
    String title = "A long title ".repeat(6) + "(with tokens=50B)";
    String svg =
        Format.BADGE.write(new Excerpt(Reports.named(title, false), Part.ANSWER, ORIGIN, 1));

    assertThat(Jsoup.parse(svg, Parser.xmlParser()).select("text").first().text())
        .endsWith("… (with tokens=50B)");
  }
}
