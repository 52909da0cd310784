package costlab.report;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a reader with one minute takes away.
 *
 * @param figure the one number, unknown where nothing can do the job
 * @param caption what that number is: "Estimated cost"
 * @param pricedOn the date of the price behind it; null where it uses no dated price
 */
public record Answer(
    Figure figure,
    String caption,
    Text sentence,
    List<Text> caveats,
    @Nullable LocalDate pricedOn) {

  public Answer with(List<Text> more) {
    return new Answer(
        figure,
        caption,
        sentence,
        Stream.concat(caveats.stream(), more.stream()).toList(),
        pricedOn);
  }
}
