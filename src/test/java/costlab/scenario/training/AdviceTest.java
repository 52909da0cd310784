package costlab.scenario.training;

import static costlab.scenario.training.Jobs.shipped;
import static org.assertj.core.api.Assertions.assertThat;

import costlab.Rows;
import costlab.report.Report;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an answer advises must hold for whoever follows it. */
class AdviceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "examples: 10000;tokens_per_example: 8000;packing: false | micro_batch: 1",
        "tokens: 100M;seq_len: 32768                             | fused_loss: true"
      })
  void aSettingThatIsOfferedCostsWhatIsSaid(String keys, String setting) {
    String job = "model: Qwen3-8B\nmethod: lora\ngpus: [H100 SXM]\n" + keys.replace(';', '\n');
    Report taken = shipped(job + "\n" + setting);

    assertThat(Rows.answer(shipped(job)))
        .contains(setting, "would cost " + taken.answer().figure().rounded().plain());
    assertThat(Rows.answer(taken)).doesNotContain(setting);
  }

  @Test
  void theStepIsNamedWhereItAloneKeepsAJobFromItsDeadline() {
    String job = "model: Llama-3.1-70B\ntokens: 2T\nseq_len: 8192\ndeadline_hours: 336\n";

    assertThat(Rows.answer(shipped(job))).contains("global_batch_tokens above 4.19 million");
    assertThat(shipped(job + "global_batch_tokens: 16M").answer().figure().isKnown()).isTrue();
    assertThat(Rows.answer(shipped(job + "gpu_count: 512"))).doesNotContain("global_batch_tokens");
  }

  @Test
  void aShorterSequenceIsNotAdvisedWhereNoneWouldFit() {
    assertThat(Rows.answer(shipped("model: DeepSeek-V3\ntokens: 100M\ngpus: [A100 40GB SXM]")))
        .contains("No length of sequence would fit")
        .doesNotContain("shorter seq_len");
  }

  @Test
  void aBillThatIsMostlyStartUpSaysThatItsRangeLeavesThatOut() {
    String job = "kind: training\nparameters: 7B\nmethod: lora\ntokens: 100k\ngpu_count: 4\n";

    // The four idle GPUs are paid for too.
    assertThat(Rows.answer(Jobs.h100("Verda,8,24").estimate(job)))
        .contains("the range leaves out", "adds about $24.00");
    assertThat(Rows.answer(Jobs.h100("Verda,8,24").estimate(job + "setup_hours: 1")))
        .doesNotContain("the range leaves out");
  }
}
