package costlab.catalog;

import costlab.input.Names;
import costlab.input.UnreadableValueException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** How an offer is sold. There is one instance of each, as of an enum. */
public final class Pricing implements Comparable<Pricing> {
  /** How a reservation of any term up to ten years is written. */
  public static final String ANY_TERM = "reserved-([1-9][0-9]?|1[01][0-9]|120)m";

  public static final Pricing ON_DEMAND = new Pricing("on-demand", 0, 0);
  public static final Pricing SPOT = new Pricing("spot", 1, 0);
  public static final Pricing COMMUNITY = new Pricing("community", 2, 0);
  public static final Pricing SERVERLESS = new Pricing("serverless", 3, 0);
  public static final Pricing RESERVED_1Y = new Pricing("reserved-1y", 4, 12);
  public static final Pricing RESERVED_3Y = new Pricing("reserved-3y", 4, 36);
  public static final Pricing CAPACITY_BLOCK = new Pricing("capacity-block", 5, 0);

  /** Those with a name of their own. */
  public static final List<Pricing> NAMED =
      List.of(ON_DEMAND, SPOT, COMMUNITY, SERVERLESS, RESERVED_1Y, RESERVED_3Y, CAPACITY_BLOCK);

  private static final Pattern TERM = Pattern.compile("reserved([0-9]{1,3})(m|months?|y|years?)");
  private static final List<Pricing> TERMS =
      IntStream.rangeClosed(1, 120)
          .mapToObj(
              months ->
                  months == 12
                      ? RESERVED_1Y
                      : months == 36
                          ? RESERVED_3Y
                          : new Pricing("reserved-" + months + "m", 4, months))
          .toList();

  private final String id;
  private final int place;
  private final int months;

  private Pricing(String id, int place, int months) {
    this.id = id;
    this.place = place;
    this.months = months;
  }

  /** Reads a name, or a term such as reserved-6m. */
  public static Pricing parse(String typed) {
    Matcher term = TERM.matcher(Names.key(typed));
    if (!term.matches()) {
      return Names.choose(typed, NAMED, Pricing::id);
    }
    return reserved(Integer.parseInt(term.group(1)) * (term.group(2).startsWith("y") ? 12 : 1))
        .orElseThrow(
            () ->
                new UnreadableValueException(
                    typed, "is no term; write one from reserved-1m to reserved-120m"));
  }

  /** Empty where no reservation has such a term. */
  public static Optional<Pricing> reserved(int months) {
    return months >= 1 && months <= TERMS.size()
        ? Optional.of(TERMS.get(months - 1))
        : Optional.empty();
  }

  public String id() {
    return id;
  }

  /** The term of a reservation; 0 for anything else. */
  public int months() {
    return months;
  }

  @Override
  public int compareTo(Pricing other) {
    return place == other.place ? months - other.months : place - other.place;
  }

  @Override
  public String toString() {
    return id;
  }
}
