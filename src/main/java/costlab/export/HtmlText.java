package costlab.export;

/** Makes text safe between the tags of HTML or XML, and inside a double-quoted attribute. */
public final class HtmlText {
  private HtmlText() {}

  public static String escape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '&' || c == '<' || c == '>' || c == '"') {
        return text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
      }
    }
    return text;
  }
}
