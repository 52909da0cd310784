package costlab.report;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What a report is about, and how much of it to show.
 *
 * @param period null where the report is not a scenario's, and so has no cost
 * @param description the author's own introduction, or empty
 * @param maxPriceAgeDays past which a reader is warned of the price; NaN where there is no limit
 * @param illustrative whether its inputs are made up, which every rendering must say
 * @param rankingRows how many rows of a long table a page shows
 */
public record Heading(
    String id,
    String kind,
    @Nullable CostPeriod period,
    String title,
    String description,
    LocalDate asOf,
    double maxPriceAgeDays,
    boolean illustrative,
    int rankingRows,
    Embeds embeds) {
  public static final int DEFAULT_RANKING_ROWS = 25;

  /** For a report that no scenario file configures. */
  public Heading(
      String id,
      String kind,
      String title,
      String description,
      LocalDate asOf,
      boolean illustrative) {
    this(
        id,
        kind,
        null,
        title,
        description,
        asOf,
        Double.NaN,
        illustrative,
        DEFAULT_RANKING_ROWS,
        Embeds.BASIC);
  }

  public Heading asIllustrative() {
    return new Heading(
        id, kind, period, title, description, asOf, maxPriceAgeDays, true, rankingRows, embeds);
  }
}
