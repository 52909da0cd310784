package costlab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import costlab.Labs;
import costlab.engine.Definition;
import costlab.input.Problems;
import costlab.report.Report;
import org.junit.jupiter.api.Test;

class MatrixTest {
  private static final Labs LAB =
      Labs.catalog()
          .scenario(
              "tune",
              """
              kind: training
              title: "{method} on {tokens}"
              model: Llama-3.1-70B
              matrix:
                parameters: [1.5B, 7B]
                method: [LoRA]
                tokens: [1B, 2 billion]
              """);

  @Test
  void makesAScenarioForEachCombinationWithIdsFromItsValues() {
    Problems problems = new Problems();

    assertThat(Lab.open(LAB.folder(), null, problems).definitions(problems))
        .extracting(Definition::id)
        .containsExactly(
            "tune-1.5b-lora-1b",
            "tune-1.5b-lora-2-billion",
            "tune-7b-lora-1b",
            "tune-7b-lora-2-billion");
  }

  @Test
  void aCellIsFoundByItsIdAndItsValuesReplaceTheFilesOwn() {
    Report report = LAB.report("tune-7b-lora-2-billion");

    assertThat(report.heading().title()).isEqualTo("LoRA on 2 billion (7B)");
    assertThat(report.number("flops")).isEqualTo(4 * 7e9 * 2e9);
  }

  @Test
  void aNegativeValueKeepsItsSignInTheId() {
    Labs lab =
        Labs.catalog()
            .scenario(
                "q",
                "{kind: plan, months: 2, items: [{usd: 100}], matrix: {items.1.growth: [-5%, 5%]}}");

    assertThat(lab.report("q-minus-5").number("total_usd")).isCloseTo(100 + 95, within(1e-9));
    assertThat(lab.report("q-5").number("total_usd")).isCloseTo(100 + 105, within(1e-9));
  }

  /** The first release published such a page at this address. */
  @Test
  void wordsThatStartWithAMinusKeepTheirId() {
    Labs lab =
        Labs.catalog()
            .scenario("q", "{kind: plan, items: [{usd: 9}], matrix: {items.1.name: [-10% case]}}");

    assertThat(lab.report("q-10-case").number("total_usd")).isEqualTo(9);
  }
}
