package costlab.report;

/** What a report's {@code cost_usd} pays for. */
public enum CostPeriod {
  JOB,
  MONTH,
  /** As many years as the report's {@code years}. */
  TERM
}
