package costlab.review;

import static costlab.review.Edits.JOB;
import static costlab.review.Edits.PRICES;
import static costlab.review.Edits.PROVIDERS;
import static costlab.review.Edits.diff;
import static costlab.review.Edits.edit;
import static costlab.review.Edits.lab;
import static org.assertj.core.api.Assertions.assertThat;

import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.data.MutableDataSet;
import costlab.Labs;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class CommentTest {
  private static String comment(Labs before, Labs after) {
    return new Review(diff(before, after), null, null).write(Review.Presentation.MARKDOWN);
  }

  private static Element rendered(String markdown) {
    MutableDataSet options =
        new MutableDataSet().set(Parser.EXTENSIONS, List.of(TablesExtension.create()));
    return Jsoup.parse(
            HtmlRenderer.builder(options)
                .build()
                .render(Parser.builder(options).build().parse(markdown)))
        .body();
  }

  @Test
  void namesCannotBreakATableMentionAPersonOrStartMath() {
    String title = "a|b @octocat $x$ #1 <img src=x> *é*";
    Supplier<Labs> lab =
        () -> edit(edit(lab(), JOB, "The job", "'" + title + "'"), PRICES, "Vultr", "@team|$y$");

    Element page = rendered(comment(lab.get(), edit(lab.get(), PRICES, "20.72", "23.6")));

    assertThat(page.select("td").eachText())
        .containsExactly(title, "$112", "$127", "+$15 (+13.9%)");
    assertThat(page.select("td a").attr("href"))
        .isEqualTo("https://example.org/lab/scenarios/job/index.html");
    assertThat(page.text()).contains("@team|$y$");
    assertThat(page.select("img, em")).isEmpty();
    assertThat(page.getAllElements().stream().flatMap(element -> element.textNodes().stream()))
        .noneMatch(node -> node.text().matches(".*(@\\w|#\\d|\\$.*\\$).*"));
  }

  @Test
  void aLongCommentKeepsItsTiesAndSaysWhatIsLeftOut() {
    String sizes = IntStream.rangeClosed(1, 150).mapToObj(i -> i + "B").toList().toString();
    Supplier<Labs> lab =
        () ->
            edit(
                lab(),
                JOB,
                "title: The job",
                "title: " + "微調整".repeat(50) + "\nmatrix: {tokens: " + sizes + "}");
    Labs after =
        edit(edit(lab.get(), PRICES, "20.72", "23.6"), PROVIDERS, "Civo,none", "Civo,sponsor");

    String comment = comment(lab.get(), after);

    assertThat(comment.getBytes(StandardCharsets.UTF_8).length).isBetween(55_000, 59_000);
    Element page = rendered(comment);
    long rows = page.select("tbody tr").size();
    assertThat(page.text())
        .contains("The tie of Civo", "Vultr MI355X $2.59 to $2.95: +13.9% in 150 scenarios.")
        .contains("Left out to fit in a comment: " + (150 - rows) + " lines of “Costs”");
    assertThat(page.select("details tbody tr")).hasSize((int) rows - 8);
  }

  @Test
  void theManualsSampleIsWhatDiffWrites() throws IOException {
    Labs after = edit(edit(lab(), JOB, "tokens: 1B", "tokens: 1.2B"), PRICES, "20.72", "23.6");
    edit(after, PROVIDERS, "Example Cloud,own", "Example Cloud,sponsor");

    assertThat(Files.readString(Path.of("docs/review.md")))
        .contains(comment(lab(), after).replaceAll("(?m)^(?=.)", "> ").replace("\n\n", "\n>\n"));
  }
}
