package costlab.review;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.report.Report;
import org.junit.jupiter.api.Test;

/** A review reads brief reports, so its numbers are the site's only if these agree. */
class BriefReportTest {
  @Test
  void aBriefReportHasTheResultsAndRankingOfTheFullOne() {
    Problems problems = new Problems();
    Lab full = Lab.open(Labs.reference().folder(), null, problems);
    Lab brief = full.with(full.context().brief());

    assertThat(full.definitions(problems))
        .isNotEmpty()
        .allSatisfy(
            definition -> {
              Report expected = full.report(definition, problems).orElseThrow();
              Report actual = brief.report(definition, problems).orElseThrow();
              assertThat(actual.results()).isEqualTo(expected.results());
              assertThat(actual.table(Report.RANKING)).isEqualTo(expected.table(Report.RANKING));
            });
  }
}
