package costlab.site.job;

import costlab.catalog.Model;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import costlab.lab.Lab;
import costlab.ranking.Calculation;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Ranker;
import costlab.report.Answer;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Price;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * What a job costs for one model, as its calculator will say. It keeps little of the report.
 *
 * @param inputs for the calculator
 * @param fewestGpus by name, how many of each GPU hold it; one that eight do not is absent
 */
public record JobCost(
    CommonJob job,
    Map<String, String> inputs,
    Answer answer,
    Map<String, Value> results,
    Map<String, Integer> fewestGpus) {
  private static final List<Integer> COUNTS = List.of(1, 2, 4, 8);

  /**
   * @param lab a {@link costlab.scenario.Context#brief} one will do
   * @param gpus the names to try it on
   */
  public static JobCost of(CommonJob job, Model model, Lab lab, List<String> gpus) {
    Map<String, String> inputs = job.inputs(model);
    Problems problems = new Problems();
    return lab.report(job.calculator().definition(inputs), problems)
        .map(
            report ->
                new JobCost(
                    job,
                    inputs,
                    report.answer(),
                    report.results(),
                    fewestGpus(
                        Objects.requireNonNull(report.calculation()),
                        job.calculator().countKey(),
                        gpus)))
        .orElseGet(() -> new JobCost(job, inputs, refusal(problems), Map.of(), Map.of()));
  }

  /** Its calculator, from the site's root. */
  public String link() {
    return link(Map.of());
  }

  public String link(Map<String, String> more) {
    Map<String, String> all = new LinkedHashMap<>(inputs);
    all.putAll(new TreeMap<>(more));
    return job.calculator().link(all);
  }

  private static Answer refusal(Problems problems) {
    String why =
        problems.all().stream()
            .filter(problem -> problem.severity() == Severity.ERROR)
            .map(Problem::message)
            .findFirst()
            .orElseThrow();
    return new Answer(
        Figure.usd(Double.NaN), "", Text.of("It cannot be estimated: {}.", why), List.of(), null);
  }

  /**
   * Fitting does not depend on the price, so one offer of each GPU is tried: its largest machine.
   */
  private static Map<String, Integer> fewestGpus(
      Calculation calculation, String countKey, List<String> gpus) {
    Map<String, Option> largest = new HashMap<>();
    for (Option option : calculation.options()) {
      if (gpus.contains(option.label(Option.GPU))) {
        largest.merge(
            option.label(Option.GPU),
            option,
            (one, other) -> size(other) > size(one) ? other : one);
      }
    }
    Ranker ranker = new Ranker(calculation.model());
    Map<String, Integer> fewest = new HashMap<>();
    for (int count : COUNTS) {
      List<Option> left =
          gpus.stream()
              .filter(gpu -> !fewest.containsKey(gpu))
              .map(largest::get)
              .filter(Objects::nonNull)
              .toList();
      for (Outcome row : ranker.rank(calculation.with(countKey, count).among(left)).outcomes()) {
        fewest.put(row.label(Option.GPU), count);
      }
    }
    return fewest;
  }

  private static double size(Option option) {
    return option.facts().stream()
        .map(facts -> facts.values().get(Price.LISTED_GPUS.name()))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(0.0);
  }
}
