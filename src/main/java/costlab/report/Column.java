package costlab.report;

/**
 * A column of a table.
 *
 * @param heading names the unit, since cells do not; empty for a column only of JSON and CSV
 */
public record Column(String id, String heading) {
  public static Column data(String id) {
    return new Column(id, "");
  }

  public boolean isShown() {
    return !heading.isEmpty();
  }
}
