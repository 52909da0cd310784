package costlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Includes fragments in real documentation systems, as docs/embedding.md says to. It needs them
 * installed, so {@code .ci/hosts} runs it and {@code mvn verify} does not.
 */
@EnabledIfEnvironmentVariable(
    named = "COSTLAB_MDX_FOLDER",
    matches = ".+",
    disabledReason = "run by .ci/hosts")
class DocumentationHostsIT {
  private static final List<String> NAMES =
      List.of(
          "$5 or $6 | {x} <b> *é* Zoë",
          "a_b _c_ __d__ `e` ~~f~~ ^g^ #h# +i+ [j](k) \\l \\| &amp; m!",
          "{{ n }} {% o %} \\(p\\) $$q$$ @octocat #12 :smile: :r[s] <!-- t -->",
          "https://u.example/v_w_ www.x.example y@z.example footnote:[a] ((b)) (C) c--d e... f ->"
              + " g",
          "1. term:: h;; i {empty} \"j\", k=l",
          "import x from y",
          "- [ ] item",
          "# 東京 #",
          "NOTE: a",
          "!!! note",
          "% (a)=",
          ":::tip",
          "| ===");

  private static final String MDX_TO_HTML =
      """
      import { readFileSync } from "node:fs";
      import { evaluate } from "@mdx-js/mdx";
      import { createElement } from "react";
      import { renderToStaticMarkup } from "react-dom/server";
      import * as runtime from "react/jsx-runtime";
      import directive from "remark-directive";
      import gfm from "remark-gfm";
      import math from "remark-math";
      const options = { ...runtime, remarkPlugins: [gfm, math, directive] };
      const page = await evaluate(readFileSync(process.argv[1], "utf8"), options);
      console.log(renderToStaticMarkup(createElement(page.default)));
      """;

  @TempDir Path folder;

  @Test
  void mkDocsShowsTheRightText() throws Exception {
    write("fragment.md", fragments(Format.MARKDOWN));
    write("docs/index.md", "--8<-- \"fragment.md\"\n");
    write(
        "mkdocs.yml",
        """
        site_name: Test
        markdown_extensions:
          - attr_list
          - admonition
          - pymdownx.tilde
          - pymdownx.arithmatex
          - pymdownx.snippets: {check_paths: true}
        """);
    run(folder, "mkdocs", "build", "--strict", "--quiet");
    check(Jsoup.parse(folder.resolve("site/index.html")).expectFirst("[role=main]"));
  }

  @Test
  void sphinxWithMystShowsTheRightText() throws Exception {
    write("fragment.md", fragments(Format.MARKDOWN));
    write("index.md", "# Test\n\n```{include} fragment.md\n```\n");
    write(
        "conf.py",
        """
        extensions = ["myst_parser"]
        myst_enable_extensions = ["dollarmath", "substitution", "colon_fence", "deflist", "tasklist"]
        exclude_patterns = ["fragment.md"]
        smartquotes = False
        """);
    run(folder, "sphinx-build", "-W", "-q", ".", "site");
    Element page = Jsoup.parse(folder.resolve("site/index.html")).expectFirst("[role=main]");
    page.select("h1, .headerlink").remove();
    check(page);
  }

  @Test
  void theMdxCompilerShowsTheRightText() throws Exception {
    Path file = write("fragment.mdx", fragments(Format.MDX));
    Path packages = Path.of(System.getenv("COSTLAB_MDX_FOLDER"));
    check(
        Jsoup.parse(
                run(packages, "node", "--input-type=module", "-e", MDX_TO_HTML, file.toString()))
            .body());
  }

  @Test
  void asciidoctorShowsTheRightText() throws Exception {
    write("fragment.adoc", fragments(Format.ASCIIDOC));
    write("index.adoc", "= Test\n\ninclude::fragment.adoc[leveloffset=+1]\n");
    check(
        Jsoup.parse(
                run(folder, "asciidoctor", "--failure-level=WARN", "-s", "-o", "-", "index.adoc"))
            .body());
  }

  @Test
  void gitHubsParserShowsTheRightText() throws Exception {
    write("fragment.md", fragments(Format.MARKDOWN));
    check(
        Jsoup.parse(
                run(
                    folder,
                    "cmark-gfm",
                    "--unsafe",
                    "-e",
                    "table",
                    "-e",
                    "strikethrough",
                    "-e",
                    "autolink",
                    "-e",
                    "tagfilter",
                    "fragment.md"))
            .body());
  }

  /** Each name is in its own cell, and every word is as in the HTML fragment. */
  private static void check(Element page) {
    assertThat(page.select("table > tbody > tr:eq(1) > td:eq(2)").eachText()).isEqualTo(NAMES);
    assertThat(page.select("img").eachAttr("src"))
        .hasSameSizeAs(NAMES)
        .containsOnly("https://lab.example/scenarios/job/embed/cost_chart.svg");
    assertThat(page.select("a[href='https://prices.example/a_b']").eachText()).isEqualTo(NAMES);
    Element expected = Jsoup.parse(fragments(Format.HTML)).body();
    expected.select("svg").remove();
    assertThat(sentences(page)).containsExactlyElementsOf(sentences(expected));
  }

  private static List<String> sentences(Element element) {
    return List.of(element.text().split("(?<=\\.) ", -1));
  }

  private static String fragments(Format format) {
    Origin origin = new Origin("https://lab.example/", "Example Ltd");
    return NAMES.stream()
        .map(name -> format.write(new Excerpt(Reports.named(name, true), Part.WHOLE, origin, 3)))
        .collect(Collectors.joining("\n"));
  }

  private Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  private String run(Path directory, String... command) throws IOException, InterruptedException {
    Path out = folder.resolve("out.txt");
    Path errors = folder.resolve("errors.txt");
    Process process =
        new ProcessBuilder(command)
            .directory(directory.toFile())
            .redirectOutput(out.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", command[0]).isTrue();
      assertThat(process.exitValue()).as("%s: %s", command[0], Files.readString(errors)).isZero();
      return Files.readString(out);
    } finally {
      process.destroy();
    }
  }
}
