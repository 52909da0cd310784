package costlab.page;

import costlab.report.Answer;
import costlab.report.Cautions;
import costlab.report.Disclosure;
import costlab.report.Figure;
import costlab.report.Glance;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.List;

/** The first screen: what to do, what to budget, and the little that could change the decision. */
final class AnswerMarkup {
  /** The percentage of the drawing's width, at each side, that is kept for the ends' labels. */
  private static final int MARGIN = 18;

  private final Report report;
  private final Answer answer;
  private final Markup out;

  AnswerMarkup(Report report, String root) {
    this.report = report;
    this.answer = report.answer();
    this.out = new Markup(root);
  }

  Html write() {
    out.raw("<div class=\"answer\">\n");
    if (report.heading().illustrative()) {
      out.raw(
          "<p class=\"illustrative\"><strong>Illustrative.</strong> Some inputs are made up, to"
              + " show the method. Put in your own before you rely on it.</p>\n");
    }
    out.raw("<div class=\"answer-main\">\n");
    figure();
    out.inline("<p class=\"answer-sentence\">", answer.sentence(), "</p>\n")
        .text("<p class=\"answer-cautions\">", Cautions.note(report), "</p>\n")
        .text("<p class=\"answer-status\">", ReportMarkup.status(report), "</p>\n");
    ties();
    out.raw("</div>\n<div class=\"answer-side\">\n");
    glance(Glance.of(report));
    caveats();
    return out.raw("</div>\n").raw(ReportMarkup.priceAge(report).markup()).raw("</div>\n").html();
  }

  private void figure() {
    Figure figure = answer.figure().rounded();
    if (!answer.verdict().isEmpty()) {
      out.text("<p class=\"answer-verdict\">", answer.verdict(), "</p>\n");
    }
    out.text(
            "<p class=\"answer-figure\"><span class=\"answer-caption\">",
            answer.caption(),
            "</span>")
        .text(" <strong>", figure.bare(), "</strong>")
        .text(" <span class=\"answer-unit\">", answer.unitWords(), "</span></p>\n");
  }

  /** Every commercial tie on the page, since a folded caveat or table may hold the name. */
  private void ties() {
    List<Vendor> tied =
        report.disclosure().vendors().stream().filter(each -> each.tie().isCommercial()).toList();
    if (!tied.isEmpty()) {
      out.inline("<p class=\"answer-ties\">", new Disclosure(tied).sentence(), "</p>\n");
    }
  }

  private void glance(Glance glance) {
    out.raw("<dl class=\"glance\">");
    if (glance.typical().isKnown()) {
      out.text(
          "<div class=\"typical\"><dt>Typical provider<dd>", glance.typical().plain(), "</div>");
    }
    if (glance.time().isKnown()) {
      out.text("<div class=\"time\"><dt>Time<dd>", glance.time().plain(), "</div>");
    }
    if (glance.hasRange()) {
      out.text("<div class=\"range\"><dt>", glance.rangeName(), "<dd>");
      range(glance);
      out.raw("</div>");
    }
    out.raw("</dl>\n");
  }

  /** To scale from zero, so that a wide range looks wide. Percentages fit it to any screen. */
  private void range(Glance glance) {
    Figure typical = glance.typical();
    double most = typical.value() > glance.high().value() ? typical.value() : glance.high().value();
    int low = along(glance.low(), most);
    int high = along(glance.high(), most);
    out.text(
            "<svg role=\"img\" width=\"100%\" height=\"34\" aria-label=\"",
            glance.low().plain() + " to " + glance.high().plain(), "\">")
        .raw("<line x2=\"100%\" y1=\"23\" y2=\"23\"/>")
        .raw(
            "<rect x=\""
                + low
                + "%\" y=\"18\" width=\""
                + Math.max(1, high - low)
                + "%\" height=\"10\"/>")
        .text(
            "<text x=\"" + low + "%\" y=\"12\" text-anchor=\"end\">",
            glance.low().bare(),
            "</text>")
        .text("<text x=\"" + high + "%\" y=\"12\">", glance.high().bare(), "</text>");
    if (typical.isKnown()) {
      out.raw("<circle class=\"typical\" cx=\"" + along(typical, most) + "%\" cy=\"23\" r=\"5\"/>");
    }
    out.raw("<circle cx=\"" + along(answer.figure(), most) + "%\" cy=\"23\" r=\"7\"/></svg>");
  }

  private static int along(Figure figure, double most) {
    return (int) (MARGIN + (100 - 2 * MARGIN) * figure.value() / most + 0.5);
  }

  private void caveats() {
    List<Text> leading = answer.leadingCaveats();
    List<Text> rest = new ArrayList<>(answer.caveats());
    leading.forEach(rest::remove);
    list(leading);
    if (!rest.isEmpty()) {
      out.raw("<details class=\"answer-more\"><summary>")
          .raw(rest.size() == 1 ? "One note" : rest.size() + " notes")
          .raw(report.isEstimate() ? " on this estimate</summary>" : " on this figure</summary>");
      list(rest);
      out.raw("</details>\n");
    }
  }

  private void list(List<Text> caveats) {
    if (!caveats.isEmpty()) {
      out.raw("<ul class=\"answer-caveats\">");
      caveats.forEach(caveat -> out.inline("<li>", caveat, ""));
      out.raw("</ul>\n");
    }
  }
}
