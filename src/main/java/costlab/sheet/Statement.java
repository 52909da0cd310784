package costlab.sheet;

import costlab.sheet.SheetMistake.SheetLine;
import java.util.ArrayList;
import java.util.List;

/**
 * A line that starts at the margin, with the indented lines under it.
 *
 * @param code all that comes before the first sentence, line ends included
 * @param sentences each line that starts with {@code >}, with those that carry it on
 */
record Statement(SheetLine place, String code, List<Passage> sentences) {
  /** A sentence as it is written, with its condition and its slots. */
  record Passage(SheetLine place, String text) {}

  /** A paragraph of {@code #} lines, which is for readers and has no effect. */
  boolean isProse() {
    return code.startsWith("#");
  }

  Passage onlySentence() {
    if (sentences.size() != 1) {
      throw place.mistake("this needs one sentence under it, starting with >");
    }
    return sentences.get(0);
  }

  Tokens tokens() {
    return new Tokens(place, code);
  }

  static List<Statement> split(String sheet, String text) {
    List<Statement> statements = new ArrayList<>();
    String[] lines = text.split("\n", -1);
    int next = 0;
    while (next < lines.length) {
      int first = next++;
      if (lines[first].isBlank()) {
        continue;
      }
      SheetLine place = new SheetLine(sheet, first + 1);
      if (lines[first].startsWith(" ")) {
        throw place.mistake("this line is indented, but there is no statement for it to carry on");
      }
      boolean isProse = lines[first].startsWith("#");
      StringBuilder code = new StringBuilder(lines[first].strip());
      List<Passage> sentences = new ArrayList<>();
      for (; next < lines.length && lines[next].startsWith(isProse ? "# " : " "); next++) {
        String line = lines[next].strip();
        if (isProse) {
          code.append(line.substring(1));
        } else if (line.startsWith(">")) {
          sentences.add(new Passage(new SheetLine(sheet, next + 1), line.substring(1).strip()));
        } else if (sentences.isEmpty()) {
          code.append('\n').append(line);
        } else {
          Passage begun = sentences.remove(sentences.size() - 1);
          sentences.add(new Passage(begun.place(), (begun.text() + " " + line).strip()));
        }
      }
      statements.add(new Statement(place, code.toString(), sentences));
    }
    return statements;
  }
}
