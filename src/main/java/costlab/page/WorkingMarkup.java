package costlab.page;

import costlab.formula.WorkedSection;
import costlab.formula.WorkedStep;
import costlab.report.Report;
import costlab.report.Working;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The arithmetic: the short chain from the job to its cost, then the other sections, folded. */
final class WorkingMarkup {
  private final Report report;
  private final ReportLinks paths;
  private final String root;
  private final Markup out;

  WorkingMarkup(Report report, ReportLinks paths, String root) {
    this.report = report;
    this.paths = paths;
    this.root = root;
    this.out = new Markup(root);
  }

  /** A step comes after those that it rests on, so a link opens onto those since the last link. */
  Html write() {
    Set<String> links = links(report.working());
    out.inline("<div class=\"working\">\n<p class=\"intro\">", report.working().intro(), "</p>\n");
    out.raw(links.isEmpty() ? "" : "<ol class=\"chain\">\n");
    List<WorkedSection> rest = new ArrayList<>();
    for (WorkedSection section : report.working().sections()) {
      List<WorkedStep> steps = new ArrayList<>();
      for (WorkedStep step : section.steps()) {
        steps.add(step);
        if (links.contains(step.id())) {
          link(steps);
          steps.clear();
        }
      }
      if (!steps.isEmpty()) {
        rest.add(new WorkedSection(section.id(), section.title(), steps, section.holdsObjective()));
      }
    }
    out.raw(links.isEmpty() ? "" : "</ol>\n");
    rest.forEach(
        section -> section(section, links.isEmpty() && ReportMarkup.startsOpen(report, section)));
    return out.raw("</div>\n").html();
  }

  /** Those of the chain's steps that are printed no later than its last. */
  private static Set<String> links(Working working) {
    List<String> printed =
        working.sections().stream()
            .flatMap(section -> section.steps().stream())
            .map(WorkedStep::id)
            .toList();
    int end = -1;
    for (String id : working.chain()) {
      end = printed.contains(id) ? printed.indexOf(id) : end;
    }
    Set<String> links = new HashSet<>(printed.subList(0, end + 1));
    links.retainAll(working.chain());
    return links;
  }

  private void link(List<WorkedStep> steps) {
    WorkedStep last = steps.get(steps.size() - 1);
    // A step that only passes a value on is told by the one that worked it out.
    WorkedStep told =
        steps.stream().filter(step -> step.id().equals(last.passesOn())).findFirst().orElse(last);
    out.text("<li><details><summary><h3>", last.title(), "</h3>")
        .text(" <span class=\"how\">", told.formula(), "</span>")
        .text(" <b>", last.result(), "</b></summary>\n");
    steps(steps);
  }

  private void section(WorkedSection section, boolean isOpen) {
    WorkedStep last = section.steps().get(section.steps().size() - 1);
    out.raw(isOpen ? "<details open>" : "<details>")
        .text("<summary><h3>", section.title(), "</h3>")
        .text(
            " <span class=\"outcome\">",
            last.title().equals(section.title()) ? "" : last.title(),
            "")
        .text(" <b>", last.result(), "</b></span></summary>\n");
    steps(section.steps());
  }

  /** Closing tags that HTML makes optional are left out. */
  private void steps(List<WorkedStep> steps) {
    out.raw("<ol class=\"steps\">\n");
    for (WorkedStep step : steps) {
      out.text("<li id=\"step-", step.id(), "\">")
          .text("<b><a href=\"", root + paths.formulaOf(report, step), "\">")
          .text("", step.title(), "</a></b>");
      if (!step.formula().isEmpty()) {
        out.raw("<p class=formula>")
            .text(step.formula())
            .raw("<p class=numbers>")
            .text(step.numbers());
      }
      out.raw("<p class=result>").text(step.result());
      step.notes().forEach(note -> out.raw("<p class=note>").text(note));
      out.raw("\n");
    }
    out.raw("</ol></details>\n");
  }
}
