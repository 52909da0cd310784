package costlab.sheet;

import java.util.List;

/**
 * A sheet written out for readers: every formula with all its branches, in the sheet's own order.
 *
 * @param sheet its path under {@code src/main/sheets}, with no ending
 */
public record Chapter(String sheet, String title, List<ChapterPart> entries) {
  /** A part of a chapter. */
  public sealed interface ChapterPart {}

  public record Subheading(String text) implements ChapterPart {}

  public record Paragraph(String text) implements ChapterPart {}

  /**
   * A value from outside the sheets.
   *
   * @param name also that of its key, or of its constant in the calibration
   * @param unit empty for a plain number or a choice
   * @param defaultText empty but for a key that has one
   */
  public record InputEntry(
      String anchor,
      String name,
      String words,
      String unit,
      InputOrigin origin,
      List<String> choices,
      String defaultText,
      List<String> notes)
      implements ChapterPart {}

  /**
   * A step, or a shorthand that steps use.
   *
   * @param anchor the same as that of every printed step that it makes
   * @param unit empty for a plain number or a shorthand
   * @param branches one, with no condition, where the formula makes no choice
   */
  public record FormulaEntry(
      String anchor,
      String name,
      String words,
      String unit,
      List<Branch> branches,
      List<String> notes)
      implements ChapterPart {}

  /**
   * One way that a formula can go. The first whose condition holds is taken.
   *
   * @param condition "if method is lora or qlora", "otherwise", or empty
   */
  public record Branch(String condition, String formula) {}

  /** Where an input's value comes from. */
  public enum InputOrigin {
    KEY,
    CATALOG,
    FITTED,
    /** The search, the lab's settings, or the sheet that uses this one. */
    GIVEN
  }
}
