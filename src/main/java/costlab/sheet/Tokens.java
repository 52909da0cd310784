package costlab.sheet;

import costlab.sheet.SheetMistake.SheetLine;
import java.util.ArrayList;
import java.util.List;

/** The words, numbers, "texts", [units] and signs of a statement, read from left to right. */
final class Tokens {
  private final List<String> tokens = new ArrayList<>();
  private final List<SheetLine> places = new ArrayList<>();
  private int next;

  Tokens(SheetLine start, String code) {
    SheetLine place = start;
    for (int from = 0; from < code.length(); ) {
      char first = code.charAt(from);
      int to = from + 1;
      if (first == '\n') {
        place = new SheetLine(place.sheet(), place.line() + 1);
      } else if (first != ' ') {
        to = endOfToken(code, from, place);
        tokens.add(code.substring(from, to));
        places.add(place);
      }
      from = to;
    }
    places.add(place);
  }

  private static int endOfToken(String code, int from, SheetLine place) {
    char first = code.charAt(from);
    int to = from + 1;
    if (first == '"' || first == '[') {
      char closing = first == '[' ? ']' : '"';
      to = code.indexOf(closing, to);
      if (to < 0 || code.substring(from, to).indexOf('\n') >= 0) {
        throw place.mistake("the closing " + closing + " is missing from this line");
      }
      return to + 1;
    }
    if (!isWordPart(first)) {
      boolean isPair =
          code.startsWith("->", from) || code.startsWith("<=", from) || code.startsWith(">=", from);
      return isPair ? to + 1 : to;
    }
    // A sign with no space round it joins: adamw-8bit, training/bill, row.gpu, 1e-6, 1/3.
    while (to < code.length()
        && (isWordPart(code.charAt(to))
            || ("-./".indexOf(code.charAt(to)) >= 0
                && to + 1 < code.length()
                && isWordPart(code.charAt(to + 1))))) {
      to++;
    }
    return code.startsWith("%", to) ? to + 1 : to;
  }

  private static boolean isWordPart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
  }

  SheetLine place() {
    return places.get(next);
  }

  /** A token that is still to come; empty beyond the last. */
  String peek(int ahead) {
    return next + ahead < tokens.size() ? tokens.get(next + ahead) : "";
  }

  boolean atEnd() {
    return next == tokens.size();
  }

  boolean atNumber() {
    return !atEnd() && Character.isDigit(peek(0).charAt(0));
  }

  /** Takes these tokens if they are the next. */
  boolean accept(String... expected) {
    for (int i = 0; i < expected.length; i++) {
      if (!peek(i).equals(expected[i])) {
        return false;
      }
    }
    next += expected.length;
    return true;
  }

  void expect(String... expected) {
    if (!accept(expected)) {
      throw unexpected("\"" + String.join(" ", expected) + "\"");
    }
  }

  void expectEnd() {
    if (!atEnd()) {
      throw unexpected("the end of the statement");
    }
  }

  String word() {
    if (atEnd() || !isWordPart(peek(0).charAt(0))) {
      throw unexpected("a name");
    }
    return tokens.get(next++);
  }

  /** One or more, with commas between. */
  List<String> words() {
    List<String> words = new ArrayList<>();
    do {
      words.add(word());
    } while (accept(","));
    return List.copyOf(words);
  }

  /** "(a, b, c)". */
  List<String> bracketedWords() {
    expect("(");
    List<String> words = words();
    expect(")");
    return words;
  }

  /** 8, 1e9, 35% or 1/3. */
  double number() {
    try {
      String text = peek(0);
      int stroke = text.indexOf('/');
      double value =
          stroke > 0
              ? Double.parseDouble(text.substring(0, stroke))
                  / Double.parseDouble(text.substring(stroke + 1))
              : Double.parseDouble(text.replace("%", "e-2"));
      next++;
      return value;
    } catch (NumberFormatException notANumber) {
      throw unexpected("a number");
    }
  }

  String text() {
    if (!peek(0).startsWith("\"")) {
      throw unexpected("words in quotes");
    }
    return enclosed("\"");
  }

  /** What the next token holds, if it opens with this quote or bracket; otherwise empty. */
  String enclosed(String opening) {
    String token = peek(0);
    if (!token.startsWith(opening)) {
      return "";
    }
    next++;
    return token.substring(1, token.length() - 1);
  }

  SheetMistake unexpected(String expected) {
    return place()
        .mistake("expected " + expected + ", but found " + (atEnd() ? "nothing" : peek(0)));
  }
}
