package costlab.scenario.training;

import static costlab.scenario.training.Training.SHEET;

import costlab.formula.Evaluation;
import costlab.formula.Input;
import costlab.formula.Quantity;
import costlab.formula.Units;
import costlab.ranking.Exclusion;
import costlab.ranking.Option;
import costlab.ranking.Output;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Plot;
import costlab.report.Text;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import costlab.sheet.FormulaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Shows how a job fills a GPU, and what would make it fit one that it does not. */
final class Fitting {
  /** Beyond this, "use more GPUs" is no advice. */
  private static final int MOST_GPUS = 512;

  /** So many that a shard takes no memory to speak of. */
  private static final int ENDLESS_GPUS = 1_000_000;

  private Fitting() {}

  static Optional<Chart> chart(Comparison comparison) {
    return comparison.featured().isPresent()
        ? comparison.featured().flatMap(row -> chart(row.evaluation(), row.option()))
        : comparison.nearestMiss().flatMap(miss -> chart(miss.evaluation(), miss.option()));
  }

  /** "It fits on 4, or with qlora."; empty where neither memory nor the step is the trouble. */
  static String wayOut(Exclusion miss) {
    Evaluation job = miss.evaluation();
    if (!miss.unmet().condition().equals(Training.FITS)) {
      return Wording.say(job, SHEET.phrases("a_larger_step")).plain();
    }
    List<String> ways = new ArrayList<>();
    spread(job, job.value(Training.GPUS_USED) + 1).ifPresent(ways::add);
    Input method = SHEET.input("method");
    for (String lighter : List.of("lora", "qlora")) {
      Evaluation adapted = job.with(method, method.valueOf(lighter));
      if (adapted.holds(Training.FITS)) {
        ways.add("fits with " + lighter + tight(adapted));
        break;
      }
    }
    if (ways.isEmpty()) {
      spread(job.with(SHEET.input("fused_loss"), 1), job.value(Training.GPUS_USED))
          .ifPresent(way -> ways.add(way + " with a fused loss"));
    }
    return ways.isEmpty() ? lastResort(job) : "It " + String.join(", or ", ways) + ".";
  }

  /** The search has already made the most of any of these keys that is not stated. */
  private static String lastResort(Evaluation job) {
    List<String> stated =
        Stream.of("micro_batch", "sharding", "activation_checkpointing")
            .filter(key -> !Double.isNaN(job.value(SHEET.input(key))))
            .toList();
    if (stated.isEmpty()
        && Training.on(job, ENDLESS_GPUS).value(SHEET.step("held_gb"))
            > job.value(Training.CAPACITY)) {
      return "No length of sequence would fit. It needs a larger GPU, or its layers split across several, which is not modelled.";
    }
    return "Try a shorter seq_len"
        + (stated.isEmpty() ? "." : ", or leave out " + String.join(" and ", stated) + ".");
  }

  /** "fits on 16", for the fewest GPUs that hold the job from this count up. */
  private static Optional<String> spread(Evaluation job, double least) {
    Evaluation spread = job.copy();
    for (int count = 1; count <= MOST_GPUS; count = count < 8 ? 2 * count : count + 8) {
      if (count >= least && Training.moveTo(spread, count).holds(Training.FITS)) {
        return Optional.of("fits on " + count + tight(spread));
      }
    }
    return Optional.empty();
  }

  private static String tight(Evaluation job) {
    return job.holds(SHEET.step("fits_with_margin")) ? "" : " (tightly)";
  }

  private static Optional<Chart> chart(Evaluation job, Option option) {
    if (Double.isNaN(job.value(Training.CAPACITY))
        || job.holds(SHEET.formula("peak_is_measured"))) {
      return Optional.empty();
    }
    List<Plot.Slab> parts = new ArrayList<>();
    for (Output column : FormulaSheet.named("training/memory").columns("memory_chart")) {
      Quantity part = (Quantity) column.slot();
      parts.add(new Plot.Slab(part.heading(), job.value(part)));
    }
    parts.removeIf(part -> part.value() == 0);
    String gpu = option.label(Option.GPU);
    Text intro =
        Text.of(
            "On {} the job needs {} on each, or {} with the safety margin. The {} has {}.",
            Figure.of(Training.GPUS_USED, job),
            Figure.of(Training.MEMORY, job),
            Figure.of(Training.MEMORY_WITH_MARGIN, job),
            gpu,
            Figure.of(Training.CAPACITY, job));
    return Optional.of(
        new Chart(
            "memory",
            "Memory on each GPU",
            intro,
            new Plot.Stack(
                Plot.Axis.linear("Memory", Units.GB),
                parts,
                new Plot.Slab(gpu, job.value(Training.CAPACITY)))));
  }
}
