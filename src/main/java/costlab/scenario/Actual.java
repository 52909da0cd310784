package costlab.scenario;

import costlab.catalog.Pricing;
import costlab.formula.Evaluation;
import costlab.formula.Expr;
import costlab.formula.Facts;
import costlab.formula.Worksheet;
import costlab.keys.GroupType;
import costlab.keys.Key;
import costlab.keys.NameType;
import costlab.keys.PlainType;
import costlab.keys.Values;
import costlab.ranking.Option;
import costlab.report.Column;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.sheet.Chapter;
import costlab.sheet.FormulaSheet;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a scenario really cost, beside its estimate. */
public final class Actual {
  private static final FormulaSheet SHEET = FormulaSheet.named("actual");
  private static final Key<Double> USD = SHEET.number("usd");
  private static final Key<Double> HOURS = SHEET.number("hours");
  private static final Key<Double> GPU_COUNT = SHEET.number("gpu_count");
  private static final Key<String> PROVIDER =
      Key.of("provider", NameType.PROVIDER, "Where it ran, which picks the row to compare with.");
  private static final Key<String> GPU =
      Key.of("gpu", NameType.GPU, "The GPU that it ran on, which does too.");
  private static final Key<String> PRICING =
      Key.of(
          "pricing",
          Price.PRICING_TYPE,
          "How it was paid for, where the ranking has several ways.");
  private static final Key<LocalDate> FINISHED_ON =
      Key.of("finished_on", PlainType.DATE, "The day that it ended.");

  public static final Key<Values> KEY =
      Key.of(
          "actual",
          GroupType.of(USD, PROVIDER, GPU, PRICING, GPU_COUNT, HOURS, FINISHED_ON),
          "What it really cost. The page sets that beside the estimate, and the accuracy page keeps a record.");

  /** Each is a result, with "actual_" before its name. */
  private static final List<String> RESULTS =
      List.of(
          "usd",
          "estimate_usd",
          "low_usd",
          "high_usd",
          "miss_usd",
          "miss",
          "error",
          "time_usd",
          "price_usd");

  private static final List<String> VERDICT =
      List.of("over", "under", "beside_nothing", "range_held", "range_missed", "parts");
  private static final List<String> METHOD =
      List.of("split", "no_hours", "no_gpu_count", "no_gpu_time");

  private final Report report;
  private final Values bill;
  private final Context context;
  private final Function<String, Value> row;
  private final Evaluation worked;

  public static List<Chapter> formulas() {
    return SHEET.chapters();
  }

  /** The same report where the scenario states no bill. */
  public static Report addTo(Report report, Values keys, Context context) {
    return keys.find(KEY).map(bill -> new Actual(report, bill, context).report()).orElse(report);
  }

  private Actual(Report report, Values bill, Context context) {
    this.report = report;
    this.bill = bill;
    this.context = context;
    this.row = row();
    List<Expr> formulas = new ArrayList<>();
    RESULTS.forEach(name -> formulas.add(SHEET.formula(name)));
    Stream.concat(VERDICT.stream(), METHOD.stream())
        .forEach(name -> SHEET.phrase(name).formulas().forEach(formulas::add));
    String cost = report.results().containsKey(Report.TOTAL) ? "total" : "cost";
    Facts.Builder facts = Facts.builder();
    Map.of(
            "row_usd",
            cost + "_usd",
            "row_low_usd",
            cost + "_low_usd",
            "row_high_usd",
            cost + "_high_usd",
            "row_gpus",
            "gpu_count",
            "row_idle_gpus",
            "idle_gpus",
            "row_hours",
            report.results().containsKey("rental_hours") ? "rental_hours" : "wall_hours",
            "row_storage_usd",
            "storage_usd",
            "row_egress_usd",
            "egress_usd",
            "row_price",
            "usd_per_gpu_hour")
        .forEach(
            (input, id) ->
                facts.put(
                    SHEET.input(input),
                    row.apply(id) instanceof Figure figure ? figure.value() : Double.NaN));
    facts.put(
        SHEET.input("row_pays_whole_term"),
        row.apply("tags") instanceof Value.Tags cell
            && cell.tags().stream().anyMatch(tag -> tag.id().equals("whole-term")));
    bill.fields().forEach(field -> facts.put(field.input(), field.value()));
    worked = new Worksheet(List.of(), formulas).evaluate(facts.build());
  }

  /**
   * The headline if it is the offer that was used, or else that offer's row, or else its GPU's. A
   * trial pays for every variant, ranked or not, so a bill that names none is for them all.
   */
  private Function<String, Value> row() {
    Value spent = report.results().get(Report.TOTAL_SPEND);
    if (spent != null && !bill.isStated(GPU) && !bill.isStated(PROVIDER)) {
      return id -> id.equals("cost_usd") ? spent : Value.BLANK;
    }
    List<Function<String, Value>> rows = new ArrayList<>();
    rows.add(id -> report.results().getOrDefault(id, Value.BLANK));
    for (String tableId :
        spent == null ? List.of(Report.RANKING) : List.of(Report.RANKING, "excluded")) {
      report
          .table(tableId)
          .ifPresent(table -> table.rows().forEach(cells -> rows.add(id -> table.cell(cells, id))));
    }
    rows.subList(1, rows.size()).sort(Comparator.comparing(Actual::isRuledOut));
    return Stream.of(List.of(GPU, PROVIDER, PRICING), List.of(GPU, PROVIDER), List.of(GPU))
        .flatMap(
            keys -> rows.stream().filter(each -> keys.stream().allMatch(key -> has(each, key))))
        .findFirst()
        .orElse(rows.get(0));
  }

  private static boolean isRuledOut(Function<String, Value> candidate) {
    return candidate.apply("tags") instanceof Value.Tags cell
        && cell.tags().stream().anyMatch(Tag::warning);
  }

  private boolean wasUsed(Function<String, Value> candidate) {
    return has(candidate, GPU) && has(candidate, PROVIDER) && has(candidate, PRICING);
  }

  private boolean has(Function<String, Value> candidate, Key<String> key) {
    Value cell = candidate.apply(key.name());
    List<String> meant =
        key.equals(GPU) ? context.catalog().namesWithin(bill.text(key)) : List.of(bill.text(key));
    return !bill.isStated(key)
        || meant.contains(cell instanceof Vendor vendor ? vendor.name() : cell.plain());
  }

  private Report report() {
    Map<String, Value> results = new LinkedHashMap<>();
    RESULTS.forEach(name -> results.put("actual_" + name, figure(name)));
    results.put(
        Report.BILL_IN_RANGE,
        worked.holds(SHEET.formula("has_range"))
            ? new Value.Flag(worked.holds(SHEET.formula("within_range")))
            : Value.BLANK);
    results.put(
        "actual_finished_on",
        bill.find(FINISHED_ON).<Value>map(Value.Day::new).orElse(Value.BLANK));
    boolean missed = worked.holds(SHEET.phrase("range_missed").condition());
    return report.with(say(VERDICT).then(compared()).asDoubt(), missed, results, table());
  }

  /** Says whose estimate it is, where that is not plainly the answer's. */
  private Text compared() {
    Text offer = offer(row.apply(GPU.name()), row.apply(PROVIDER.name()));
    boolean wasUsed = wasUsed(row);
    String pricing = row.apply(PRICING.name()).plain();
    if (offer.isEmpty()
        || (wasUsed && figure("estimate_usd").value() == report.answer().figure().value())) {
      return Text.EMPTY;
    }
    return Text.of(
        "That estimate is for a run{}{}{}.",
        offer,
        pricing.isEmpty() || pricing.equals(Pricing.ON_DEMAND.id())
            ? ""
            : ", at its " + pricing + " price",
        wasUsed ? "" : ", since the offer that was used has no row");
  }

  private static Text offer(Value gpu, Value provider) {
    return Text.of(
        "{}{}",
        gpu.plain().isEmpty() ? gpu : Text.of(" on the {}", gpu),
        provider.plain().isEmpty() ? provider : Text.of(" at {}", provider));
  }

  private Table table() {
    List<List<Value>> rows = new ArrayList<>();
    if (figure("time_usd").isKnown()) {
      rows.add(line("GPU-hours", "estimated_gpu_hours", "actual_gpu_hours", "time_usd"));
      rows.add(line("Price per GPU-hour, all in", "estimated_price", "actual_price", "price_usd"));
    }
    rows.add(line("Cost", "estimate_usd", "usd", "miss_usd"));
    Text where =
        offer(
            new Value.Words(bill.text(GPU)),
            Wording.label(context, Option.PROVIDER, bill.text(PROVIDER)));
    Text when =
        bill.find(FINISHED_ON)
            .map(day -> Text.of(" until {}", new Value.Day(day)))
            .orElse(Text.EMPTY);
    Text intro =
        (where.isEmpty() && when.isEmpty() ? Text.EMPTY : Text.of("It ran{}{}.", where, when))
            .then(say(METHOD))
            .then(
                Text.of("The estimate is today's, so it moves with prices and with the scenario."));
    return new Table(
        "actual",
        "What it really cost",
        intro,
        List.of(
            new Column("name", "Figure"),
            new Column("estimated", "Estimated"),
            new Column("actual", "Actual"),
            new Column("miss_usd", "Part of the miss")),
        rows);
  }

  private List<Value> line(String name, String estimated, String actual, String part) {
    return List.of(new Value.Words(name), figure(estimated), figure(actual), figure(part));
  }

  private Figure figure(String name) {
    return Figure.of(SHEET.quantity(name), worked);
  }

  private Text say(List<String> phrases) {
    return Wording.say(worked, phrases.stream().map(SHEET::phrase).toList());
  }
}
