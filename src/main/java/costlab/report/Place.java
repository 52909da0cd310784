package costlab.report;

/** Where an exhibit stands on a page, in the order in which a reader needs them. */
public enum Place {
  /** What the reader chooses among, such as the ranking. It comes straight after the answer. */
  CHOICE,
  WHAT_IF,
  /** A what-if that holds no surprise, and is folded away. */
  MINOR_WHAT_IF,
  /** The rest, which is folded away too. An exhibit stands here unless it says otherwise. */
  DETAIL
}
