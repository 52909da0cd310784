package costlab.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import costlab.Labs;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Slips of a unit or a scale that would otherwise go straight into a headline. */
class UsualSizesTest {
  private static final String TRAINING = "kind: training\nparameters: 7B\n";

  private static List<String> warnings(String scenario) {
    Problems problems = new Problems();
    Lab lab = Lab.open(Labs.catalog().scenario("job", scenario).folder(), null, problems);
    lab.definitions(problems).forEach(each -> lab.report(each, problems));
    assertThat(problems.hasErrors()).as("%s", problems.all()).isFalse();
    return problems.all().stream()
        .map(Problem::toString)
        .filter(each -> each.contains("job.yaml"))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tokens: 300                              | :3: warning: tokens: 300 tokens is far less
          tokens: 1B;seq_len: 4                    | :4: warning: seq_len: 4 tokens is far less
          tokens: 1B;global_batch_tokens: 4        | :4: warning: global_batch_tokens: 4 tokens is far less
          tokens: 1B;storage_gb: 500000000000      | :4: warning: storage_gb:
          tokens: 1B;setup_hours: 1800             | :4: warning: setup_hours: 1,800 hours is far more
          """)
  void aValueOfAnUnlikelySizeIsQuestionedOnItsLine(String keys, String warning) {
    assertThat(warnings(TRAINING + keys.replace(';', '\n')))
        .anyMatch(each -> each.contains(warning));
  }

  @Test
  void aPriceForOneTokenIsNotTakenForAMillion() {
    assertThat(warnings("kind: plan\nitems:\n  - {tokens: 1B, usd_per_million_tokens: 0.0000006}"))
        .singleElement()
        .asString()
        .contains(":3: warning", "usd_per_million_tokens", "check its unit");
  }

  @Test
  void zeroAndOrdinaryValuesPassInSilence() {
    assertThat(warnings(TRAINING + "tokens: 10k\nseq_len: 128\nsetup_hours: 0")).isEmpty();
    assertThat(warnings("kind: plan\nitems: [{tokens: 1B, usd_per_million_tokens: 0}]")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          usd: 100, growth: 10                                            | growth
          gb: 500M, usd_per_gb: 0.02                                      | gb
          gpu: H100 SXM, gpu_count: 8, usd_per_gpu_hour: 24, hours: always | for one GPU
          """)
  void soIsOneInAPlansItem(String item, String words) {
    assertThat(warnings("kind: plan\nmonths: 6\nitems:\n  - {" + item + "}"))
        .singleElement()
        .asString()
        .contains(":4: warning", words);
  }

  @Test
  void minutesAreNotTakenForMillionsAtTheTopOfARange() {
    String results = "kind: benchmark\nmeasure: minutes_per_run\nresults:\n";
    String result = "  - {name: A, usd_per_hour: 2, minutes_per_run: 30m, up_to: 45m}";

    assertThat(warnings(results + result)).singleElement().asString().contains("45 million");
    assertThat(warnings(results + result.replace("45m", "45"))).isEmpty();
  }
}
