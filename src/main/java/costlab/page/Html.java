package costlab.page;

/** Finished markup, which a template prints as it is. Plain strings are escaped. */
public record Html(String markup) {
  public static final Html EMPTY = new Html("");
}
