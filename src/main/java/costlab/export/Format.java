package costlab.export;

import costlab.export.svg.Svg;
import costlab.report.Chart;
import costlab.report.Report;
import java.util.List;
import java.util.Locale;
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
  BADGE;

  /** As the command line spells it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The parts of a report that this format can give. The first is its default. */
  public List<Part> parts(Report report) {
    Stream<Part> all = Part.of(report).stream();
    return switch (this) {
      case BADGE -> List.of(Part.ANSWER);
      case JSON ->
          all.filter(part -> !(part.exhibitIn(report).orElse(null) instanceof Chart)).toList();
      case CSV ->
          Stream.concat(report.mainTable().stream(), report.tables().stream())
              .map(table -> new Part(table.id(), table.title()))
              .distinct()
              .toList();
      default -> all.toList();
    };
  }

  /** Writes one of this format's {@link #parts}. JSON and CSV always have every row. */
  public String write(Excerpt excerpt) {
    Report report = excerpt.report();
    return switch (this) {
      case JSON -> Json.write(report, excerpt.part());
      case CSV -> Csv.write(report.heading(), report.table(excerpt.part().id()).orElseThrow());
      case STANDALONE -> Standalone.write(excerpt);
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
      case HTML -> new Html(Svg::standalone);
      case JSON, CSV, STANDALONE, BADGE -> throw new IllegalStateException(this + " is not prose");
    };
  }

  /** An HTML fragment whose charts take their colours from the site's style sheet. */
  public static String themedHtml(Excerpt excerpt) {
    return Walk.write(excerpt, new Html(Svg::inline));
  }
}
