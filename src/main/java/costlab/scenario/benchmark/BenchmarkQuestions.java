package costlab.scenario.benchmark;

import static costlab.scenario.benchmark.BenchmarkKeys.SHEET;

import costlab.formula.Evaluation;
import costlab.ranking.Outcome;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.scenario.Comparison;
import costlab.scenario.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What readers ask of a benchmark, answered from its ranking. */
record BenchmarkQuestions(
    Benchmark benchmark, BenchmarkModel model, Comparison comparison, List<Outcome> best) {
  void addTo(Report.Builder report) {
    comparison.headline().ifPresent(headline -> compare(headline, report));
    report
        .question("Who measured these?", whoMeasured())
        .note(
            Text.of(
                "A result holds for the model, batch size, precision and software that were"
                    + " measured. The same speed is assumed at every provider, though hosts,"
                    + " power limits and disks differ."))
        .note(
            Text.of(
                "The GPUs are taken to be busy for all the time that is paid for. Idle time, setup,"
                    + " interruptions on spot, storage, egress and tax are left out."));
  }

  private void compare(Outcome headline, Report.Builder report) {
    for (Outcome next : best) {
      if (!next.equals(headline) && next.penalty() <= headline.penalty()) {
        report.question("How clear is the lead?", lead(headline, next));
        report.question("Is the fastest also the best value?", fastest(headline));
        return;
      }
    }
  }

  private Text lead(Outcome headline, Outcome next) {
    Wording wording = comparison.wording();
    Evaluation against =
        next.evaluation().with(SHEET.input("headline_value"), headline.objective());
    Text second =
        Text.of("Next is {}, with {}.", wording.name(next), wording.value(model.value, next));
    if (against.holds(model.sheet.formula("is_level"))) {
      return second.then(Text.of("The two are level."));
    }
    Figure lead = Figure.of(model.sheet.step("lead"), against);
    return second
        .then(
            Text.of(
                "The two would be level if {} cost {} more by the hour.",
                wording.name(headline),
                lead))
        .then(Wording.say(against, model.sheet.phrases("may_win")));
  }

  private Text fastest(Outcome headline) {
    Wording wording = comparison.wording();
    Outcome fastest =
        Collections.max(best, Comparator.comparingDouble(row -> timesAsFast(row, headline)));
    double times = timesAsFast(fastest, headline);
    if (times == 1) {
      return Text.of("Yes: no result is faster than {}.", wording.name(headline));
    }
    return Text.of(
        "No. {} is {} times as fast as {}, and comes to {} against {}.",
        wording.name(fastest),
        Figure.number(times),
        wording.name(headline),
        wording.value(model.value, fastest),
        wording.value(model.value, headline));
  }

  private double timesAsFast(Outcome row, Outcome headline) {
    return row.evaluation()
        .with(SHEET.input("headline_figure"), headline.value(model.sheet.step("ranked_figure")))
        .value(model.sheet.step("times_as_fast"));
  }

  private Text whoMeasured() {
    Map<List<String>, List<Value>> byCredit = new LinkedHashMap<>();
    for (Result result : benchmark.results()) {
      byCredit
          .computeIfAbsent(List.of(result.measuredBy(), result.source()), any -> new ArrayList<>())
          .add(new Value.Words(result.name()));
    }
    Text answer = Text.EMPTY;
    for (Map.Entry<List<String>, List<Value>> group : byCredit.entrySet()) {
      Value names = byCredit.size() == 1 ? Text.of("All results") : Text.list(group.getValue());
      String who = group.getKey().get(0);
      String source = group.getKey().get(1);
      answer =
          answer.then(
              who.isEmpty()
                  ? source.isEmpty()
                      ? Text.of("{}: unverified; the scenario does not say who measured.", names)
                      : Text.of(
                          "{}: third-party and unverified. Source: {}.",
                          names,
                          Value.Link.toSource(source))
                  : Text.of("{}: measured by {}.", names, who));
    }
    return answer;
  }
}
