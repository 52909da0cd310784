package costlab.scenario;

import costlab.formula.Quantity;
import costlab.ranking.CostModel;
import costlab.ranking.Mention;
import costlab.ranking.Option;
import costlab.ranking.Outcome;
import costlab.ranking.Output;
import costlab.ranking.Ranking;
import costlab.report.Answer;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words a comparison's answer: its figure, its sentence, and the caveats in their order. */
final class AnswerWriter {
  private static final String NO_OFFER =
      "No offer matches the scenario's GPUs, pricing, providers and regions together, so its cost is unknown. Widen one of them.";

  private final Comparison comparison;
  private final CostModel model;
  private final Ranking ranking;
  private final Wording wording;

  AnswerWriter(Comparison comparison) {
    this.comparison = comparison;
    this.model = comparison.calculation().model();
    this.ranking = comparison.ranking();
    this.wording = comparison.wording();
  }

  Answer answer(String caption, Optional<TypicalCost> typical) {
    Optional<Outcome> found = ranking.headline();
    if (found.isEmpty()) {
      return new Answer(
          new Figure(Double.NaN, model.objective().unit()),
          objectiveId(),
          caption,
          "",
          Text.of(
              "{}",
              ranking.exclusions().isEmpty() && model.worksheet().has(Price.LISTED)
                  ? NO_OFFER
                  : model.noAnswer()),
          false,
          List.of(),
          null);
    }
    Outcome headline = found.get();
    List<Text> lines = new ArrayList<>();
    model.answer().stream()
        .filter(sentence -> headline.holds(sentence.condition()))
        .forEach(sentence -> lines.add(wording.say(sentence, headline)));
    List<OlderPrice> older = OlderPrice.among(ranking.outcomes(), model);
    lines.addAll(1, older.stream().map(price -> price.caveat(wording)).toList());
    OwnPrice.doubt(comparison.scenario(), headline).ifPresent(doubt -> lines.add(1, doubt));
    UnconfirmedPrice.caveat(comparison).ifPresent(doubt -> lines.add(1, doubt));
    if (comparison.scenario().values().isStated(Market.REGIONS)
        && !headline.label(Option.REGION).isEmpty()) {
      lines.add(Text.of("The price is for the region {}.", headline.label(Option.REGION)));
    }
    OwnPrice.sentence(comparison).ifPresent(lines::add);
    typical.flatMap(TypicalCost::sentence).ifPresent(lines::add);
    Value.Tags tags = wording.tags(headline);
    if (!tags.tags().isEmpty()) {
      lines.add(Text.of("Note: {}.", tags));
    }
    if (!headline.label(Price.CONDITIONS).isEmpty()) {
      lines.add(Text.of("{}", headline.label(Price.CONDITIONS)).decisive());
    }
    Outcome first = ranking.rows().get(0).outcome();
    if (ranking.rows().stream().anyMatch(row -> row.headline() && row.rank() > 1)
        && older.stream().map(OlderPrice::row).noneMatch(first::equals)) {
      lines.add(passedOver(first, headline));
    }
    for (Mention mention : model.mentions()) {
      if (headline.holds(mention.headline())) {
        ranking
            .best(row -> row.holds(mention.other()))
            .filter(other -> other.holds(mention.sentence().condition()))
            .ifPresent(
                other ->
                    lines.add(
                        wording.say(mention.sentence(), other).then(comparison.warning(other))));
      }
    }
    // A price that the scenario was given has no date, and so no age to warn of.
    String date = OwnPrice.isOf(headline.option()) ? "" : headline.label(Option.OBSERVED_ON);
    return new Answer(
        Figure.of(model.objective(), headline.evaluation()),
        objectiveId(),
        caption,
        verdict(headline),
        lines.get(0),
        model.saysNotAQuote(),
        List.copyOf(lines.subList(1, lines.size())),
        date.isEmpty() ? null : LocalDate.parse(date));
  }

  /** Under the headline's own name, it would read as if the answer were ruled out. */
  private Text passedOver(Outcome first, Outcome headline) {
    return wording.name(first).equals(wording.name(headline))
        ? wording.say(
            first,
            "Another offer or size there ranks higher, at {}, but is ruled out: {}.",
            model.objective(),
            Option.WARNINGS)
        : wording.say(model.passedOver(), first);
  }

  private String verdict(Outcome headline) {
    return model.verdicts().stream()
        .filter(verdict -> headline.holds(verdict.condition()))
        .map(verdict -> verdict.print(headline.evaluation()))
        .findFirst()
        .orElse("");
  }

  private String objectiveId() {
    for (Output output : model.outputs()) {
      if (output.slot() instanceof Quantity quantity
          && quantity.name().equals(model.objective().name())) {
        return output.id();
      }
    }
    return "";
  }
}
