package costlab.export;

import static costlab.formula.Units.FLOPS;
import static costlab.formula.Units.USD;

import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.report.Answer;
import costlab.report.Chart;
import costlab.report.Column;
import costlab.report.CostPeriod;
import costlab.report.Embeds;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Plot;
import costlab.report.Report;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Tie;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.report.Working;
import java.time.LocalDate;
import java.util.List;

/** Small made-up reports for testing renderings. */
public final class Reports {
  public static final Vendor PLAIN =
      new Vendor("Plain Cloud", Tie.NONE, "", "https://plain.example/");
  public static final Vendor PAID =
      new Vendor(
          "Paid Cloud",
          Tie.AFFILIATE,
          "5% of the first month",
          "https://paid.example/?ref=1&b=(2)");
  public static final Tag SOLD_OUT =
      new Tag("out-of-stock", "out of stock", "None was free when the price was read.", true);
  public static final LocalDate PRICED_ON = LocalDate.of(2026, 11, 10);

  private Reports() {}

  public static Report sample() {
    return named("34B LoRA", false);
  }

  /** Puts a name wherever users' text can go. The tied provider is last of four. */
  public static Report named(String name, boolean illustrative) {
    Vendor winner = new Vendor(name + " Cloud", Tie.NONE, "", "");
    Table ranking =
        new Table(
            Report.RANKING,
            "Provider ranking",
            Text.of("Sorted by cost alone."),
            List.of(
                new Column("rank", "Rank"),
                new Column("provider", "Provider"),
                new Column("gpu", "GPU"),
                new Column("cost_usd", "Cost"),
                new Column("observed_on", "Price date"),
                new Column("tags", "Notes"),
                Column.data(Table.HEADLINE)),
            List.of(
                row(1, PLAIN, "L4", 90, false, SOLD_OUT),
                row(2, winner, name, 111.8222, true),
                row(3, PLAIN, "L40S", 1043.4, false),
                row(4, PAID, "L40S", Double.NaN, false)));
    Chart chart =
        new Chart(
            "cost_chart",
            "Cost at a glance",
            Text.of("{} is cheapest.", winner),
            new Plot.Bars(
                Plot.Axis.linear("Cost", USD),
                List.of(
                    new Plot.Bar(winner, 111.8222, Double.NaN, Double.NaN, true),
                    new Plot.Bar(PAID, 200, Double.NaN, Double.NaN, false))));
    Figure cost = Figure.usd(111.8222);
    Text sentence =
        Text.of("It costs {} at {}, against {} elsewhere.", cost, winner, Figure.usd(1043.4));
    WorkedStep step =
        new WorkedStep(
            "cost_usd",
            "training-bill-cost_usd",
            "Cost",
            "GPU-hours × price",
            "",
            "43.1746 GPU-hours × $2.59 per GPU-hour",
            "$111.82",
            111.8222,
            List.of(name + " leaves out storage."));
    return Report.builder(
            heading(name, illustrative),
            new Answer(
                cost,
                "Estimated cost",
                sentence,
                List.of(Text.of("{} is out of stock.", PLAIN)),
                PRICED_ON))
        .result("flops", new Figure(1.36e20, FLOPS))
        .result("cost_usd", cost)
        .result("provider", winner)
        .working(
            new Working(
                Text.of("Worked for {}.", name),
                List.of(new WorkedSection("bill", "The bill", List.of(step), true))))
        .exhibit(ranking)
        .exhibit(chart)
        .question("Is it a quote?", Text.of("No."))
        .note(Text.of("{}", name))
        .sources(
            List.of(
                new Source(
                    "Prices",
                    Text.of("From {}.", new Value.Link(name, "https://prices.example/a_b")))))
        .build();
  }

  private static Heading heading(String title, boolean illustrative) {
    return new Heading(
        "job",
        "training",
        CostPeriod.JOB,
        title,
        "",
        LocalDate.of(2026, 11, 12),
        Double.NaN,
        illustrative,
        25,
        Embeds.ALL);
  }

  private static List<Value> row(
      int rank, Vendor vendor, String gpu, double cost, boolean headline, Tag... tags) {
    return List.of(
        Figure.number(rank),
        vendor,
        new Value.Words(gpu),
        Figure.usd(cost),
        new Value.Day(rank == 4 ? PRICED_ON.plusDays(1) : PRICED_ON),
        new Value.Tags(List.of(tags)),
        new Value.Flag(headline));
  }
}
