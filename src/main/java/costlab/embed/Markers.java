package costlab.embed;

import costlab.export.Part;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import java.util.ArrayList;
import java.util.BitSet;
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
          "costlab:begin\\s+([^\\s=]+)(?:\\s+([^\\s=]+))?(?:\\s+rows=([1-9]\\d{0,8}))?");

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
    BitSet code = CodeLines.of(lines, dialect);
    for (int i = code.nextClearBit(0); i < lines.size(); i = code.nextClearBit(i + 1)) {
      Optional<Dialect> style = dialect.markerIn(lines.get(i));
      if (style.isPresent()) {
        markers.read(i, lines.get(i), style.get());
      }
    }
    markers.requireClosed();
    return markers.blocks;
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
              + ", alone on its line");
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
              openedAt,
              line,
              (dialect == Dialect.MDX ? dialect : style).format(),
              request.group(1),
              Objects.requireNonNullElse(request.group(2), Part.ANSWER.id()),
              request.group(3) == null ? null : Integer.valueOf(request.group(3))));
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
