package costlab.embed;

import costlab.export.Format;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kind of document that can hold blocks. */
enum Dialect {
  MARKDOWN(Format.MARKDOWN, "<!-- ", " -->", ".md", ".markdown"),
  MDX(Format.MDX, "{/* ", " */}", ".mdx"),
  ASCIIDOC(Format.ASCIIDOC, "// ", "", ".adoc", ".asciidoc");

  /** Also with its colon mistyped, or the text up to the next sound marker would be replaced. */
  private static final String MARKER =
      "\\s*costlab(?:\\s*:|[\\s_;.-]+(?:begin\\s+[^\\s-]|end\\s*(?:-->|\\*/|$)))";

  /** Docusaurus reads {@code .md} as MDX, so either file may have either kind of comment. */
  private static final Pattern MARKDOWN_COMMENT = Pattern.compile("(?i)(<!--|\\{/\\*)" + MARKER);

  private static final Pattern WHOLE_COMMENT =
      Pattern.compile("(<!--|\\{/\\*)\\s*(costlab:.*?)(?:-->|\\*/})");

  private static final Pattern ASCIIDOC_COMMENT = Pattern.compile("(?i)^//" + MARKER);

  private final Format format;
  private final String opening;
  private final String closing;
  private final Pattern fileName;

  Dialect(Format format, String opening, String closing, String... endings) {
    this.format = format;
    this.opening = opening;
    this.closing = closing;
    this.fileName = Pattern.compile("(?i)(" + String.join("|", endings).replace(".", "\\.") + ")$");
  }

  static Optional<Dialect> ofFile(String name) {
    return Stream.of(values()).filter(dialect -> dialect.fileName.matcher(name).find()).findFirst();
  }

  Format format() {
    return format;
  }

  String comment(String words) {
    return opening + words + closing;
  }

  /** The words of a line that is one comment and nothing else. */
  Optional<String> wordsOf(String line) {
    String text = line.strip();
    int from = opening.strip().length();
    int to = text.length() - closing.strip().length();
    return from <= to && text.startsWith(opening.strip()) && text.endsWith(closing.strip())
        ? Optional.of(text.substring(from, to).strip())
        : Optional.empty();
  }

  /** A marker, and where it stands in its line. */
  record Comment(Dialect style, String words, int start, int end) {}

  /** The whole markers of a line. AsciiDoc has no comment within a line. */
  List<Comment> markersIn(String line) {
    return this == ASCIIDOC
        ? List.of()
        : WHOLE_COMMENT
            .matcher(line)
            .results()
            .map(
                found ->
                    new Comment(
                        found.group(1).equals("<!--") ? MARKDOWN : MDX,
                        found.group(2).strip(),
                        found.start(),
                        found.end()))
            .toList();
  }

  /** The dialect of the comment, if a line of this kind of file seems to hold a marker. */
  Optional<Dialect> markerIn(String line) {
    if (this == ASCIIDOC) {
      return ASCIIDOC_COMMENT.matcher(line).find() ? Optional.of(this) : Optional.empty();
    }
    Matcher comment = MARKDOWN_COMMENT.matcher(line);
    return comment.find()
        ? Optional.of(comment.group(1).equals("<!--") ? MARKDOWN : MDX)
        : Optional.empty();
  }
}
