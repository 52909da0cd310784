package costlab.review;

import costlab.export.Syntax;
import costlab.input.Problem;
import costlab.report.Column;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.review.ReviewText.Topic;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a review says to a reader, most important first. A {@link Syntax} decides how. */
final class Prose {
  private static final List<Column> COSTS =
      List.of(
          new Column("scenario", "Scenario"),
          new Column("before", "Before"),
          new Column("after", "After"),
          new Column("change", "Change"),
          new Column("event", "Note"));

  /** Lost fits, then other news, then by the size of the change, whichever way it goes. */
  private static final Comparator<ScenarioChange> IMPORTANCE =
      Comparator.<ScenarioChange, Boolean>comparing(each -> each.status() != ChangeStatus.CHANGED)
          .thenComparing(each -> Double.isNaN(each.beforeUsd()) || !Double.isNaN(each.afterUsd()))
          .thenComparing(each -> each.event().isEmpty())
          .thenComparingDouble(each -> -Math.abs(each.changeShare()));

  private final Review review;
  private final Diff diff;
  private final Syntax syntax;

  Prose(Review review, Syntax syntax) {
    this.review = review;
    this.diff = review.diff();
    this.syntax = syntax;
  }

  ReviewText document() {
    List<ScenarioChange> shown =
        diff.scenarios().stream()
            .filter(each -> each.status() != ChangeStatus.UNCHANGED && !review.isIgnored(each))
            .sorted(IMPORTANCE)
            .toList();
    List<ScenarioChange> news = those(shown, ScenarioChange::isNews);
    List<ScenarioChange> quiet = those(shown, each -> !each.isNews() && !each.notes().isEmpty());
    Threshold limit = review.limit();
    List<Topic> sections =
        List.of(
            alert("Ties and disclosures", diff.ties(), Function.identity()),
            list(
                "Over the limit" + (limit == null ? "" : " of " + limit.words()),
                those(news, review::isOverLimit),
                this::rise),
            list("Date and exchange rate", diff.sharedMoves(), Function.identity()),
            list("Figures to check", diff.newWarnings(), Function.identity()),
            list("Prices to check", diff.suspectPrices(), SuspectPrice::question),
            list(
                "In brief",
                news.size() > Phrases.FEW ? SharedCause.among(news) : List.of(),
                SharedCause::sentence),
            new Topic("Costs", news.size(), true, (from, to) -> costs(news.subList(from, to))),
            list(
                "Why",
                those(news, each -> !each.causes().isEmpty() || !each.notes().isEmpty()),
                this::why),
            list("Pages, templates and data", diff.files(), this::file),
            list("Same cost, other changes", quiet, this::why));
    return new ReviewText(
        syntax,
        syntax.heading("Against " + Phrases.clipped(diff.base()) + ": " + review.summary(), true),
        sections,
        Stream.of(folded(shown.size() - news.size() - quiet.size()), base())
            .filter(text -> !text.isEmpty())
            .map(syntax::paragraph)
            .toList());
  }

  /** A list that is never folded away. */
  private <T> Topic alert(String title, List<T> entries, Function<T, Text> words) {
    return new Topic(title, entries.size(), false, list(title, entries, words).body());
  }

  private <T> Topic list(String title, List<T> entries, Function<T, Text> words) {
    return new Topic(
        title,
        entries.size(),
        true,
        (from, to) -> syntax.list(entries.subList(from, to).stream().map(words).toList()));
  }

  private String costs(List<ScenarioChange> scenarios) {
    return syntax.table(
        new Table("costs", "", Text.EMPTY, COSTS, scenarios.stream().map(this::row).toList()));
  }

  private List<Value> row(ScenarioChange scenario) {
    Amounts amounts = Amounts.of(scenario, diff.money());
    return List.of(
        diff.link(scenario),
        new Value.Words(
            scenario.status() == ChangeStatus.ADDED ? "" : amounts.cost(scenario.beforeUsd())),
        new Value.Words(
            scenario.status() == ChangeStatus.REMOVED ? "" : amounts.cost(scenario.afterUsd())),
        new Value.Words(change(scenario)),
        scenario.news());
  }

  /** "+$41 (+36.7%)". */
  private String change(ScenarioChange scenario) {
    String dollars =
        Amounts.of(scenario, diff.money()).change(scenario.beforeUsd(), scenario.afterUsd());
    String share =
        Cause.differ(scenario.beforeUsd(), scenario.afterUsd())
            ? Amounts.share(scenario.changeShare())
            : "";
    return share.isEmpty() ? dollars : dollars + " (" + share + ")";
  }

  private Text rise(ScenarioChange scenario) {
    List<Text> rises = new ArrayList<>();
    if (Cause.differ(scenario.beforeUsd(), scenario.afterUsd())) {
      rises.add(Text.of("{}", change(scenario)));
    }
    review.overLimit(scenario).map(Shift::words).forEach(rises::add);
    return Text.of("{}: {}", diff.link(scenario), Phrases.joined(rises, ", and "));
  }

  /** "Title: +$41: tokens 1B to 1.2B +$22; Vultr MI355X $2.59 to $2.95 +$19." */
  private Text why(ScenarioChange scenario) {
    Amounts amounts = Amounts.of(scenario, diff.money());
    List<Cause> causes = scenario.causes();
    Text split = Text.EMPTY;
    if (!causes.isEmpty() && Double.isNaN(scenario.changeUsd())) {
      split =
          Text.of(
              "its cost is {} after {}.",
              Double.isNaN(scenario.afterUsd()) ? "unknown" : "known",
              causes.get(0).words());
    } else if (!causes.isEmpty()) {
      List<Text> parts = new ArrayList<>();
      for (Cause cause : causes) {
        String part = amounts.change(cause.fromUsd(), cause.toUsd());
        parts.add(causes.size() == 1 ? cause.words() : Text.of("{} {}", cause.words(), part));
      }
      String whole = amounts.change(scenario.beforeUsd(), scenario.afterUsd());
      split = Text.of("{}: {}.", whole, Phrases.joined(parts, "; "));
    }
    return Text.of("{}: {}", diff.link(scenario), split.then(scenario.notes()));
  }

  private Text file(FileChange file) {
    String root = diff.origin().root();
    boolean isPage =
        file.isIn(FileChange.CONTENT) && file.path().endsWith(".md") && !root.isEmpty();
    String page =
        root
            + file.path()
                .replaceFirst("^" + FileChange.CONTENT + "/", "")
                .replaceFirst("md$", "html");
    Value name = isPage ? new Value.Link(file.path(), page) : new Value.Words(file.path());
    return Text.of("{} {}", name, file.status().id());
  }

  /** One line for all the scenarios that need no entry. */
  private Text folded(int sameOrder) {
    long unchanged =
        diff.scenarios().stream().filter(each -> each.status() == ChangeStatus.UNCHANGED).count();
    long ignored = diff.scenarios().stream().filter(review::isIgnored).count();
    Threshold noise = review.noise();
    return counted(sameOrder, "changed only in detail, with the same answer and order")
        .then(
            noise == null ? Text.EMPTY : counted(ignored, "changed by less than " + noise.words()))
        .then(counted(unchanged, "unchanged"));
  }

  private static Text counted(long scenarios, String what) {
    return scenarios == 0
        ? Text.EMPTY
        : Text.of("{} {}.", Phrases.count(scenarios, "scenario"), what);
  }

  private Text base() {
    if (!diff.baseHasLab()) {
      return Text.of("There was no lab here at the base, so everything is new.");
    }
    List<Problem> errors = diff.baseErrors();
    return errors.isEmpty()
        ? Text.EMPTY
        : Text.of(
            "The base has {}, so its figures come from what could be read. The first: {}",
            Phrases.count(errors.size(), "error"),
            Phrases.clipped(errors.get(0).toString()));
  }

  private static List<ScenarioChange> those(
      List<ScenarioChange> all, Predicate<ScenarioChange> test) {
    return all.stream().filter(test).toList();
  }
}
