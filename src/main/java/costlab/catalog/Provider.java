package costlab.catalog;

import costlab.input.CsvRow;
import costlab.report.Tie;
import java.util.Arrays;
import java.util.List;

/**
 * A seller of GPU time, its tie to the publisher and its billing terms.
 *
 * @param url empty, or an http or https address
 */
public record Provider(
    String name,
    Tie tie,
    String tieNote,
    String url,
    double billingIncrementSeconds,
    double minimumBilledSeconds,
    double egressUsdPerGb,
    double egressFreeGbPerMonth,
    double storageUsdPerGbMonth,
    String storageKind,
    String billingSource,
    String egressSource,
    String storageSource,
    String notes) {
  static final List<String> REQUIRED_COLUMNS = List.of("name");
  static final String DECLARE_TIE = "set its tie to none, own, affiliate, sponsor or investor";

  private static final String INCREMENT = "billing_increment_seconds";
  private static final List<Tie> DECLARED =
      Arrays.stream(Tie.values()).filter(tie -> tie == Tie.NONE || tie.isCommercial()).toList();

  /** A provider of which only the name is known. */
  public static Provider unlisted(String name) {
    return new Provider(
        name,
        Tie.UNDECLARED,
        "",
        "",
        Double.NaN,
        Double.NaN,
        Double.NaN,
        Double.NaN,
        Double.NaN,
        "",
        "",
        "",
        "",
        "");
  }

  static Provider read(CsvRow row) {
    String name = row.requiredText("name");
    return new Provider(
        name,
        row.choice("tie", DECLARED, Tie::id).orElse(Tie.UNDECLARED),
        row.text("tie_note"),
        WebAddress.read(row, "url"),
        row.positive(INCREMENT) > 0 ? row.seconds(INCREMENT) : Double.NaN,
        row.seconds("minimum_billed_seconds"),
        row.nonNegative("egress_usd_per_gb"),
        row.nonNegative("egress_free_gb_per_month"),
        row.nonNegative("storage_usd_per_gb_month"),
        row.text("storage_kind"),
        row.text("billing_source"),
        row.text("egress_source"),
        row.text("storage_source"),
        row.text("notes"));
  }
}
