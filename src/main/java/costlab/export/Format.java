package costlab.export;

import costlab.export.svg.Svg;
import costlab.report.Chart;
import costlab.report.Report;
import costlab.report.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The forms in which a report leaves the site. */
public enum Format {
  TEXT,
  JSON,
  CSV,
  MARKDOWN,
  MDX,
  ASCIIDOC,
  /** A fragment for another page. */
  HTML,
  /** One HTML file that needs nothing else. */
  STANDALONE,
  /** A chart as an image. */
  SVG,
  BADGE;

  /** As the command line spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The parts of a report that this format can give. The first is its default. */
  public List<Part> parts(Report report) {
    Stream<Part> all = Part.of(report).stream();
    Predicate<Part> isChart = part -> part.exhibitIn(report).orElse(null) instanceof Chart;
    return switch (this) {
      case BADGE -> List.of(Part.ANSWER);
      case TEXT -> all.filter(isChart.negate()).toList();
      case JSON -> all.filter(isChart.or(Part.BRIEF::equals).negate()).toList();
      case SVG -> all.filter(isChart).toList();
      case CSV ->
          Stream.concat(report.mainTable().stream(), report.tables().stream())
              .map(table -> new Part(table.id(), table.title()))
              .distinct()
              .toList();
      default -> all.toList();
    };
  }

  public Optional<Part> part(Report report, String id) {
    return parts(report).stream().filter(part -> part.id().equals(id)).findFirst();
  }

  /** The message for an id that is not among the {@link #parts}, with the way out. */
  public String refusal(Report report, String id) {
    String ids = parts(report).stream().map(Part::id).collect(Collectors.joining(", "));
    return ids.isEmpty()
        ? report.heading().id() + " has nothing to show as " + this + "; use another format"
        : report.heading().id()
            + " has no part \""
            + id
            + "\" to show as "
            + this
            + "; use one of "
            + ids;
  }

  /** Writes one of this format's {@link #parts}. JSON and CSV always have every row. */
  public String write(Excerpt excerpt) {
    Report report = excerpt.report();
    return switch (this) {
      case JSON -> Json.write(report, excerpt.part());
      case CSV -> Csv.write(report.heading(), report.table(excerpt.part().id()).orElseThrow());
      case STANDALONE -> Standalone.write(excerpt);
      case SVG -> image(excerpt);
      case BADGE -> Badge.write(excerpt);
      default -> Walk.write(excerpt, syntax());
    };
  }

  /** The blocks of a format of prose, for documents other than a report. */
  public Syntax syntax() {
    return switch (this) {
      case TEXT -> new Terminal();
      case MARKDOWN -> Markdown.PORTABLE;
      case MDX -> Markdown.MDX;
      case ASCIIDOC -> new AsciiDoc();
      case HTML -> HtmlSyntax.FRAGMENT;
      case JSON, CSV, STANDALONE, SVG, BADGE ->
          throw new IllegalStateException(this + " is not prose");
    };
  }

  /**
   * The content of an iframe page, whose charts and tables take their look from the site's style
   * sheet.
   */
  public static String frameContent(Excerpt excerpt, Function<Table, String> tables) {
    return HtmlSyntax.page(excerpt, Svg::inline, tables);
  }

  /** An image travels without the text around it, so it carries its own small print. */
  private static String image(Excerpt excerpt) {
    Chart chart = (Chart) excerpt.part().exhibitIn(excerpt.report()).orElseThrow();
    String title = chart.title() + " (" + excerpt.status() + ")";
    return Svg.standalone(
        new Chart(chart.id(), title, chart.intro(), chart.plot()),
        Excerpt.statement("Scenario", excerpt.report().heading().title())
            .then(excerpt.noteOnTheAnswer())
            .then(excerpt.ties())
            .plain());
  }
}
