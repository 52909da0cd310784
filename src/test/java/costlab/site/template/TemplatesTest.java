package costlab.site.template;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.files.Folder;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.page.Html;
import costlab.site.jbake.PageRenderer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatesTest {
  private final Problems problems = new Problems();

  private Optional<String> render(String template, Map<String, ?> values) {
    Folder lab =
        Folder.of(
            Map.of(
                "templates/page.ftlh", template.getBytes(StandardCharsets.UTF_8),
                "templates/broken.ftlh", "one\ntwo\n<#if>".getBytes(StandardCharsets.UTF_8),
                "data/private.ftlh", "private".getBytes(StandardCharsets.UTF_8)));
    return PageRenderer.render(
        new Templates(new Theme(lab, problems), problems), "page.ftlh", values);
  }

  @Test
  void aLabsTemplateReplacesTheBuiltInOneAndEscapesText() {
    assertThat(
            render(
                "${text} ${html} ${count}",
                Map.of("text", "<b>", "html", new Html("<i>"), "count", 1200)))
        .contains("&lt;b&gt; <i> 1,200");
  }

  @Test
  void aLabsTemplateCanUseBuiltInParts() {
    assertThat(
            render(
                "<#import '/parts/scenarios.ftlh' as s><@s.flag {'illustrative': true}/>",
                Map.of()))
        .hasValueSatisfying(page -> assertThat(page).contains(">illustrative<"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "${'freemarker.template.utility.Execute'?new()('true')}",
        "${'freemarker.template.SimpleScalar'?new('x')}",
        "${text.getClass()}",
        "${map.class.name}",
        "${map?api.size()}",
        "${object}",
        "<#include '../data/private.ftlh'>",
        "<#include '/data/private.ftlh' parse=false>",
        "${missing}",
        "<#list>"
      })
  void whatATemplateMayNotDoIsAnErrorAtItsLine(String line) {
    assertThat(
            render("first\n" + line, Map.of("text", "a", "map", Map.of(), "object", new Object())))
        .isEmpty();
    assertThat(problems.all())
        .extracting(Problem::location)
        .containsExactly(new Location("templates/page.ftlh", 2));
  }

  @Test
  void aSyntaxErrorInAnIncludedTemplateNamesThatTemplate() {
    render("<#include 'broken.ftlh'>", Map.of());
    assertThat(problems.all())
        .extracting(Problem::location)
        .containsExactly(new Location("templates/broken.ftlh", 3));
  }

  @Test
  void aMissingVariableIsNamedWithoutAdviceAboutJava() {
    render("${page.titel}", Map.of("page", Map.of("title", "A")));
    assertThat(problems.all().get(0).message()).contains("page.titel").doesNotContain("Tip", "FTL");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<#macro again><@again/></#macro><@again/>",
        "<#list 1.. as i>${''?left_pad(9999)}</#list>"
      })
  void aTemplateWithNoEndIsStopped(String template) {
    assertThat(render(template, Map.of())).isEmpty();
    assertThat(problems.all()).singleElement().asString().contains("templates/page.ftlh", " end");
  }
}
