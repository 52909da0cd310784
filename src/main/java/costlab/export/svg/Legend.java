package costlab.export.svg;

import java.util.ArrayList;
import java.util.List;

/** Names what could not be labelled directly, in rows under the chart. */
final class Legend {
  private static final int INDENT = 16;
  private static final int GAP = 14;

  private record Swatch(String symbol, String words, Colour colour) {}

  private final List<Swatch> entries = new ArrayList<>();

  Legend add(Pen pen, Colour colour, String words) {
    String symbol =
        switch (pen) {
          case AREA -> "■";
          case DOT, SPECK -> "●";
          case GUIDE, DASHED -> "╌";
          default -> "━";
        };
    entries.add(new Swatch(symbol, words, colour));
    return this;
  }

  void drawOn(Canvas canvas) {
    double used = 0;
    int top = canvas.height + Axes.GAP;
    for (Swatch entry : entries) {
      List<String> lines = Lettering.wrap(entry.words(), canvas.medium.width - INDENT);
      double width = INDENT + Lettering.widest(lines);
      if (used > 0 && used + width > canvas.medium.width) {
        used = 0;
        top = canvas.height + 2;
      }
      Canvas.Ink style = Canvas.Ink.of(entry.colour(), Canvas.Anchor.START);
      canvas.text(List.of(entry.symbol()), 0, used - canvas.left, top, style);
      canvas.text(lines, 0, used + INDENT - canvas.left, top, style);
      canvas.height = Math.max(canvas.height, top + lines.size() * Lettering.LINE);
      used += width + GAP;
    }
  }
}
