package costlab.site;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A slip in a lab's own template or download is laid to that file. */
class OwnFilesTest {
  private final Labs lab = Labs.catalog().scenario("job", RenderedSite.JOB);

  @TempDir Path folder;

  private String problems() {
    return Run.of("check", "--source", lab.writeTo(folder)).err();
  }

  @Test
  void slipsInATemplateAreLaidToTheirOwnFileWithTheFix() {
    lab.with("templates/parts/footer.ftlh", "<#list 1..2 as i></#list><#if true>");
    assertThat(problems()).contains("parts/footer.ftlh:1").doesNotContain("layout.ftlh");

    lab.with("templates/parts/footer.ftlh", "<a href=\"method.html\">Method</a>");
    assertThat(problems()).contains("${root}");
  }

  @Test
  void aTemplateInTheWrongFolderIsQuestionedUnlessAnotherLoadsIt() {
    lab.with("templates/footer.ftlh", "Ours");
    assertThat(problems()).contains("move it to templates/parts/footer.ftlh");

    lab.with("templates/parts/footer.ftlh", "<#include \"/footer.ftlh\">");
    assertThat(problems()).doesNotContain("is not used");
  }

  @Test
  void aDownloadThatTakesAPagesAddressIsNamedByItsOwnFile() {
    lab.with("content/scenarios/job/report.json", "{}");
    assertThat(problems()).contains("content/scenarios/job/report.json");
  }

  @Test
  void aLoopWithNoEndIsBlamedOnTheLabsTemplate() {
    lab.with("templates/parts/footer.ftlh", "<#list 1.. as i></#list>");
    assertThat(problems()).contains("templates/parts/footer.ftlh: ", "loop with no end");
  }

  @Test
  void aDownloadBesideACalculatorLeavesItItsAddress() {
    lab.with("content/calculators/training/example.csv", "a,b");
    lab.with("content/guides/a.md", "# A\n\n[Try it](../calculators/training/index.html)");

    assertThat(problems()).doesNotContain("broken link");
  }

  @Test
  void soIsOneWhoseNameIsMisspelt() {
    lab.with("templates/layuot.ftlh", "Ours");

    assertThat(problems()).contains("layuot.ftlh", "move it to templates/layout.ftlh");
  }
}
