package costlab.accuracy;

import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Generation;
import costlab.scenario.Uncertainty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** What one measure's scores come to, in figures and in words. */
record Findings(Measure measure, List<Score> scores) {
  static final Text HELD_OUT =
      Text.of(
          "Each run is estimated with constants fitted without any run from its own organisation.");
  static final Text OPTIMISTIC =
      Text.of(
          "These figures are optimistic: the formulas were chosen, from many tried, by how they scored on"
              + " the runs that come with costlab. Expect larger errors on other software and new hardware.");

  static final Text NOT_FITTED =
      Text.of(
          "No constant is fitted to GRPO steps. Most were tuned by one vendor and split the model in ways that the estimate does not. DPO has no measured runs behind it.");

  /** The runs of the kind that the constants are fitted to. */
  Errors fitted() {
    return new Errors(scores).where(Run::isFitted);
  }

  Errors unfitted() {
    return new Errors(scores).where(run -> !run.isFitted());
  }

  Errors adapters() {
    return fitted().where(run -> run.group().contains("lora"));
  }

  private Errors withExperts(boolean experts) {
    return fitted().where(run -> run.traits().experts() == experts);
  }

  private Errors standing(Run.Standing standing) {
    return new Errors(scores).where(run -> run.standing() == standing);
  }

  /** Each group of runs that has a line of its own, by name. */
  Map<String, Errors> groups() {
    Map<String, Errors> groups = new LinkedHashMap<>();
    groups.put(measure.title, fitted());
    if (measure == Measure.TRAINING) {
      groups.put(measure.title + ", LoRA and QLoRA only", adapters());
    }
    if (measure == Measure.SERVING) {
      groups.put(measure.title + ", dense models only", withExperts(false));
      groups.put(measure.title + ", experts only", withExperts(true));
      groups.put(measure.title + ", older software", standing(Run.Standing.OLD_SOFTWARE));
      groups.put(measure.title + ", other makers' chips", standing(Run.Standing.OTHER_CHIP));
    }
    groups.values().removeIf(errors -> errors.count() == 0);
    return groups;
  }

  void addResults(Report.Builder report, String prefix) {
    Errors errors = fitted();
    report
        .result(prefix + "runs", Figure.number(errors.count()))
        .result(prefix + "median_error", Figure.share(errors.median()))
        .result(prefix + "p90_error", Figure.share(errors.ninetieth()));
    report.result(
        prefix + "median_error_over_organisations",
        Figure.share(errors.overOrganisations(Errors::median)));
    if (measure == Measure.SERVING) {
      for (boolean experts : List.of(false, true)) {
        String kind = prefix + Generation.kind(experts);
        report
            .result(kind + "_median_error", Figure.share(withExperts(experts).median()))
            .result(kind + "_p90_error", Figure.share(withExperts(experts).ninetieth()));
      }
    }
    if (measure == Measure.MEMORY) {
      report.result(prefix + "shortfall", Figure.share(errors.shortfall()));
    } else {
      report
          .result(prefix + "in_range", Figure.share(errors.inRange()))
          .result(
              prefix + "in_range_over_organisations",
              Figure.share(errors.overOrganisations(Errors::inRange)));
    }
  }

  void addPilots(Report.Builder report, String prefix) {
    if (measure == Measure.TRAINING) {
      PilotPairs.of(scores).addTo(report, prefix);
    }
  }

  Text sentence() {
    Errors errors = fitted();
    Errors others = unfitted();
    if (errors.count() + others.count() == 0) {
      return Text.of(
          "No run has both an estimate and a measurement of {}.",
          measure.title.toLowerCase(Locale.ROOT));
    }
    Text main =
        Text.of(
                "{}: over {}{}, the median error in {} is {}, and nine in ten are within {}.",
                measure.title,
                count(errors),
                measure == Measure.SERVING ? " of current software on NVIDIA's and AMD's GPUs" : "",
                measure.errorIn,
                Figure.share(errors.median()),
                Figure.share(errors.ninetieth()))
            .then(
                measure == Measure.MEMORY
                    ? Text.of(
                        "{} needed over 10% more than the estimate with its safety margin.",
                        Figure.share(errors.shortfall()))
                    : Text.of("{} fell inside their 80% range.", Figure.share(errors.inRange())))
            .then(averaged(errors))
            .then(byKindOfModel());
    Text rest =
        Text.of(
            "Over {} of older software or on other makers' chips, which the constants are not fitted to, the median error is {}, and nine in ten are within {}.",
            count(others),
            Figure.share(others.median()),
            Figure.share(others.ninetieth()));
    return (errors.count() == 0 ? Text.EMPTY : main).then(others.count() == 0 ? Text.EMPTY : rest);
  }

  /** For each organisation, the repositories or sites that its runs were published in. */
  List<Source> sources() {
    List<Source> sources = new ArrayList<>();
    new Errors(scores)
        .by(Run::organisation)
        .forEach(
            (organisation, errors) -> {
              Map<String, Value> places = new TreeMap<>();
              errors.scores().stream()
                  .map(score -> score.run().source())
                  .distinct()
                  .filter(source -> !source.isEmpty())
                  .map(ScoreTables::link)
                  .forEach(place -> places.putIfAbsent(place.plain(), place));
              sources.add(
                  new Source(
                      measure.title + ", runs by " + organisation,
                      places.isEmpty()
                          ? Text.of("No source is given.")
                          : Text.list(List.copyOf(places.values()))));
            });
    return sources;
  }

  private Text byKindOfModel() {
    Errors dense = withExperts(false);
    Errors experts = withExperts(true);
    return measure != Measure.SERVING || dense.count() == 0 || experts.count() == 0
        ? Text.EMPTY
        : Text.of(
            "The median is {} for dense models and {} for mixtures of experts.",
            Figure.share(dense.median()),
            Figure.share(experts.median()));
  }

  private Text averaged(Errors errors) {
    int organisations = errors.by(Run::organisation).size();
    if (organisations < 2) {
      return Text.EMPTY;
    }
    Text median =
        Text.of(
            "Averaged over the {} organisations, as a new one should expect, the median error is {}",
            Figure.number(organisations),
            Figure.share(errors.overOrganisations(Errors::median)));
    return measure == Measure.MEMORY
        ? Text.of("{}.", median)
        : Text.of(
            "{} and the range holds {}.",
            median,
            Figure.share(errors.overOrganisations(Errors::inRange)));
  }

  private static Figure count(Errors errors) {
    return new Figure(errors.count(), Uncertainty.RUNS.unit());
  }
}
