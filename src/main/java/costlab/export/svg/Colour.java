package costlab.export.svg;

import java.util.List;

/** A colour: a class of {@code charts.css} on a page, and a fixed value in a file. */
enum Colour {
  INK("ink", "#1d232b"),
  SOFT("soft", "#56606c"),
  PAPER("paper", "#fff"),
  RULE("rule", "#dde1e6"),
  MUTED("muted", "#9db4cc"),
  WARN("warn", "#a3401a"),
  ACCENT("c1", "#1f5c99"),
  SECOND("c2", "#b1500f"),
  THIRD("c3", "#1b7a5e"),
  FOURTH("c4", "#8348a8"),
  FIFTH("c5", "#b83265"),
  SIXTH("c6", "#77680c"),
  SHADE_1("h1", "#f2f6fa"),
  SHADE_2("h2", "#dde8f2"),
  SHADE_3("h3", "#c4d7e9"),
  SHADE_4("h4", "#a9c4de"),
  SHADE_5("h5", "#8db0d3");

  static final List<Colour> SERIES = List.of(ACCENT, SECOND, THIRD, FOURTH, FIFTH, SIXTH);

  final String className;
  final String hex;

  Colour(String className, String hex) {
    this.className = className;
    this.hex = hex;
  }

  static Colour ofSeries(int index) {
    return SERIES.get(index % SERIES.size());
  }
}
