package costlab.review;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.catalog.Offer;
import costlab.engine.Definition;
import costlab.lab.Lab;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.report.Value;
import costlab.review.Aspect.Piece;
import costlab.review.Snapshot.Winner;
import costlab.scenario.Price;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The swaps of shared pieces that lead one scenario from before to after, each with its words. */
final class Swaps {
  /**
   * One step of the way.
   *
   * @param words names the cause, given the last estimate before the swap
   */
  record Swap(Piece piece, Function<Snapshot, Text> words) {
    Swap(Piece piece, Supplier<Text> words) {
      this(piece, unused -> words.get());
    }
  }

  private final Differences differences;
  private final Definition definition;
  private final List<Winner> winners;
  private final List<String> related;

  Swaps(Differences differences, Definition definition, Snapshot before, Snapshot after) {
    this.differences = differences;
    this.definition = definition;
    this.winners = Stream.of(before, after).flatMap(each -> each.quoted().stream()).toList();
    this.related =
        Stream.concat(before.related().stream(), after.related().stream()).distinct().toList();
  }

  List<Swap> inOrder() {
    return differences.reaching(related).stream().flatMap(this::of).toList();
  }

  private Stream<Swap> of(Aspect aspect) {
    Catalog catalog = differences.after().lab().catalog();
    return switch (aspect) {
      case DATA_FILES -> whole(aspect, this::dataFiles);
      case USED_SCENARIOS -> whole(aspect, this::usedScenarios);
      case CALIBRATION -> whole(aspect, () -> Text.of("the calibration"));
      case MACHINES -> whole(aspect, () -> Text.of("links and networks"));
      case ALIASES -> whole(aspect, () -> Text.of("aliases, families and regions"));
      case MODELS ->
          rows(
              differences.models(),
              KeyChange.scalars(definition.keys())
                  .flatMap(text -> catalog.model(text).stream())
                  .map(Model::name),
              name -> Text.of("{} {}", name, differences.models().difference(name)),
              "models' specs");
      case GPUS ->
          rows(
              differences.gpus(),
              winners.stream()
                  .flatMap(winner -> catalog.variants(winner.gpu()).stream())
                  .map(Gpu::name),
              name -> Text.of("{} {}", name, differences.gpus().difference(name)),
              "GPUs' specs");
      case TERMS ->
          rows(
              differences.providers(),
              winners.stream().map(winner -> winner.vendor().name()),
              name ->
                  Text.of(
                      "{} {}", differences.vendor(name), differences.providers().difference(name)),
              "providers' terms");
      case POLICY ->
          differences.policy().entrySet().stream()
              .map(
                  setting ->
                      new Swap(
                          aspect.piece(setting.getKey()),
                          () -> Text.of("the lab's {}", setting.getValue())));
      case PRICES ->
          rows(
              differences.offers(),
              winners.stream()
                  .map(winner -> Differences.priceName(winner.vendor().name(), winner.gpu())),
              this::price,
              "prices");
      case TOKEN_PRICES -> Stream.empty(); // They move no rent.
      case PACKAGES -> whole(aspect, () -> Text.of("flat-rate packages"));
      case DATE -> Stream.of(new Swap(aspect.whole(), this::ageing));
    };
  }

  private static Stream<Swap> whole(Aspect aspect, Supplier<Text> words) {
    return Stream.of(new Swap(aspect.whole(), words));
  }

  /** The likely rows one at a time, and then the rest: singly too, unless there are many. */
  private static Stream<Swap> rows(
      RowGroups<?> table, Stream<String> likely, Function<String, Text> words, String all) {
    Set<String> named =
        likely
            .filter(table.changed()::contains)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    boolean many = table.changed().size() - named.size() > Phrases.FEW;
    if (!many) {
      named.addAll(table.changed());
    }
    List<Swap> swaps = new ArrayList<>();
    for (String name : named) {
      boolean last = !many && swaps.size() == named.size() - 1;
      swaps.add(new Swap(table.aspect().piece(last ? "" : name), () -> words.apply(name)));
    }
    if (many) {
      swaps.add(
          new Swap(
              table.aspect().whole(),
              () -> Text.of("{}{}", named.isEmpty() ? "changes to " : "other ", all)));
    }
    return swaps.stream();
  }

  private Text dataFiles() {
    Set<String> read = differences.after().filesNamedBy(definition.keys());
    List<String> named = differences.dataFiles().stream().filter(read::contains).toList();
    // One file may name another, as a trainer's config names DeepSpeed's.
    return named.isEmpty()
        ? Text.of("changes to the files that it reads")
        : Text.of("changes to {}", Phrases.fewNames(named));
  }

  private Text usedScenarios() {
    List<String> changed =
        related.stream()
            .filter(
                id ->
                    KeyChange.differs(
                        differences.before(), differences.after(), id, KeyChange::canMoveCost))
            .toList();
    return changed.isEmpty()
        ? Text.of("changes to the scenarios that it uses")
        : Text.of("changes to {}, which it uses", Phrases.fewNames(changed));
  }

  /**
   * Of several offers that changed, names the one most like a winner's. Where sizes are as like as
   * each other and moved differently, it names each.
   */
  private Text price(String name) {
    List<PriceChange> changes = differences.prices(name);
    PriceChange nearest = Collections.max(changes, Comparator.comparingInt(this::likeness));
    List<PriceChange> sizes =
        changes.stream()
            .filter(change -> change.equals(nearest) || change.factor() != 1)
            .filter(change -> change.offer().pricing() == nearest.offer().pricing())
            .toList();
    List<PriceChange> alike =
        sizes.stream().filter(change -> likeness(change) == likeness(nearest)).toList();
    if (alike.stream()
        .anyMatch(change -> Math.abs(change.factor() / nearest.factor() - 1) > 0.01)) {
      return Phrases.few(
          alike.stream()
              .map(
                  change ->
                      Text.of(
                          "{} (machines of {})",
                          words(change),
                          Figure.number(change.offer().gpuCount())))
              .toList());
    }
    return sizes.size() == 1
        ? words(nearest)
        : Text.of("{} (and {})", words(nearest), Phrases.count(sizes.size() - 1, "other size"));
  }

  private Text words(PriceChange change) {
    return change.words(
        differences.vendor(change.offer().provider()), differences.after().lab().money());
  }

  private int likeness(PriceChange change) {
    Offer offer = change.offer();
    boolean pricing =
        winners.stream().anyMatch(winner -> winner.pricing().equals(offer.pricing().id()));
    boolean instance =
        winners.stream().anyMatch(winner -> winner.instance().equals(offer.instance()));
    // Sizes often have no name, and are then told apart by what the two winners paid.
    long paid =
        Stream.of(change.before(), change.after())
            .filter(side -> side != null && winners.stream().anyMatch(winner -> winner.paid(side)))
            .count();
    return (pricing ? 12 : 0) + (change.factor() != 1 ? 6 : 0) + (instance ? 3 : 0) + (int) paid;
  }

  private Text ageing(Snapshot last) {
    Lab lab = differences.after().lab();
    LocalDate earlier = differences.before().lab().asOf();
    if (!lab.asOf().isAfter(earlier)) {
      return dateMoved("became fresh");
    }
    Winner winner = last.winner();
    return lab.catalog().offers().stream()
        .filter(offer -> winner != null && winner.is(offer))
        .filter(offer -> offer.observedOn().equals(last.answer().pricedOn()))
        .flatMap(offer -> expiry(offer, earlier, lab).stream())
        .findFirst()
        .orElseGet(() -> dateMoved("aged out or lapsed"));
  }

  /** Empty unless the offer's time ran out between the two dates. */
  private Optional<Text> expiry(Offer offer, LocalDate earlier, Lab lab) {
    Text price =
        Text.of(
            "the {} price of {}",
            Snapshot.nameOf(
                differences.vendor(offer.provider()), offer.gpu(), offer.pricing().id()),
            new Value.Day(offer.observedOn()));
    LocalDate lastDay = offer.validUntil();
    if (lastDay != null && lastDay.isBefore(lab.asOf()) && !lastDay.isBefore(earlier)) {
      return Optional.of(Text.of("{} lapsed after {}", price, new Value.Day(lastDay)));
    }
    int oldest = lab.settings().maxPriceAgeDays();
    return Price.isOld(offer, lab.asOf(), oldest) && !Price.isOld(offer, earlier, oldest)
        ? Optional.of(Text.of("{} aged out (over {} old)", price, Phrases.count(oldest, "day")))
        : Optional.empty();
  }

  private Text dateMoved(String effect) {
    return Text.of(
        "prices {} as the lab's date moved from {} to {}",
        effect,
        new Value.Day(differences.before().lab().asOf()),
        new Value.Day(differences.after().lab().asOf()));
  }
}
