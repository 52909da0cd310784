package costlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.vladsch.flexmark.ext.tables.TablesExtension;
import com.vladsch.flexmark.html.HtmlRenderer;
import com.vladsch.flexmark.parser.Parser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.data.MutableDataSet;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  private static final Syntax MARKDOWN = Format.MARKDOWN.syntax();
  private static final DataHolder OPTIONS =
      new MutableDataSet().set(Parser.EXTENSIONS, List.of(TablesExtension.create())).toImmutable();

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.strings()
        .withChars("$|{}<>*_`\\[]()!#@&~:;-+=.1aé ")
        .ofMinLength(1)
        .ofMaxLength(10)
        .filter(name -> !name.isBlank())
        .map(name -> name.strip().replaceAll(" +", " "));
  }

  @Property(tries = 300, seed = "7")
  void anyNameReadsBackAsItself(@ForAll("names") String name) {
    Value words = new Value.Words(name);
    assertThat(render(MARKDOWN.paragraph(words)).select("body > p").text()).isEqualTo(name);
    assertThat(render(MARKDOWN.heading(name, true)).select("h2").text()).isEqualTo(name);
    assertThat(render(MARKDOWN.caption(name)).select("strong").text()).isEqualTo(name);
    Table table =
        new Table(
            "t",
            "T",
            Text.EMPTY,
            List.of(new Column("a", "A"), new Column("b", "B")),
            List.of(List.of(words, words)));
    assertThat(render(MARKDOWN.table(table)).select("td").eachText()).containsExactly(name, name);
  }

  @Test
  void namesCannotMentionAnyoneOrStartMathematics() {
    Element html = render(MARKDOWN.paragraph(Text.of("{}", "@octocat fixed #12 :tada: for $x$")));
    assertThat(html.select("span").eachText()).containsExactly("@", "#", ":", "$", "$");
  }

  @Test
  void aLoneDollarSignStaysReadable() {
    assertThat(MARKDOWN.paragraph(Text.of("Costs {}.", Figure.usd(112)))).isEqualTo("Costs $112.");
  }

  @Test
  void anAddressCannotEndItsLinkOrItsCell() {
    assertThat(MARKDOWN.paragraph(new Value.Link("a]", "https://x.example/a)b|c d")))
        .isEqualTo("[a&#93;](https://x.example/a%29b%7Cc%20d)");
  }

  private static Element render(String markdown) {
    return Jsoup.parse(
            HtmlRenderer.builder(OPTIONS)
                .build()
                .render(Parser.builder(OPTIONS).build().parse(markdown)))
        .body();
  }
}
