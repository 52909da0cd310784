package costlab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedCommandTest {
  private static final String BEGIN = "<!-- costlab:begin lora-34b -->\n";
  private static final String END = "<!-- costlab:end -->\n";

  @TempDir Path docs;

  @ParameterizedTest
  @CsvSource({
    "a.md, '<!-- ', ' -->', markdown",
    "a.md, '{/* ', ' */}', mdx",
    "a.MDX, '{/* ', ' */}', mdx",
    "a.adoc, '// ', '', asciidoc"
  })
  void aBlockHoldsWhatEstimatePrints(String name, String open, String close, String format)
      throws IOException {
    String before = "Before  \n\n" + open + "costlab:begin lora-34b ranking rows=3" + close + "\n";
    String after = open + "costlab:end" + close + "\nAfter";
    Path file = write("deep/" + name, before + "old\n" + after);
    assertThat(embed().exit()).isZero();
    String part =
        Run.of(
                "estimate",
                "lora-34b",
                "--source",
                Labs.REFERENCE,
                "--format",
                format,
                "--part",
                "ranking",
                "--rows",
                3)
            .out();
    assertThat(part).contains("$112");
    assertThat(Files.readString(file)).isEqualTo(before + "\n" + part + "\n" + after);
  }

  @Test
  void figuresInASentenceAreKeptUpToDate() throws IOException {
    String sentence =
        "\uFEFFA month is <!-- costlab:begin plan-balanced cost_usd -->%s<!-- costlab:end -->, of which `<!-- costlab:end -->`"
            + " {/* costlab:begin plan-balanced items[Inference].share */}%s{/* costlab:end */} serves.\r\n";
    String link = "](https://example.org/lab/scenarios/plan-balanced/index.html)";
    Path file = write("a.md", sentence.formatted("$1", ""));

    assertThat(embed("--check").exit()).isEqualTo(1);
    assertThat(embed().exit()).isZero();
    // $1,080 of $1,640.
    assertThat(Files.readString(file))
        .isEqualTo(sentence.formatted("[<span>&#36;</span>1,640" + link, "[65.9%" + link));
    assertThat(embed("--check").exit()).isZero();
  }

  @Test
  void inAsciiDocAFigureIsALineOfItsParagraph() throws IOException {
    Path file =
        write(
            "a.adoc", "It is\n// costlab:begin plan-balanced cost_usd\n// costlab:end\na month.\n");

    assertThat(embed().exit()).isZero();
    assertThat(Files.readAllLines(file)).hasSize(5).element(2).asString().contains("1,640");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "It is | cost_usdd | did you mean",
        "It is | ranking | holds one figure",
        "- | cost_usd | put a word before"
      })
  void aFigureThatCannotStandInItsSentenceIsRefused(String start, String part, String advice)
      throws IOException {
    write("a.md", start + " <!-- costlab:begin lora-34b " + part + " --><!-- costlab:end -->\n");

    assertThat(embed().err()).contains("a.md:1", advice);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void everyOtherByteIsKept(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String before = "\uFEFF" + BEGIN.replace("\n", "\r\n");
    String after = END + "Zoë\rmixed\r\nendings\t \n\n\u2028no final break";
    Path file = Files.write(docs.resolve("a.md"), (before + after).getBytes(charset));
    embed();
    String text = new String(Files.readAllBytes(file), charset);
    assertThat(text).startsWith(before).endsWith(after).contains("$112");
    assertThat(text.substring(0, text.length() - after.length())).doesNotContainPattern("[^\r]\n");
  }

  @Test
  void checkFailsOnlyWhileABlockIsStaleAndWritesNothing() throws IOException {
    String text = "# A\n" + BEGIN + END + BEGIN.replace("34b", "34b steps") + END;
    Path file = write("a.md", text);
    Run stale = embed("--check");
    assertThat(stale.exit()).isEqualTo(Exit.INVALID);
    assertThat(stale.err()).contains("a.md:2: this block is stale", "a.md:4: this block is stale");
    assertThat(file).hasContent(text);
    embed();
    assertThat(embed("--check").exit()).isZero();
    assertThat(embed().out()).isEmpty();
    assertThat(docs.toFile().list()).containsExactly("a.md");
  }

  @Test
  void aBlockInAListKeepsItsIndent() throws IOException {
    Path file = write("a.md", "- a\n  - b\n\n    " + BEGIN + "    " + END);
    embed();
    assertThat(Files.readString(file)).contains("\n    **Estimated cost: $112**\n");
  }

  @Test
  void markersInCodeAreLeftAlone() throws IOException {
    String mdx = "{/* costlab:begin lora-34b */}\n";
    String adoc = "// costlab:begin lora-34b\n";
    write(
        "a.md",
        "````\n```\n"
            + BEGIN
            + "```\n````\n~~~md\n"
            + BEGIN
            + "~~~\n\n    "
            + BEGIN
            + "\n<pre>\n"
            + BEGIN
            + "</pre>\n\nUse `"
            + BEGIN.strip()
            + "`.\n");
    write("b.mdx", "<Tab>\n      ```\n      " + mdx + "      ```\n</Tab>\n");
    write(
        "c.adoc",
        "----\n" + adoc + "----\n\n....\n" + adoc + "....\n\n[source]\n" + adoc + "\n " + adoc);
    write("node_modules/d.md", BEGIN);
    Run run = embed();
    assertThat(run.exit()).isZero();
    assertThat(run.err()).startsWith("Found no marked block");
  }

  @Test
  void markersAfterCodeAndUnderlinedTitlesAreRead() throws IOException {
    write("a.md", "```\nx\n```\n" + BEGIN + END + "\n    code\n\n" + BEGIN + END);
    write(
        "b.adoc",
        "Costs\n-----\n\n[source]\n----\nx\n\n----\n// costlab:begin lora-34b\n// costlab:end\n");
    assertThat(embed().err()).contains("Blocks up to date: 3.");
  }

  @Test
  void everyBrokenMarkerIsReportedAndNoFileChanges() throws IOException {
    Path good = write("a.md", BEGIN + END);
    write(
        "b.md",
        END
            + BEGIN
            + BEGIN
            + END
            + BEGIN.replace("begin", "start")
            + END
            + BEGIN.replace("lora-", "lora")
            + END
            + BEGIN.replace("34b", "34b rank")
            + END
            + "text "
            + BEGIN);
    Files.write(docs.resolve("c.md"), ("é\n" + BEGIN + END).getBytes(StandardCharsets.ISO_8859_1));
    Run run = embed();
    assertThat(run.exit()).isEqualTo(Exit.INVALID);
    assertThat(run.err())
        .contains(
            "b.md:1: this marker ends no block",
            "b.md:2: this block never ends",
            "b.md:5: cannot read the marker",
            "b.md:7: unknown scenario \"lora34b\"; did you mean \"lora-34b\"?",
            "b.md:9: lora-34b has no part \"rank\"",
            "b.md:11: cannot read the marker",
            "c.md: this file is not UTF-8")
        .hasLineCount(7);
    assertThat(good).hasContent(BEGIN + END);
  }

  private Path write(String name, String text) throws IOException {
    Path file = docs.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private Run embed(String... flags) {
    return Run.of(
        Stream.concat(Stream.of("embed", docs, "--source", Labs.REFERENCE), Stream.of(flags))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"<table>\n  <tr><td>\n", "Some words\n"})
  void aBlockThatWouldTurnIntoCodeIsRefused(String above) throws IOException {
    String text = above + "    " + BEGIN + "    kept\n    " + END;
    Path file = write("a.md", text);

    assertThat(embed().err()).contains("a.md:" + (above.lines().count() + 1), "as code");
    assertThat(Files.readString(file)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          <p align="center">It is PAIR</p> | 65.9%
          See [the PAIR run](run.md).      | 65.9%
          See <a href="run">PAIR</a>.      | 65.9%
          Write `two¶lines PAIR` so.       | ''
          A \\` then PAIR and `code`.     | [65.9%](https://example.org/lab/scenarios/plan-balanced/index.html)
          """)
  void aFigureSuitsWhatStandsAroundIt(String sentence, String figure) throws IOException {
    String pair =
        "<!-- costlab:begin plan-balanced items[Inference].share -->%s<!-- costlab:end -->";
    String text = sentence.replace('¶', '\n') + "\n";
    Path file = write("a.md", text.replace("PAIR", pair.formatted("")));

    assertThat(embed().exit()).isZero();
    assertThat(Files.readString(file)).isEqualTo(text.replace("PAIR", pair.formatted(figure)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          !!! note "Cost"¶¶    It is PAIR.                     | true
          === "Tab"¶¶    ???+ tip¶¶        It is PAIR.         | true
          ````{tab-set}¶```{tab-item} A¶It is PAIR.¶```¶````   | true
          !!! note¶¶    ```¶    It is PAIR.¶    ```            | false
          ```¶!!! note¶¶    It is PAIR.¶```                    | false
          !!! note "Write `PAIR`"                              | false
          ```{code-block} md¶It is PAIR.¶```                   | false
          """)
  void anAdmonitionIsProseAndItsCodeIsNot(String document, boolean isFilled) throws IOException {
    String pair = "<!-- costlab:begin lora-34b cost_usd --><!-- costlab:end -->";
    Path file = write("a.md", document.replace('¶', '\n').replace("PAIR", pair) + "\n");

    assertThat(embed().exit()).isZero();
    assertThat(Files.readString(file).contains("</span>112]")).isEqualTo(isFilled);
  }

  @Test
  void aMarkerThatWouldEndAnAsciiDocListIsWarnedOf() throws IOException {
    String block = "// costlab:begin lora-34b\n// costlab:end\n";
    write("a.adoc", ". Pick.\n+\n" + block + ". Start.\n");
    write("b.adoc", ". Pick.\n+\n--\n" + block + "--\n. Start.\n");

    assertThat(embed().err())
        .contains("a.adoc:3: warning", "ends the list")
        .doesNotContain("b.adoc:");
  }

  @Test
  void markersThatLackTheirColonsLoseNoText() throws IOException {
    String text = BEGIN + END.replace(':', ' ') + "\nMine.\n\n" + BEGIN.replace(':', '-') + END;
    Path file = write("a.md", text);

    assertThat(embed().err())
        .contains("a.md:2: cannot read the marker", "a.md:6: cannot read the marker");
    assertThat(file).hasContent(text);
    write("a.md", BEGIN + END + "<!-- costlab ends the month with a report -->\n");
    assertThat(embed().exit()).isZero();
  }
}
