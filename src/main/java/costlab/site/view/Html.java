package costlab.site.view;

/** Finished markup, which a template prints as it is. Plain strings are escaped. */
public record Html(String markup) {
  public static final Html EMPTY = new Html("");

  /** Text made safe between tags and inside a double-quoted attribute. */
  public static String escape(String text) {
    return escape(text, new StringBuilder(text.length())).toString();
  }

  static StringBuilder escape(String text, StringBuilder out) {
    int copied = 0;
    for (int i = 0; i < text.length(); i++) {
      String entity =
          switch (text.charAt(i)) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            default -> null;
          };
      if (entity != null) {
        out.append(text, copied, i).append(entity);
        copied = i + 1;
      }
    }
    return copied == 0 ? out.append(text) : out.append(text, copied, text.length());
  }
}
