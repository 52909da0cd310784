package costlab.workbook;

import costlab.export.Origin;
import costlab.formula.Evaluation;
import costlab.formula.Field;
import costlab.formula.Money;
import costlab.formula.Numbers;
import costlab.formula.Quantity;
import costlab.formula.Units;
import costlab.ranking.Option;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.jspecify.annotations.Nullable;

/** A report as an {@code .xlsx} file. */
public final class ReportWorkbook {
  private final Report report;
  private final Origin origin;
  private final Money money;
  private final @Nullable LiveModel model;

  /** {@code money} is the currency that the report is shown in. */
  public ReportWorkbook(Report report, Origin origin, Money money) {
    this.report = report;
    this.origin = origin;
    this.money = money;
    this.model = LiveModel.of(report).orElse(null);
  }

  public byte[] bytes() throws IOException {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    List<Tab> tabs = new ArrayList<>();
    try (Workbook book = new Workbook(written, "costlab", null)) {
      book.properties().setTitle(report.heading().title());
      // The input cells take the place of the table of inputs and of the what-ifs.
      List<TableTab> tables =
          report.tables().stream()
              .filter(table -> model == null || !table.id().matches("inputs|sensitivity_.*"))
              .map(table -> new TableTab(table, model, money))
              .filter(table -> !table.isEmpty())
              .toList();
      tabs.add(summary(book));
      tables.stream().filter(TableTab::isLive).forEach(table -> tabs.add(table.addTo(book)));
      if (model != null) {
        ModelTabs live = new ModelTabs(book, model, money);
        tabs.add(live.inputs());
        tabs.add(live.working());
      }
      tables.stream()
          .filter(table -> !table.isLive())
          .forEach(table -> tabs.add(table.addTo(book)));
      tabs.add(sources(book));
      tabs.add(disclosure(book));
    }
    return Repacking.of(written.toByteArray(), tabs);
  }

  /** A cell has no links inside it, so each is given by its address. */
  static String withAddresses(Value value) {
    if (value instanceof Text text) {
      return text.spans().stream().map(ReportWorkbook::withAddresses).collect(Collectors.joining());
    }
    return value instanceof Value.Link link ? link.url() : value.plain();
  }

  private Tab summary(Workbook book) {
    Heading heading = report.heading();
    Tab tab =
        new Tab(book, "Summary", 42, 18, 18, 24)
            .title(heading.title())
            .paragraph(heading.illustrative() ? "Illustrative: its inputs are made up." : "")
            .paragraph(heading.description());
    if (model != null) {
      results(tab.next(), model);
    }
    tab.heading("The answer, as exported").paragraph(report.answer().sentence().plain());
    report.answer().caveats().forEach(caveat -> tab.paragraph(caveat.plain()));
    if (model != null) {
      fixed(tab.heading("What stays fixed"), model);
    }
    LocalDate priced = report.answer().pricedOn();
    String page = origin.page(heading.id());
    return tab.heading("Date and disclosure")
        .paragraph(
            "This is an estimate, not a quote, "
                + (priced == null ? "as of " : "priced ")
                + new Value.Day(priced == null ? heading.asOf() : priced).plain()
                + ".")
        .paragraph(ties())
        .paragraph(page.isEmpty() ? "" : "The full report: " + page);
  }

  private void results(Tab tab, LiveModel live) {
    String offer =
        Stream.of(Option.NAME, Option.GPU, Option.PROVIDER, Option.PRICING)
            .map(label -> report.results().getOrDefault(label.name(), Value.BLANK).plain())
            .filter(words -> !words.isEmpty())
            .distinct()
            .collect(Collectors.joining(", "));
    tab.paragraph(
            offer.isEmpty() ? "" : "The choice: " + offer + ". Other inputs may favour another.")
        .headings(List.of("Result", "Now", "As exported", "Unit"), i -> i == 1 || i == 2);
    for (Quantity result : live.results) {
      boolean isAnswer = result.name().equals(live.results.get(0).name());
      Amount now = live.amount(result, result.unit()).in(money);
      tab.text(isAnswer ? report.answer().caption() : money.reword(result.heading()))
          .amount(now)
          .amount(new Amount("", now.value(), now.unit()))
          .text(now.unitWords());
      (isAnswer ? tab.stressed() : tab).next();
    }
    if (!live.checks.isEmpty()) {
      String all = live.checks.stream().map(CellFormulas::name).collect(Collectors.joining(","));
      tab.text("The fixed choices can still do the job")
          .amount(new Amount("AND(" + all + ")", 1, Units.TRUTH))
          .text("")
          .aside("See the end of Working")
          .next();
    }
  }

  private void fixed(Tab tab, LiveModel live) {
    tab.paragraph(
        "A change on the Inputs tab is worked through for the same choices, with nothing chosen or"
            + " ranked again. To choose again, or to add an input, change the scenario and export it anew.");
    Evaluation worked = live.row.evaluation();
    Set<String> bearing = worked.namesBehind(live.results);
    String settings =
        Stream.concat(
                live.steps.chosen().stream().filter(input -> !LiveSteps.isTruth(input)),
                live.calculation.allFields().stream()
                    .filter(field -> !field.isNumeric())
                    .map(Field::input))
            .filter(input -> bearing.contains(input.name()) && !Double.isNaN(worked.value(input)))
            .map(input -> input.words() + " = " + worked.print(input, Numbers.READING))
            .distinct()
            .collect(Collectors.joining("; "));
    tab.paragraph(settings.isEmpty() ? "" : "Its settings, as exported: " + settings + ".")
        .paragraph(
            "Each offer stays as it is, and so does each figure that comes from a file, a measured run"
                + " or another scenario: it does not follow the inputs that it was worked out for.")
        .paragraph(
            "A cell refuses a value outside its range, but is not checked against the others.");
  }

  private Tab sources(Workbook book) {
    Tab tab =
        new Tab(book, "Sources", 34, 90)
            .title("Sources")
            .headings(List.of("For", "Source"), column -> false);
    report
        .sources()
        .forEach(each -> tab.text(each.subject()).text(withAddresses(each.citation())).next());
    tab.heading("Assumptions and what is left out");
    report.notes().forEach(note -> tab.paragraph(note.plain()));
    return tab;
  }

  private Tab disclosure(Workbook book) {
    Tab tab =
        new Tab(book, "Disclosure", 26, 38, 42)
            .title("Disclosure")
            .paragraph(origin.publisher().isEmpty() ? "" : "Publisher: " + origin.publisher())
            .paragraph(ties())
            .headings(List.of("Provider", "Tie", "Note"), column -> false);
    for (Vendor vendor : report.disclosure().vendors()) {
      tab.text(vendor.name()).text(vendor.tie().words()).text(vendor.note()).next();
    }
    return tab;
  }

  private String ties() {
    Text sentence = report.disclosure().sentence();
    return sentence.isEmpty()
        ? "No provider is named, so there is no tie to disclose."
        : sentence.plain();
  }
}
