package costlab.export.svg;

import costlab.export.HtmlText;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures and wraps text without a font, so that every machine lays a chart out alike. Widths are
 * those of a broad sans-serif, which leaves narrower fonts some slack.
 */
final class Lettering {
  static final int SIZE = 12;
  static final int LINE = 15;

  /** From the middle of a line down to its baseline. */
  static final int DROP = 4;

  /** How much wider bold text is. */
  static final double BOLD = 1.13;

  private Lettering() {}

  static double width(String text) {
    double ems = 0;
    for (int i = 0; i < text.length(); i++) {
      ems += ems(text.charAt(i));
    }
    return ems * SIZE;
  }

  static double widest(List<String> lines) {
    return lines.stream().mapToDouble(Lettering::width).max().orElse(0);
  }

  /** Breaks at spaces, and inside a word that is too long by itself. Nothing is ever left out. */
  static List<String> wrap(String text, double room) {
    List<String> lines = new ArrayList<>();
    String rest = text.strip();
    while (!rest.isEmpty()) {
      int end = fitting(rest, room);
      int space = end == rest.length() ? end : rest.lastIndexOf(' ', end);
      end = space > 0 ? space : end;
      lines.add(rest.substring(0, end));
      rest = rest.substring(end).strip();
    }
    return lines;
  }

  /** Also drops the characters that would make an SVG file unreadable. */
  static String escape(String text) {
    StringBuilder legal = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter < ' ' ? "\t\n\r".indexOf(letter) >= 0 : letter < 0xFFFE) {
        legal.append(letter);
      }
    }
    return HtmlText.escape(legal.toString());
  }

  /** How many characters fit: at least one, and never half of a surrogate pair. */
  private static int fitting(String text, double room) {
    int end = 1;
    double used = ems(text.charAt(0)) * SIZE;
    while (end < text.length()) {
      used += ems(text.charAt(end)) * SIZE;
      if (used > room && !Character.isLowSurrogate(text.charAt(end))) {
        break;
      }
      end++;
    }
    return end;
  }

  private static double ems(char letter) {
    return switch (letter) {
      case 'i', 'j', 'l', 'I', '\'' -> 0.29;
      case ' ', '\u00a0', '.', ',', ':', ';', '/' -> 0.33;
      case 'f', 'r', 't', '(', ')', '-' -> 0.4;
      case 'c', 's', 'z' -> 0.54;
      case 'm', 'w', 'M', 'W', '%', '@' -> 0.95;
      default -> letter > 0x2000 ? 1 : Character.isUpperCase(letter) ? 0.72 : 0.63;
    };
  }
}
