package costlab.export;

import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A part of a report on its way to somewhere else, with the small print that must go with it.
 *
 * @param rows how many rows of a long table to show, besides the headline
 */
public record Excerpt(Report report, Part part, Origin origin, int rows) {
  public static final int ALL_ROWS = Integer.MAX_VALUE;

  private static final String NOT_A_QUOTE = "an estimate, not a quote";

  /**
   * The ties behind this part, in every row whether shown or not. A part that names no provider
   * still rests on their prices, so it carries any ties of the whole report.
   */
  Disclosure disclosure() {
    if (part.equals(Part.WHOLE)) {
      return report.disclosure();
    }
    Disclosure named = Disclosure.of(values());
    return named.vendors().isEmpty() ? new Disclosure(report.disclosure().tied()) : named;
  }

  /** The shortest small print, for an image. */
  String status() {
    return (report.heading().illustrative() ? "illustrative estimate, " : "an estimate, ")
        + dating();
  }

  /**
   * "priced 12 Nov 2026", or the report's own date where it uses no dated price. Beyond the answer,
   * figures rest on any of the ranked prices, so the dates span them all.
   */
  private String dating() {
    TreeSet<Value.Day> days = new TreeSet<>(Comparator.comparing(Value.Day::date));
    if (report.answer().pricedOn() != null) {
      days.add(date());
    }
    if (days.isEmpty() || !part.equals(Part.ANSWER)) {
      report.mainTable().stream()
          .flatMap(table -> table.rows().stream())
          .flatMap(List::stream)
          .filter(Value.Day.class::isInstance)
          .map(Value.Day.class::cast)
          .forEach(days::add);
    }
    if (days.isEmpty()) {
      return "as of " + date().plain();
    }
    return "priced "
        + days.first().plain()
        + (days.size() == 1 ? "" : " to " + days.last().plain());
  }

  private Value.Day date() {
    return new Value.Day(
        Objects.requireNonNullElse(report.answer().pricedOn(), report.heading().asOf()));
  }

  /**
   * Says that it is an estimate, and of what date, unless the answer just did; then where the
   * working is.
   */
  Text provenance() {
    Heading heading = report.heading();
    String page = origin.page(heading.id());
    String shown = part.covers(Part.ANSWER.id()) ? report.answer().sentence().plain() : "";
    boolean said = shown.contains(NOT_A_QUOTE) && shown.contains(date().plain());
    Text text =
        said || !report.isEstimate()
            ? Text.EMPTY
            : Text.of("This is {}, {}.", NOT_A_QUOTE, dating());
    if (!page.isEmpty()) {
      text = text.then(Text.of("See the working: {}.", new Value.Link(heading.title(), page)));
    } else if (!part.equals(Part.WHOLE)) {
      text = text.then(Text.of("The working is in the full report: {}.", heading.title()));
    }
    return origin.publisher().isEmpty()
        ? text
        : text.then(statement("Publisher", origin.publisher()));
  }

  /** "Subject: words.", with one full stop whether or not the words have their own. */
  static Text statement(String subject, String words) {
    return Text.of("{}: {}{}", subject, words, words.endsWith(".") ? "" : ".");
  }

  private Stream<? extends Value> values() {
    if (part.equals(Part.ANSWER)) {
      return Stream.concat(
          Stream.of(report.answer().sentence()), report.answer().caveats().stream());
    }
    return part.exhibitIn(report).map(Exhibit::values).orElse(Stream.of(report.working().intro()));
  }
}
