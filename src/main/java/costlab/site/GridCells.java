package costlab.site;

import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import costlab.site.view.Summary;
import costlab.site.view.Views;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The cells of one page's grids. A cell that cannot be set beside the others is marked, and one
 * whose job is on a card gives the card's figure, so that a page has one figure for one job.
 */
final class GridCells {
  private final List<Summary> cards;
  private final Views views;

  /** In the order of their marks. One that every cell has sets none apart. */
  private final List<String> cautions;

  private final List<String> ofEveryCell;

  GridCells(List<Summary> cells, List<Summary> cards, Views views) {
    this.cards = cards;
    this.views = views;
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
    return cardFor(cell)
        .map(
            card ->
                Stream.concat(Stream.of(ownSettings(card)), card.traits().cautions().stream())
                    .toList())
        .orElse(cell.traits().cautions());
  }

  private static String ownSettings(Summary card) {
    String model = card.input("model");
    return "the featured job"
        + (model.isEmpty() ? "" : ", on " + model)
        + ", with its own settings";
  }

  /** The card that names each of the cell's values, in its keys or else in its title. */
  private Optional<Summary> cardFor(Summary cell) {
    Map<String, String> position = Objects.requireNonNull(cell.cell()).position();
    return cards.stream()
        .filter(
            card ->
                card.cell() == null
                    && card.kind().equals(cell.kind())
                    && card.input("objective").equals(cell.input("objective")))
        .filter(
            card ->
                position.entrySet().stream()
                    .allMatch(value -> names(card, value.getKey(), value.getValue())))
        .filter(
            card ->
                Stream.of("model", "parameters", "method", "tokens", "requests_per_second")
                    .allMatch(
                        key -> cell.input(key).isEmpty() || names(card, key, cell.input(key))))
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
