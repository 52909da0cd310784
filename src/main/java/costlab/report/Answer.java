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

  /** One whose figure is no result, and whose sentence has no disclaimer. */
  public Answer(
      Figure figure,
      String caption,
      Text sentence,
      List<Text> caveats,
      @Nullable LocalDate pricedOn) {
    this(figure, "", caption, sentence, false, caveats, pricedOn);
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
