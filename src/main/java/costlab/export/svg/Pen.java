package costlab.export.svg;

/** How shapes or words are drawn: classes of {@code charts.css}, and the same as attributes. */
enum Pen {
  AREA("area", "fill=\"%s\""),
  THIN("thin", "fill=\"none\" stroke=\"%s\""),
  ROOMY_THIN("thin roomy", THIN.attributes),
  GUIDE("guide", "fill=\"none\" stroke=\"%s\" stroke-dasharray=\"4 3\""),
  LINE("line", "fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-linejoin=\"round\""),
  DASHED("line dashed", "fill=\"none\" stroke=\"%s\" stroke-width=\"2\" stroke-dasharray=\"6 3\""),
  DOT("dot", "stroke=\"%s\" stroke-width=\"7\" stroke-linecap=\"round\""),
  SPECK("speck", "stroke=\"%s\" stroke-width=\"4\" stroke-linecap=\"round\" opacity=\".6\""),
  WORDS("", "fill=\"%s\""),
  BOLD("bold", "fill=\"%s\" font-weight=\"600\""),
  /** Words that a page shows only where it is wide enough for them. */
  ROOMY("roomy", "fill=\"%s\"");

  private final String className;
  private final String attributes;

  Pen(String className, String attributes) {
    this.className = className;
    this.attributes = attributes;
  }

  String attributes(Colour colour, Medium medium) {
    return medium == Medium.PAGE
        ? "class=\"" + (className + " " + colour.className).strip() + "\""
        : attributes.replace("%s", colour.hex);
  }
}
