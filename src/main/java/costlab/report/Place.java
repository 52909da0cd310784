package costlab.report;

import java.util.List;

/** Where an exhibit stands on a page, in the order in which a reader needs them. */
public enum Place {
  /** What the reader chooses among, such as the ranking. It comes straight after the answer. */
  CHOICE(""),
  /** What-ifs that build on each other, so their figures keep the digits that add up. */
  RUNNING_TOTAL("what-ifs"),
  WHAT_IF("what-ifs"),
  /** A what-if that holds no surprise, and is folded away. */
  MINOR_WHAT_IF("what-ifs"),
  /** The rest, whose tables are folded away. An exhibit stands here unless it says otherwise. */
  DETAIL("in-detail");

  public static final List<Place> AFTER_THE_STEPS =
      List.of(RUNNING_TOTAL, WHAT_IF, MINOR_WHAT_IF, DETAIL);

  private final String group;

  Place(String group) {
    this.group = group;
  }

  /** The anchor of the section that holds such exhibits; empty where each is a section itself. */
  public String group() {
    return group;
  }
}
