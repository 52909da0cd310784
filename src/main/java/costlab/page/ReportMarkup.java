package costlab.page;

import costlab.export.PriceDates;
import costlab.formula.WorkedSection;
import costlab.report.Answer;
import costlab.report.Cautions;
import costlab.report.Disclosure;
import costlab.report.Question;
import costlab.report.Report;
import costlab.report.Shortlist;
import costlab.report.Source;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.List;

/**
 * The parts of a report as its page shows them. The built-in templates print these, and the
 * calculator puts them in place again after an edit.
 */
public final class ReportMarkup {
  /** Rows of a table other than the ranking; past this, a page is no place to read them. */
  private static final int MOST_ROWS = 100;

  private static final int MOST_OPEN_STEPS = 12;

  private final String root;

  /** {@code root} is the way from the page to the site's root. */
  public ReportMarkup(String root) {
    this.root = root;
  }

  /** The rows of a table that its report's page shows. */
  public static Table shownRows(Report report, Table table) {
    int limit = table.id().equals(Report.RANKING) ? report.heading().rankingRows() : MOST_ROWS;
    return Shortlist.top(table, limit);
  }

  /**
   * "An estimate, not a quote" and the price's date, unless the answer says so itself or, having no
   * price and no working, is no estimate.
   */
  public static String status(Report report) {
    Answer answer = report.answer();
    if (answer.saysNotAQuote() || !report.isEstimate()) {
      return "";
    }
    return answer.pricedOn() == null
        ? "An estimate, not a quote, " + PriceDates.of(report, true) + "."
        : "An estimate, not a quote, at prices of "
            + new Value.Day(answer.pricedOn()).plain()
            + ".";
  }

  /** For search engines and previews of a link. */
  public static String description(Report report) {
    return (report.heading().illustrative() ? "Illustrative. " : "")
        + report.answer().sentence().plain()
        + (" " + Cautions.note(report)).stripTrailing()
        + (" " + status(report)).stripTrailing();
  }

  /** In a long working, only the sections that reach the answer's figure start open. */
  public static boolean startsOpen(Report report, WorkedSection section) {
    return report.working().sections().stream().mapToInt(each -> each.steps().size()).sum()
            <= MOST_OPEN_STEPS
        || section.holdsObjective();
  }

  public Html inline(Value value) {
    return new Markup(root).inline(value).html();
  }

  /** The one number, the sentence behind it, and what qualifies it. */
  public Html answer(Report report) {
    return new AnswerMarkup(report, root).write();
  }

  /** A place for price-age.js to say how old the price is, as only the reader's clock can tell. */
  public static Html priceAge(Report report) {
    Markup out = new Markup("");
    LocalDate pricedOn = report.answer().pricedOn();
    if (pricedOn != null && report.heading().maxPriceAgeDays() >= 0) {
      out.text("<price-age class=\"price-age\" data-priced-on=\"", pricedOn.toString(), "\"")
          .text(
              " data-limit=\"",
              Integer.toString((int) report.heading().maxPriceAgeDays()),
              "\"></price-age>\n");
    }
    return out.html();
  }

  /** For each step the formula in words, the numbers put in, and the result. */
  public Html working(Report report, ReportLinks links) {
    return new WorkingMarkup(report, links, root).write();
  }

  public Html notes(List<Text> notes) {
    Markup out = new Markup(root).raw("<ul class=\"points\">");
    notes.forEach(note -> out.inline("<li>", note, "</li>"));
    return out.raw("</ul>\n").html();
  }

  public Html questions(List<Question> questions) {
    Markup out = new Markup(root).raw("<dl class=\"questions\">\n");
    questions.forEach(
        each ->
            out.text("<dt>", each.question(), "</dt>").inline("<dd>", each.answer(), "</dd>\n"));
    return out.raw("</dl>\n").html();
  }

  /** An entry of a description list. */
  public Html source(Source source) {
    return new Markup(root)
        .text("<dt>", source.subject(), "</dt>")
        .inline("<dd>", source.citation(), "</dd>\n")
        .html();
  }

  /** The publisher's own words on each tie. */
  public List<Html> tieNotes(Disclosure disclosure) {
    return disclosure.tied().stream()
        .filter(vendor -> !vendor.note().isEmpty())
        .map(vendor -> inline(Text.of("{}: {}", vendor, vendor.note())))
        .toList();
  }
}
