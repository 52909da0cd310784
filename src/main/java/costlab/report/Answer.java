package costlab.report;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a reader with one minute takes away.
 *
 * @param figure the one number, unknown where nothing can do the job
 * @param resultId the result that is that figure; empty where none is
 * @param caption what that number is: "Estimated cost"
 * @param saysNotAQuote whether the sentence itself says that this is an estimate, not a quote
 * @param pricedOn the date of the price behind it; null where it uses no dated price
 */
public record Answer(
    Figure figure,
    String resultId,
    String caption,
    Text sentence,
    boolean saysNotAQuote,
    List<Text> caveats,
    @Nullable LocalDate pricedOn) {

  private static final int MOST_LEADING = 2;

  /** One whose figure is no result, and whose sentence has no disclaimer. */
  public Answer(
      Figure figure,
      String caption,
      Text sentence,
      List<Text> caveats,
      @Nullable LocalDate pricedOn) {
    this(figure, "", caption, sentence, false, caveats, pricedOn);
  }

  /** The one word that the sentence opens with, before a colon: "Rent". Empty where it has none. */
  public String verdict() {
    String opening =
        sentence.isEmpty() || !(sentence.spans().get(0) instanceof Value.Words words)
            ? ""
            : words.text();
    int colon = opening.indexOf(':');
    return colon > 0 && opening.indexOf(' ') == colon + 1 ? opening.substring(0, colon) : "";
  }

  /** The caveats that are never folded away: the first few that could change the decision. */
  public List<Text> leadingCaveats() {
    return caveats.stream()
        .filter(caveat -> caveat.isDecisive() || !figure.isKnown())
        .limit(MOST_LEADING)
        .toList();
  }

  /** With other caveats ahead of its own. */
  public Answer after(List<Text> first) {
    return new Answer(figure, resultId, caption, sentence, saysNotAQuote, first, pricedOn)
        .with(caveats);
  }

  public Answer with(List<Text> more) {
    return new Answer(
        figure,
        resultId,
        caption,
        sentence,
        saysNotAQuote,
        Stream.concat(caveats.stream(), more.stream()).toList(),
        pricedOn);
  }
}
