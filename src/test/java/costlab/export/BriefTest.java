package costlab.export;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.report.Report;
import costlab.site.RenderedSite;
import org.junit.jupiter.api.Test;

class BriefTest {
  /** 298.13 hours of an L40S at $1.30 is $387.57, and at $2 is $596.26. */
  @Test
  void itHasTheAnswerTheSoundAlternativesThreeInputsTheDateAndTheTies() {
    Report report =
        Labs.catalog()
            .with("data/providers.csv", "name,tie\nGone,none\nPaid,sponsor\nNext,none\n")
            .prices(
"""
Gone,L40S,1,on-demand,1.0,2026-11-12,out-of-stock
Paid,L40S,1,on-demand,1.3,2026-11-12,
Next,L40S,1,on-demand,2.0,2026-11-12,
""")
            .estimate(RenderedSite.JOB + "title: A job\n");

    String brief =
        Format.MARKDOWN.write(
            new Excerpt(report, Part.BRIEF, new Origin("", ""), Excerpt.ALL_ROWS));

    assertThat(brief)
        .containsSubsequence(
            "A job",
            "388",
            "Next",
            "596",
            "matter most",
            "alone; after a change",
            "Ties to the publisher",
            "sponsors",
            "12 Nov 2026")
        .doesNotContain("Gone");
    assertThat(brief.lines().filter(line -> line.contains(" gives "))).hasSize(3);
  }
}
