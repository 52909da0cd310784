package costlab.review;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.engine.Definition;
import costlab.report.Text;
import costlab.review.Aspect.Piece;
import costlab.review.Snapshot.Winner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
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
    PriceCauses prices = new PriceCauses(differences, winners);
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
              prices::changed,
              "prices");
      case TOKEN_PRICES -> Stream.empty(); // They move no rent.
      case PACKAGES -> whole(aspect, () -> Text.of("flat-rate packages"));
      case DATE -> Stream.of(new Swap(aspect.whole(), prices::ageing));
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
}
