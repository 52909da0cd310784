package costlab.review;

import costlab.export.Origin;
import costlab.files.Folder;
import costlab.formula.Money;
import costlab.input.Problem;
import costlab.report.Text;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two labs compared. It holds no report, only what differs.
 *
 * @param baseErrors empty where the base could be worked out in full
 * @param money what both sides are shown in
 * @param sharedMoves says that the lab's date or exchange rate is not the base's
 * @param newWarnings about GPUs, models and exchange rates
 * @param scenarios every one on either side, in order of id
 */
public record Diff(
    String base,
    boolean baseHasLab,
    List<Problem> baseErrors,
    LocalDate asOf,
    Money money,
    List<Text> sharedMoves,
    Origin origin,
    List<Text> disclosures,
    List<Text> newWarnings,
    List<SuspectPrice> suspectPrices,
    List<ScenarioChange> scenarios,
    List<FileChange> files) {

  /**
   * Works both sides out with this engine. Errors in the base are noted and passed, so that they
   * cannot block the change that mends them.
   *
   * @param baseUrl the site's address, in place of the lab's own; or null
   * @throws InvalidInputException where the working lab has errors
   */
  public static Diff of(Base base, Folder working, @Nullable String baseUrl) {
    return new Comparer(base, working).diff(baseUrl);
  }

  /** A scenario's title, as a link to its page where the site has an address. */
  Value link(ScenarioChange scenario) {
    String page = origin.page(scenario.id());
    return page.isEmpty()
        ? new Value.Words(scenario.title())
        : new Value.Link(scenario.title(), page);
  }

  /** Changes to ties and statements, then the first places that tied providers have taken. */
  List<Text> ties() {
    return Stream.concat(disclosures.stream(), Disclosures.rises(scenarios, this::link).stream())
        .toList();
  }
}
