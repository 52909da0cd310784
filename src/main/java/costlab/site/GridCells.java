package costlab.site;

import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The cells of one page's grids. A cell that cannot be set beside the others is marked, and one
 * whose job is on a card gives the card's figure, so that a page has one figure for one job.
 */
final class GridCells {
  /**
   * A card may have settings that its cell leaves open, but these change the work or the market.
   */
  private static final List<String> OF_ANOTHER_JOB =
      List.of(
          "objective",
          "epochs",
          "runs",
          "gpus",
          "providers",
          "pricing",
          "regions",
          "own_price",
          "discount");

  private static final Set<String> OF_THE_PAGE =
      Set.of(
          "kind",
          "description",
          "related",
          "sensitivity",
          "matrix",
          "ranking_rows",
          "embeds",
          "calculator");

  private final List<Summary> cards;
  private final Views views;
  private final boolean hasOneCaption;

  /** In the order of their marks. One that every cell has sets none apart. */
  private final List<String> cautions;

  private final List<String> ofEveryCell;

  GridCells(List<Summary> cells, List<Summary> cards, Views views) {
    this.cards = cards;
    this.views = views;
    hasOneCaption = cells.stream().map(Summary::caption).distinct().count() == 1;
    Map<String, Long> counts =
        cells.stream()
            .flatMap(cell -> cautions(cell).stream())
            .collect(
                Collectors.groupingBy(words -> words, LinkedHashMap::new, Collectors.counting()));
    cautions =
        counts.keySet().stream()
            .filter(words -> counts.getOrDefault(words, 0L) < cells.size())
            .toList();
    ofEveryCell = counts.keySet().stream().filter(words -> !cautions.contains(words)).toList();
  }

  Map<String, Object> view(Summary cell) {
    Map<String, Object> view = new HashMap<>(views.summary(cardFor(cell).orElse(cell)));
    view.put("marks", marked(List.of(cell)).map(this::mark).collect(Collectors.joining(",")));
    return view;
  }

  List<String> ofEveryCell() {
    return ofEveryCell;
  }

  /** What the marks on these cells mean. */
  List<Map<String, String>> notes(List<Summary> cells) {
    return marked(cells).map(words -> Map.of("mark", mark(words), "words", words)).toList();
  }

  private Stream<String> marked(List<Summary> cells) {
    Set<String> found =
        cells.stream().flatMap(cell -> cautions(cell).stream()).collect(Collectors.toSet());
    return cautions.stream().filter(found::contains);
  }

  /** Letters, since a digit after a price reads as a power. */
  private String mark(String caution) {
    int place = cautions.indexOf(caution);
    return Character.toString('a' + place % 26).repeat(1 + place / 26);
  }

  private List<String> cautions(Summary cell) {
    List<String> said = new ArrayList<>();
    if (!hasOneCaption) {
      said.add(StringUtils.uncapitalize(cell.caption()));
    }
    Optional<Summary> card = cardFor(cell);
    card.map(GridCells::ownSettings).ifPresent(said::add);
    said.addAll(card.orElse(cell).traits().cautions());
    return said;
  }

  private static String ownSettings(Summary card) {
    String model = card.input("model");
    return "the featured job"
        + (model.isEmpty() ? "" : ", on " + model)
        + ", with its own settings";
  }

  /** The card that gives each of the cell's values, in its keys or else in its title. */
  private Optional<Summary> cardFor(Summary cell) {
    return cards.stream()
        .filter(card -> card.cell() == null && card.kind().equals(cell.kind()))
        .filter(
            card ->
                Stream.concat(cell.traits().inputs().keySet().stream(), OF_ANOTHER_JOB.stream())
                    .filter(key -> !OF_THE_PAGE.contains(key))
                    .allMatch(
                        key ->
                            card.input(key).equals(cell.input(key))
                                || names(card, key, cell.input(key))))
        .findFirst();
  }

  private static boolean names(Summary card, String key, String value) {
    String own = card.input(key);
    try {
      if (own.isEmpty()) {
        // A title's "1B" may count its tokens, so the model must be about that size too.
        return key.equals("parameters")
            && Stream.of(card.title().split("[ -]")).anyMatch(value::equalsIgnoreCase)
            && Math.abs(card.traits().parameters() / Quantities.parse(value) - 1) < 0.5;
      }
      return Quantities.parse(own) == Quantities.parse(value);
    } catch (UnreadableValueException e) {
      return own.equalsIgnoreCase(value);
    }
  }
}
