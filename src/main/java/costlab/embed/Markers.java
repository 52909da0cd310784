package costlab.embed;

import costlab.export.Format;
import costlab.export.Part;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.lab.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the markers of one document, and reports every one that is broken. */
final class Markers {
  private static final String END = "costlab:end";
  private static final Pattern BEGIN =
      Pattern.compile(
          "costlab:begin\\s+([^\\s=]+)(?:\\s+([^\\s=\\[]+)(?:\\[([^]]+)]\\.(\\w+))?)?"
              + "(?:\\s+rows=([1-9]\\d{0,8}))?");

  /** Also after the mark of a list's item or of a quotation. */
  private static final Pattern STARTS_A_LINE =
      Pattern.compile("(?:[\\s>]|[-+*]\\s|\\d+[.)]\\s)*+<!--");

  private final String file;
  private final Dialect dialect;
  private final Problems problems;
  private final List<Block> blocks = new ArrayList<>();

  /** Null also while a broken opening marker waits for its end, which is then no second error. */
  private @Nullable Matcher request;

  private int openedAt = -1;

  private Markers(String file, Dialect dialect, Problems problems) {
    this.file = file;
    this.dialect = dialect;
    this.problems = problems;
  }

  static List<Block> in(String file, Dialect dialect, List<String> lines, Problems problems) {
    if (lines.stream().allMatch(line -> dialect.markerIn(line).isEmpty())) {
      return List.of();
    }
    Markers markers = new Markers(file, dialect, problems);
    Surroundings around = new Surroundings(lines, dialect);
    for (int i = 0; i < lines.size(); i++) {
      Optional<Dialect> style = dialect.markerIn(around.withoutCode(i));
      if (style.isPresent() && !markers.readInline(i, lines.get(i), around)) {
        markers.read(i, lines.get(i), style.get());
        if (dialect == Dialect.ASCIIDOC && i > 0 && lines.get(i - 1).strip().equals("+")) {
          problems.warning(
              new Location(file, i + 1),
              "a comment after \"+\" ends the list; put a line of -- above this marker, and another below its end");
        }
      }
    }
    markers.requireClosed();
    return markers.blocks;
  }

  /** Whether the line's markers are all pairs around figures. */
  private boolean readInline(int line, String text, Surroundings around) {
    List<Dialect.Comment> comments = dialect.markersIn(around.withoutCode(line));
    List<Block> pairs = new ArrayList<>();
    for (int i = 0; i + 1 < comments.size(); i += 2) {
      Dialect.Comment opening = comments.get(i);
      Dialect.Comment closing = comments.get(i + 1);
      Matcher begin = BEGIN.matcher(opening.words());
      if (begin.matches() && closing.words().equals(END)) {
        pairs.add(
            new Block(
                line,
                line,
                opening.end(),
                closing.start(),
                format(opening.style()),
                around.at(line, opening.start()),
                wanted(begin)));
      }
    }
    if (pairs.isEmpty() || pairs.size() * 2 != comments.size()) {
      return false;
    }
    if (openedAt >= 0) {
      error(
          line,
          "this figure is inside the block that starts on line "
              + (openedAt + 1)
              + "; move it out, or end that block above");
    } else if (dialect == Dialect.MARKDOWN && STARTS_A_LINE.matcher(text).lookingAt()) {
      error(
          line,
          "Markdown takes a line that starts with a comment for HTML; put a word before the marker");
    }
    blocks.addAll(pairs);
    return true;
  }

  private Format format(Dialect style) {
    return (dialect == Dialect.MDX ? dialect : style).format();
  }

  private static Reference wanted(Matcher begin) {
    return new Reference(
        begin.group(1),
        Objects.requireNonNullElse(begin.group(2), Part.ANSWER.id()),
        Objects.requireNonNullElse(begin.group(3), "").strip(),
        Objects.requireNonNullElse(begin.group(4), ""),
        begin.group(5) == null ? 0 : Integer.parseInt(begin.group(5)));
  }

  private void read(int line, String text, Dialect style) {
    String words = style.wordsOf(text).orElse("");
    Matcher begin = BEGIN.matcher(words);
    if (words.equals(END)) {
      close(line, style);
    } else if (begin.matches()) {
      requireClosed();
      openedAt = line;
      request = begin;
    } else {
      error(
          line,
          "cannot read the marker "
              + Problem.quote(text.strip())
              + "; write "
              + style.comment("costlab:begin SCENARIO [PART] [rows=N]")
              + " or "
              + style.comment(END)
              + ", alone on its line, or both on one line around a figure");
      openedAt = openedAt < 0 ? line : -1;
      request = null;
    }
  }

  private void close(int line, Dialect style) {
    if (openedAt < 0) {
      error(
          line,
          "this marker ends no block; remove it, or add "
              + style.comment("costlab:begin SCENARIO")
              + " above");
    } else if (request != null) {
      blocks.add(
          new Block(
              openedAt, line, 0, 0, format(style), Surroundings.Enclosure.PROSE, wanted(request)));
    }
    openedAt = -1;
    request = null;
  }

  private void requireClosed() {
    if (request != null) {
      error(openedAt, "this block never ends; add " + dialect.comment(END) + " on a line after it");
    }
  }

  private void error(int line, String message) {
    problems.error(new Location(file, line + 1), message);
  }
}
