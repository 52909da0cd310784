package costlab.export;

import costlab.formula.WorkedStep;
import costlab.report.Chart;
import costlab.report.Table;
import costlab.report.Value;
import java.util.List;

/**
 * How one kind of document writes each block. Every argument is text and never markup, and no
 * result ends in a line break.
 */
public interface Syntax {
  /** The title of a document, or of one of its sections. */
  String heading(String title, boolean top);

  /** A title that stays out of the outline of the document around it. */
  String caption(String title);

  String paragraph(Value text);

  /** Words for the middle of a sentence that someone else wrote. */
  default String phrase(Value text) {
    return paragraph(text);
  }

  String list(List<? extends Value> items);

  /** Every row of the shown columns, without the table's title and introduction. */
  String table(Table table);

  String steps(List<WorkedStep> steps);

  /**
   * The picture alone; empty where this syntax cannot show it.
   *
   * @param image the address of its SVG file, or empty
   */
  String chart(Chart chart, String image);

  /** The one number of an answer, with what it is. */
  default String figure(String caption, String figure) {
    return caption(caption + ": " + figure);
  }

  /** How a reader tells the row of a table that the answer quotes. */
  default String headlineRow() {
    return "the row marked " + Grid.HEADLINE_MARK;
  }

  default String smallPrint(Value text) {
    return paragraph(text);
  }

  /** Whether a long document leaves its end in view, and not its start, as a terminal does. */
  default boolean isReadFromTheEnd() {
    return false;
  }

  /** Joins blocks into a document that ends in a line break. */
  default String document(List<String> blocks) {
    return String.join("\n\n", blocks) + "\n";
  }
}
