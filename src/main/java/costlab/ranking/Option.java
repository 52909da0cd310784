package costlab.ranking;

import costlab.formula.Facts;
import costlab.formula.Slot.Label;
import java.util.List;
import java.util.stream.Stream;

/**
 * One thing that could be rented or chosen.
 *
 * @param group options of one group compete for one row, such as a provider's machine sizes
 */
public record Option(String group, Labels labels, List<Facts> facts) {
  public static final Label NAME = new Label("name");

  /** Shown with its tie. */
  public static final Label PROVIDER = new Label("provider");

  public static final Label GPU = new Label("gpu");

  /** The variant whose figures stand in, where the price names only a family. */
  public static final Label ESTIMATED_AS = new Label("estimated_as");

  public static final Label PRICING = new Label("pricing");
  public static final Label INSTANCE = new Label("instance");
  public static final Label REGION = new Label("region");

  /** An ISO date. */
  public static final Label OBSERVED_ON = new Label("observed_on");

  /** Shown as a link where it is an address. */
  public static final Label SOURCE = new Label("source");

  /** The dataset that a price was taken from. */
  public static final Label VIA = new Label("via");

  /** Filled with the words of the row's tags. No option holds it. */
  public static final Label TAGS = new Label("tags");

  /** Like {@link #TAGS}, with only those that count against the row. */
  public static final Label WARNINGS = new Label("warnings");

  /** Filled with the row's name or GPU, and its provider if it has one: "L40S at RunPod". */
  public static final Label FULL_NAME = new Label("full_name");

  /**
   * Any text marks the option that the others are set against, such as owning against rentals. It
   * has no price to doubt, so it must beat the best of them on the objective alone.
   */
  public static final Label BASELINE = new Label("baseline");

  /** The only option of a scenario that compares nothing. */
  public static final Option SOLE = new Option("", Labels.NONE, List.of());

  /** Empty where the option has no such label. */
  public String label(Label label) {
    return labels.get(label);
  }

  public Option with(Label label, String text) {
    return new Option(group, labels.with(label, text), facts);
  }

  public Option with(Facts more) {
    return new Option(group, labels, Stream.concat(facts.stream(), Stream.of(more)).toList());
  }

  public Option inGroup(String group) {
    return new Option(group, labels, facts);
  }
}
