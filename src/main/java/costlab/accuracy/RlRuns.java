package costlab.accuracy;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Facts;
import costlab.scenario.Calibration;
import costlab.scenario.Price;
import costlab.scenario.training.Training;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A row of GRPO runs as a scenario of one step, with the choices that a ranking would make. */
final class RlRuns {
  static final String STEP = "step_s";

  /** Sources seldom give it, and their prompts are short problems in mathematics. */
  private static final double PROMPT_TOKENS = 128;

  private RlRuns() {}

  static RunReader.RunSetup stepped(
      RunRow cells, Facts shape, Facts specs, Calibration calibration) {
    RunSettings settings = new RunSettings(cells);
    double answers = cells.number("sequences_per_step");
    double prompt = cells.number("mean_prompt_tokens", PROMPT_TOKENS);
    double response = cells.number("mean_response_tokens");
    Map<String, Double> defaults = new HashMap<>(TrainingRuns.DEFAULTS.values());
    defaults.remove("tokens");
    Facts.Builder facts =
        Facts.builder()
            .putAll(Training.constants(calibration))
            .putAll(new Facts(defaults))
            .put(SHEET.input("objective"), "grpo")
            .put(SHEET.input("method"), settings.method())
            .put(SHEET.input("precision"), settings.precision())
            .put(Training.GPUS_USED, cells.number("gpu_count", 1))
            .put(Price.LISTED_GPUS, TrainingRuns.MACHINE_GPUS)
            .put(SHEET.input("examples"), answers)
            .put(SHEET.input("samples_per_prompt"), 1)
            .put(SHEET.input("tokens_per_example"), prompt)
            .put(SHEET.input("response_tokens"), response)
            .put(SHEET.input("global_batch_tokens"), answers * (prompt + response));
    Evaluation job = Training.chosen(shape, specs, facts.build());
    for (String name :
        List.of("several_machines", "sharding_used", "checkpointing_used", "micro_batch_used")) {
      facts.put(SHEET.input(name), job.value(SHEET.input(name)));
    }
    String refusal = settings.refusal();
    if (!List.of("", "grpo", "dapo").contains(cells.lowerCase("objective"))) {
      refusal = "it is not a GRPO run";
    } else if (Double.isNaN(answers * response)) {
      refusal = "it lacks sequences_per_step or mean_response_tokens";
    }
    return new RunReader.RunSetup(settings.method(), cells.number(STEP), facts.build(), refusal);
  }
}
