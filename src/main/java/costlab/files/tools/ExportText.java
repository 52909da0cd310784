package costlab.files.tools;

import costlab.files.Folder;
import costlab.input.DateOrder;
import costlab.input.Dates;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.UnreadableValueException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** The text of an export, which may be gzipped and too long to hold, read from its start. */
final class ExportText implements Closeable {
  private static final int LONGEST_LINE = 1 << 20;
  private static final int GZIP_MAGIC = 0x1f8b;

  private static final Pattern OWN_TIME =
      Pattern.compile(
          "(\\d{4})[-/](\\d\\d)[-/](\\d\\d)[T ](\\d\\d):(\\d\\d):(\\d\\d)(?:\\.(\\d{3}))?");

  private final Matcher ownTime = OWN_TIME.matcher("");
  private final BufferedReader text;
  private final String path;
  private final Likeness kind;
  private final char[] buffer = new char[1 << 16];
  private int next;
  private int filled;
  private int line;
  private int ended;
  private boolean lineWasEnded = true;

  private ExportText(BufferedReader text, String path, Likeness kind) {
    this.text = text;
    this.path = path;
    this.kind = kind;
  }

  /** Goes through an export once. */
  @FunctionalInterface
  interface Pass {
    void over(ExportText text) throws IOException;
  }

  /**
   * @throws InvalidInputException where the file cannot be read, or seems to be of another kind
   */
  static void read(Folder lab, String path, Likeness kind, Pass pass) {
    try (ExportText export = new ExportText(open(lab, path), path, kind)) {
      kind.expect(head(export.text), path);
      pass.over(export);
    } catch (EOFException e) {
      throw kind.cutShort(Location.of(path));
    } catch (IOException e) {
      throw new InvalidInputException(
          Location.of(path), "this cannot be read, or is damaged; copy or export it again");
    }
  }

  static BufferedReader open(Folder lab, String path) throws IOException {
    Problems problems = new Problems();
    Optional<InputStream> file = lab.open(path, problems);
    problems.throwIfErrors();
    InputStream bytes = new BufferedInputStream(file.orElseThrow());
    try {
      bytes.mark(2);
      boolean isZipped = (bytes.read() << 8 | bytes.read()) == GZIP_MAGIC;
      bytes.reset();
      // A tool writes UTF-8, or UTF-16 with its mark, and its export is too long to read twice.
      return new BufferedReader(
          XmlStreamReader.builder()
              .setInputStream(isZipped ? new GZIPInputStream(bytes) : bytes)
              .get());
    } catch (IOException e) {
      bytes.close();
      throw e;
    }
  }

  /** The start of a text, which is left unread. */
  static String head(BufferedReader text) throws IOException {
    char[] head = new char[Likeness.HEAD_CHARACTERS];
    text.mark(head.length + 1);
    int length = IOUtils.read(text, head);
    text.reset();
    return new String(head, 0, length);
  }

  Reader characters() {
    return text;
  }

  /** The next line that is not blank, without its ending; null after the last. */
  @Nullable String nextLine() throws IOException {
    StringBuilder found = new StringBuilder();
    while (next < filled || fill()) {
      int start = next;
      while (next < filled && buffer[next] != '\n' && buffer[next] != '\r') {
        next++;
      }
      if (found.length() == 0 && next > start) {
        line = ended + 1;
      }
      found.append(buffer, start, next - start);
      if (found.length() > LONGEST_LINE) {
        throw wrong(
            "this line has "
                + Limits.passed(LONGEST_LINE, "characters")
                + "; export the file again");
      }
      if (next < filled) {
        ended += buffer[next++] == '\n' ? 1 : 0;
        String whole = found.toString();
        if (!whole.isBlank()) {
          return whole;
        }
        found.setLength(0);
      }
    }
    String last = found.toString();
    lineWasEnded &= last.isBlank();
    return last.isBlank() ? null : last;
  }

  /** For the line in hand. The tools end every line, so a bad one with no ending was cut. */
  InvalidInputException wrong(String message) {
    return lineWasEnded ? new InvalidInputException(location(), message) : cutShort();
  }

  boolean isLineEnded() {
    return lineWasEnded;
  }

  InvalidInputException cutShort() {
    return kind.cutShort(location());
  }

  Location location() {
    return new Location(path, line);
  }

  /** Milliseconds since 1970. A time with no offset is taken as UTC. */
  long millis(String column, String cell) {
    try {
      // Millions of rows are in the tools' own forms, which the general reader is slow on.
      if (ownTime.reset(cell).matches()) {
        IntUnaryOperator part =
            group -> Integer.parseInt(cell, ownTime.start(group), ownTime.end(group), 10);
        LocalDateTime time =
            LocalDateTime.of(
                part.applyAsInt(1),
                part.applyAsInt(2),
                part.applyAsInt(3),
                part.applyAsInt(4),
                part.applyAsInt(5),
                part.applyAsInt(6));
        return time.toEpochSecond(ZoneOffset.UTC) * 1000
            + (ownTime.start(7) < 0 ? 0 : part.applyAsInt(7));
      }
      return Dates.parseInstant(cell, DateOrder.UNSTATED).toEpochMilli();
    } catch (DateTimeException | UnreadableValueException e) {
      throw wrong(
          column
              + " "
              + Problem.quote(cell)
              + " is not a time; export it as the tool writes it, such as 2026-11-02T08:00:00");
    }
  }

  private boolean fill() throws IOException {
    next = 0;
    filled = text.read(buffer);
    return filled > 0;
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
