package costlab.site.job;

import costlab.catalog.Model;
import costlab.formula.Quantity;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.ranking.Calculation;
import costlab.ranking.CostModel;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranker;
import costlab.ranking.TagRule;
import costlab.report.Cautions;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Market;
import costlab.scenario.Price;
import costlab.scenario.TokenOffers;
import costlab.scenario.Wording;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a job costs for one model, as its calculator will say.
 *
 * @param inputs for the calculator
 * @param figure rounded, in the lab's currency; unknown where nothing can do the job
 * @param whyNot empty where there is a figure
 * @param row the cells of the best offer, by the ids of a report's results
 * @param fewestGpus by name, how many of each GPU hold it; one that eight do not is absent
 * @param byTheToken says what the same job costs by API; empty where it has no such price
 */
public record JobCost(
    CommonJob job,
    Map<String, String> inputs,
    Figure figure,
    String whyNot,
    Map<String, Value> row,
    Map<String, Integer> fewestGpus,
    Text byTheToken) {
  private static final List<Integer> COUNTS = List.of(1, 2, 4, 8);

  /**
   * Every build prices every model, and needs only the best offer. So the scenario is read with a
   * report for one GPU, and its calculation is then ranked once over them all.
   *
   * @param lab a {@link costlab.scenario.Context#brief} one will do
   * @param gpus the names to try it on, the largest last
   */
  public static JobCost of(CommonJob job, Model model, Lab lab, List<String> gpus) {
    Map<String, String> inputs = job.inputs(model);
    Map<String, String> narrowed = new LinkedHashMap<>(inputs);
    gpus.stream()
        .reduce((smaller, larger) -> larger)
        .ifPresent(gpu -> narrowed.put(Market.GPUS.name(), gpu));
    Problems problems = new Problems();
    Optional<Report> report = lab.report(job.calculator().definition(narrowed), problems);
    Optional<Calculation> read = report.map(Report::calculation);
    if (read.isEmpty()) {
      return new JobCost(
          job, inputs, Figure.usd(Double.NaN), refusal(problems), Map.of(), Map.of(), Text.EMPTY);
    }
    Calculation calculation = read.get().narrowedTo(List.of(), "");
    Ranker ranker = new Ranker(calculation.model());
    Map<String, Value> row =
        ranker
            .headline(calculation)
            .map(best -> cells(best, calculation.model(), lab))
            .orElse(Map.of());
    return new JobCost(
        job,
        inputs,
        row.get("cost_usd") instanceof Figure cost ? cost.rounded() : Figure.usd(Double.NaN),
        row.isEmpty() ? "No offer can do it. The calculator says what comes nearest." : "",
        row,
        fewestGpus(ranker, calculation, job.calculator().countKey(), gpus),
        report.flatMap(JobCost::byTheToken).orElse(Text.EMPTY));
  }

  private static Optional<Text> byTheToken(Report report) {
    return TokenOffers.costIn(report)
        .filter(Figure::isKnown)
        .flatMap(
            cost ->
                TokenOffers.sellerIn(report)
                    .map(
                        seller ->
                            Text.of(
                                "The same tokens cost {} by API at {}, as priced on {}{}.",
                                cost.rounded().bare(),
                                seller,
                                TokenOffers.quotedIn(report, Option.OBSERVED_ON).orElseThrow(),
                                Cautions.doubtsIn(
                                    TokenOffers.quotedIn(report, Option.TAGS).orElseThrow()))));
  }

  public Value cell(String id) {
    return row.getOrDefault(id, Value.BLANK);
  }

  /** "8 × B200 at Lambda, as priced on 24 Nov 2026.", or why there is no figure. */
  public Text where() {
    return whyNot.isEmpty()
        ? Text.of(
            "{} × {} at {}, as priced on {}.",
            ((Figure) cell("gpu_count")).bare(),
            cell("gpu"),
            cell("provider"),
            cell("observed_on"))
        : Text.of("{}", whyNot);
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

  private static String refusal(Problems problems) {
    return problems
        .errors()
        .map(problem -> "It cannot be estimated: " + problem.message() + ".")
        .findFirst()
        .orElseThrow();
  }

  private static Map<String, Value> cells(Outcome best, CostModel model, Lab lab) {
    Wording wording = new Wording(lab.context(), model);
    Map<String, Value> cells = new HashMap<>();
    for (Output output : model.outputs()) {
      Value cell = wording.value(output.slot(), best);
      cells.put(
          output.id(),
          cell instanceof Figure figure
              ? new Figure(figure.value(), figure.unit().shownIn(lab.money()))
              : cell);
    }
    cells.put("tags", wording.tags(best));
    return cells;
  }

  /**
   * Fitting does not depend on the price, so one offer of each GPU is tried: its largest machine.
   */
  private static Map<String, Integer> fewestGpus(
      Ranker ranker, Calculation calculation, String countKey, List<String> gpus) {
    Map<String, Option> largest = new HashMap<>();
    for (Option option : calculation.options()) {
      if (gpus.contains(option.label(Option.GPU))) {
        largest.merge(
            option.label(Option.GPU),
            option,
            (one, other) -> size(other) > size(one) ? other : one);
      }
    }
    List<TagRule> tight =
        calculation.model().tags().stream().filter(tag -> tag.id().startsWith("tight")).toList();
    Quantity inUse =
        calculation.model().outputs().stream()
            .filter(output -> output.id().equals("gpu_count"))
            .map(output -> (Quantity) output.slot())
            .findFirst()
            .orElseThrow();
    Map<String, Integer> fewest = new HashMap<>();
    for (int count : COUNTS) {
      List<Option> left =
          gpus.stream()
              .filter(gpu -> !fewest.containsKey(gpu))
              .map(largest::get)
              .filter(Objects::nonNull)
              .toList();
      for (Outcome row : ranker.rank(calculation.with(countKey, count).among(left)).outcomes()) {
        // A service's count is that of one replica, and its load may need more than one.
        if (row.value(inUse) <= count
            && tight.stream().noneMatch(tag -> row.holds(tag.condition()))) {
          fewest.put(row.label(Option.GPU), count);
        }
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
