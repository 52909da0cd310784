package costlab.export;

import costlab.report.Cautions;
import costlab.report.Disclosure;
import costlab.report.Exhibit;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import java.util.List;
import java.util.stream.Stream;

/**
 * A part of a report on its way to somewhere else, with the small print that must go with it.
 *
 * @param rows how many rows of a long table to show, besides the headline
 */
public record Excerpt(Report report, Part part, Origin origin, int rows) {
  public static final int ALL_ROWS = Integer.MAX_VALUE;

  /**
   * The ties behind this part, in every row whether shown or not. A part that names no provider
   * still rests on their prices, so it has those of the whole report.
   */
  Disclosure disclosure() {
    return namesProviders() ? Disclosure.of(values()) : report.disclosure();
  }

  /** Every embed says something of ties, if only that there are none. */
  Text ties() {
    Disclosure disclosure = disclosure();
    if (part.equals(Part.WHOLE) || namesProviders() || !disclosure.tied().isEmpty()) {
      return disclosure.sentence();
    }
    return disclosure.vendors().isEmpty()
        ? Text.of("No provider is named, so there is no tie to disclose.")
        : Text.of("The publisher has no commercial tie to any provider behind these figures.");
  }

  private boolean namesProviders() {
    return !part.hasTitle() && !Disclosure.of(values()).vendors().isEmpty();
  }

  /** The shortest small print, for an image. */
  String status() {
    return (report.heading().illustrative() ? "illustrative estimate, " : "an estimate, ")
        + dating();
  }

  /** What qualifies the answer, which a part that leaves it behind must still say. */
  Text noteOnTheAnswer() {
    List<String> cautions = Cautions.of(report, false);
    return cautions.isEmpty()
        ? Text.EMPTY
        : statement("Note on its answer", String.join("; ", cautions));
  }

  private String dating() {
    return report
        .table(part.id())
        .flatMap(table -> PriceDates.apart(report, table))
        .orElseGet(() -> PriceDates.of(report, part.equals(Part.ANSWER)));
  }

  /**
   * Says that it is an estimate, and of what date, unless the answer just did; then where the
   * working is.
   */
  Text provenance() {
    Heading heading = report.heading();
    String page = origin.page(heading.id());
    boolean said =
        part.covers(Part.ANSWER.id())
            && report.answer().saysNotAQuote()
            && report.answer().pricedOn() != null;
    Text text =
        said || !report.isEstimate()
            ? Text.EMPTY
            : Text.of("This is an estimate, not a quote, {}.", dating());
    if (!part.covers(Part.ANSWER.id())) {
      text = text.then(noteOnTheAnswer());
    }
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
    return Text.of("{}: {}{}", subject, words, words.matches("(?s).*[.?!]") ? "" : ".");
  }

  private Stream<? extends Value> values() {
    if (part.equals(Part.ANSWER)) {
      return Stream.concat(
          Stream.of(report.answer().sentence()), report.answer().caveats().stream());
    }
    return part.exhibitIn(report).map(Exhibit::values).orElse(Stream.of(report.working().intro()));
  }
}
