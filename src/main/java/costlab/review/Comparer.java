package costlab.review;

import costlab.catalog.Catalog;
import costlab.catalog.ExchangeRates;
import costlab.engine.Definition;
import costlab.engine.MeasuredJob;
import costlab.export.Origin;
import costlab.files.Folder;
import costlab.formula.Money;
import costlab.input.InvalidInputException;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.lab.MovedDate;
import costlab.lab.Settings;
import costlab.report.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Diff}: works each scenario out on both sides, on every core. */
final class Comparer {
  private static final Set<String> SHARED_FIGURES =
      Set.of(Catalog.GPUS, Catalog.MODELS, ExchangeRates.FILE);

  private final Base base;
  private final Problems problems = new Problems();
  private final Problems baseProblems = new Problems();
  private final Side after;
  private final Optional<Side> before;
  private final List<FileChange> files;
  private final Optional<Differences> differences;
  private final Optional<Attribution> attribution;
  private final Map<String, Text> labels = new ConcurrentSkipListMap<>();

  Comparer(Base base, Folder working) {
    this.base = base;
    CompletableFuture<Optional<Side>> opening =
        CompletableFuture.supplyAsync(() -> open(base.folder(), baseProblems));
    this.after = Side.open(working, problems);
    this.before = opening.join();
    Stream<Side> sides = Stream.concat(before.stream(), Stream.of(after));
    // Through each lab's view of its folder, which hides private quotes.
    Folder earlier = before.map(side -> side.lab().folder()).orElse(base.folder());
    this.files =
        FileChange.between(earlier, after.lab().folder(), sides.flatMap(Side::filesElsewhere));
    this.differences = before.map(side -> Differences.between(side, after, files));
    this.attribution = differences.map(Attribution::new);
  }

  Diff diff(@Nullable String baseUrl) {
    Settings settings =
        (baseUrl == null ? after.lab() : after.lab().publishedAt(baseUrl, problems)).settings();
    Set<String> ids = new TreeSet<>(after.definitions().keySet());
    before.ifPresent(side -> ids.addAll(side.definitions().keySet()));
    Set<String> unreadable =
        baseProblems.errors().map(error -> error.location().file()).collect(Collectors.toSet());
    List<ScenarioChange> scenarios =
        withRenames(
            List.copyOf(ids).parallelStream()
                .flatMap(id -> compare(id, unreadable).stream())
                .toList());
    problems.throwIfErrors();
    return new Diff(
        base.name(),
        base.folder().exists(Settings.FILE),
        baseProblems.errors().toList(),
        after.lab().asOf(),
        after.lab().money(),
        before.map(side -> sharedMoves(side.lab(), after.lab())).orElse(List.of()),
        new Origin(settings.baseUrl(), settings.publisher()),
        Stream.concat(Disclosures.between(before, after, files).stream(), labels.values().stream())
            .toList(),
        newWarnings(),
        differences.map(SuspectPrice::among).orElse(List.of()),
        scenarios,
        files);
  }

  /** Of the figures that every scenario rests on. */
  private List<Text> newWarnings() {
    List<Problem> before = baseProblems.all();
    List<Problem> now = problems.all();
    // Rows move, so a warning on another line is new only where there are more of its words.
    return now.stream()
        .filter(problem -> isShared(problem.location().file()))
        .filter(
            problem -> !before.contains(problem) && alike(problem, now) > alike(problem, before))
        .map(problem -> Text.of("{}: {}", problem.location().toString(), problem.message()))
        .toList();
  }

  private static boolean isShared(String file) {
    return SHARED_FIGURES.contains(file) || file.startsWith(Catalog.PRICES + "/");
  }

  private static long alike(Problem problem, List<Problem> among) {
    return among.stream().filter(each -> each.message().equals(problem.message())).count();
  }

  /** A scenario that is added under the title of the one that is removed has only been renamed. */
  private List<ScenarioChange> withRenames(List<ScenarioChange> scenarios) {
    Map<String, List<ScenarioChange>> removed =
        scenarios.stream()
            .filter(each -> each.status() == ChangeStatus.REMOVED)
            .collect(Collectors.groupingBy(ScenarioChange::title));
    return scenarios.parallelStream()
        .map(
            each -> {
              List<ScenarioChange> namesakes = removed.getOrDefault(each.title(), List.of());
              return each.status() == ChangeStatus.ADDED && namesakes.size() == 1
                  ? renamed(namesakes.get(0), each)
                  : each;
            })
        .toList();
  }

  private ScenarioChange renamed(ScenarioChange removed, ScenarioChange added) {
    Side earlierSide = before.orElseThrow();
    Optional<Snapshot> earlier = earlierSide.definition(removed.id()).flatMap(this::earlier);
    if (earlier.isEmpty()) {
      return added;
    }
    Snapshot later = after.definition(added.id()).flatMap(this::later).orElseThrow();
    List<KeyChange> keys = KeyChange.between(earlierSide, removed.id(), after, added.id());
    return added.replacing(
        removed, edit(removed.id(), earlier.get(), later, keys, List.of()), after.lab().money());
  }

  private static Optional<Side> open(Folder folder, Problems problems) {
    try {
      return folder.exists(Settings.FILE)
          ? Optional.of(Side.open(folder, problems))
          : Optional.empty();
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
      return Optional.empty();
    }
  }

  /** Empty where the working lab has errors in this scenario. */
  private Optional<ScenarioChange> compare(String id, Set<String> unreadable) {
    Optional<Definition> is = after.definition(id);
    Optional<Definition> was = before.flatMap(side -> side.definition(id));
    if (is.isEmpty()) {
      return Optional.of(ScenarioChange.removed(id, was.flatMap(this::earlier)));
    }
    return later(is.get())
        .map(
            later -> {
              if (was.isPresent()) {
                return change(was.get(), later);
              }
              return unreadable.contains(is.get().file())
                  ? ScenarioChange.mended(later)
                  : ScenarioChange.added(later);
            });
  }

  private ScenarioChange change(Definition was, Snapshot later) {
    List<KeyChange> keys = KeyChange.between(before.orElseThrow(), after, was.id());
    boolean untouched =
        keys.isEmpty() && differences.orElseThrow().reaching(later.related()).isEmpty();
    Snapshot earlier = untouched ? later : earlier(was).orElse(null);
    if (earlier == null) {
      return ScenarioChange.mended(later);
    }
    List<Cause> causes = attribution.orElseThrow().causes(was.id(), keys, earlier, later);
    return edit(was.id(), earlier, later, keys, causes);
  }

  private ScenarioChange edit(
      String oldId, Snapshot earlier, Snapshot later, List<KeyChange> keys, List<Cause> causes) {
    String id = later.heading().id();
    Side earlierSide = before.orElseThrow();
    Disclosures.label(earlier, later).ifPresent(label -> labels.put(id, label));
    Text tokens = later.tokens().since(earlier.tokens(), after.lab().money());
    Text outdating =
        MeasuredJob.outdating(
            earlierSide.definition(oldId).orElseThrow().keys(),
            after.definition(id).orElseThrow().keys(),
            after.lab().context());
    Text alert =
        outdating.isEmpty()
            ? outdating
            : Text.of("{} changed, but what was measured did not", outdating);
    // A setting that is not modelled moves no cost, and a reviewer must still hear of it.
    Text remarks =
        after.supplied(id).caveats().stream()
            .filter(caveat -> !earlierSide.supplied(oldId).caveats().contains(caveat))
            .reduce(Text.EMPTY, Text::then);
    return ScenarioChange.between(
        earlier, later, keys, causes, alert, remarks.then(tokens), after.lab().money());
  }

  private Optional<Snapshot> later(Definition definition) {
    return after.lab().report(definition, problems).map(Snapshot::of);
  }

  private Optional<Snapshot> earlier(Definition definition) {
    return before.orElseThrow().lab().report(definition, baseProblems).map(Snapshot::of);
  }

  private static List<Text> sharedMoves(Lab was, Lab is) {
    List<Text> moves = new ArrayList<>();
    MovedDate.between(was, is).ifPresent(words -> moves.add(Text.of("{}", words)));
    Money old = was.money();
    Money now = is.money();
    if (old.code().equals(now.code()) && old.perUsd() != now.perUsd()) {
      moves.add(
          Text.of(
              "The exchange rate moved, which changes every amount shown by {}: from {} to {}. Both"
                  + " sides below are at the new rate.",
              Amounts.share(now.perUsd() / old.perUsd() - 1),
              old.words(),
              now.words()));
      if (is.catalog().offers().stream().anyMatch(offer -> offer.isListedIn(now.code()))) {
        moves.add(
            Text.of(
                "A cost at an unchanged price in {} therefore shows as {}: its move in dollars.",
                now.code(),
                Amounts.share(old.perUsd() / now.perUsd() - 1)));
      }
    } else if (!old.code().equals(now.code())) {
      moves.add(Text.of("Amounts are now shown in {}.", now.words()));
    }
    return moves;
  }
}
