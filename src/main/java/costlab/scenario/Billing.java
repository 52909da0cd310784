package costlab.scenario;

import costlab.formula.Expr;
import costlab.formula.Quantity;
import costlab.formula.Step;
import costlab.keys.Key;
import costlab.ranking.TagRule;
import costlab.sheet.FormulaSheet;
import java.util.List;
import java.util.Map;

/** Hands billing.sheet to the kinds whose formulas are still written in Java. */
public final class Billing {
  private static final FormulaSheet SHEET = FormulaSheet.named("billing");

  public static final Key<String> MODE = SHEET.choice("billing");
  public static final Step AS_BILLED = SHEET.step("as_billed");
  public static final TagRule TERM_NOT_INCLUDED = FormulaSheet.named("caveats").tags().get(0);

  private final FormulaSheet sheet;
  public final Step instanceGpus;
  public final Step instances;
  public final Step instancePrice;
  public final Step rentedGpus;
  public final Step idleGpus;

  /** Billing for a job that uses this many GPUs at once. */
  public Billing(Quantity gpus) {
    sheet = SHEET.with(Map.of("gpus_needed", gpus));
    instanceGpus = sheet.step("instance_gpus");
    instances = sheet.step("instances");
    instancePrice = sheet.step("usd_per_instance_hour");
    rentedGpus = sheet.step("rented_gpus");
    idleGpus = sheet.step("idle_gpus");
  }

  public static Expr billedHours(Expr hours) {
    return billedTime(hours).formula();
  }

  public static Step billedTime(Expr hours) {
    return SHEET.with(Map.of("hours_needed", hours)).step("billed_hours");
  }

  public List<TagRule> tags() {
    return sheet.tags();
  }
}
