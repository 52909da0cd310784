package costlab.report;

import costlab.formula.Gravity;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a reader with one minute takes away.
 *
 * @param figure the one number, unknown where nothing can do the job
 * @param resultId the result that is that figure; empty where none is
 * @param caption what that number is: "Estimated cost"
 * @param verdict the one word that answers a choice, such as "Rent"; or empty
 * @param saysNotAQuote whether the sentence itself says that this is an estimate, not a quote
 * @param pricedOn the date of the price behind it; null where it uses no dated price
 */
public record Answer(
    Figure figure,
    String resultId,
    String caption,
    String verdict,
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
    this(figure, "", caption, "", sentence, false, caveats, pricedOn);
  }

  /** The words after its figure's number, unless the caption has just said them. */
  public String unitWords() {
    String words = figure.rounded().unitWords();
    return caption.endsWith(words) ? "" : words;
  }

  /**
   * The caveats that are never folded away: the gravest few that could change the decision. Only
   * one is a rival, so that cheaper ways do not crowd out every risk.
   */
  public List<Text> leadingCaveats() {
    List<Text> laterRivals = rivals().stream().skip(1).toList();
    return caveats.stream()
        .filter(caveat -> caveat.isDecisive() || !figure.isKnown())
        .filter(caveat -> !laterRivals.contains(caveat))
        .sorted(Comparator.comparing(Text::gravity).reversed())
        .limit(MOST_LEADING)
        .toList();
  }

  /** The caveats that name a cheaper way. */
  public List<Text> rivals() {
    return caveats.stream().filter(caveat -> caveat.gravity() == Gravity.RIVAL).toList();
  }

  /** The caveats that doubt its figure. */
  public List<Text> doubts() {
    return caveats.stream()
        .filter(caveat -> caveat.gravity().compareTo(Gravity.DOUBT) >= 0)
        .toList();
  }

  /** Those of them that suspect an input. */
  public List<Text> slips() {
    return caveats.stream().filter(caveat -> caveat.gravity() == Gravity.SLIP).toList();
  }

  /** With other caveats ahead of its own. */
  public Answer after(List<Text> first) {
    return saying(sentence, first).with(caveats);
  }

  public Answer with(List<Text> more) {
    return saying(sentence, Stream.concat(caveats.stream(), more.stream()).distinct().toList());
  }

  Answer saying(Text first, List<Text> rest) {
    return new Answer(figure, resultId, caption, verdict, first, saysNotAQuote, rest, pricedOn);
  }
}
