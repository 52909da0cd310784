package costlab.review;

import costlab.export.Syntax;
import costlab.report.Figure;
import costlab.report.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** A review's blocks, in full or cut down to a pull request's comment. */
record ReviewText(Syntax syntax, String heading, List<Topic> sections, List<String> closing) {
  /** Safe under every reading of GitHub's limit on a comment, with room for a hidden marker. */
  private static final int COMMENT_BYTES = 59_000;

  /** More than any comment could hold of one section, so no more are tried. */
  private static final int MOST_ENTRIES = 4_000;

  /** As many as a reviewer takes in at a glance. */
  private static final int OPEN_ENTRIES = 8;

  /**
   * A titled list or table. Sections, and the entries of each, are in order of importance.
   *
   * @param foldable whether a comment may put its later entries behind a click
   * @param body writes the entries from one index up to another
   */
  record Topic(
      String title, int entries, boolean foldable, BiFunction<Integer, Integer, String> body) {
    private List<String> blocks(Syntax syntax, int shown, boolean inComment) {
      if (shown == 0) {
        return List.of();
      }
      if (!inComment || !foldable || shown <= OPEN_ENTRIES) {
        return List.of(syntax.caption(title), body.apply(0, shown));
      }
      return List.of(
          syntax.caption(title),
          body.apply(0, OPEN_ENTRIES),
          "<details><summary>" + Figure.number(shown - OPEN_ENTRIES).plain() + " more</summary>",
          body.apply(OPEN_ENTRIES, shown),
          "</details>");
    }
  }

  String whole() {
    return write(sections.stream().mapToInt(Topic::entries).toArray(), false);
  }

  /** Gives each section its first few entries, and then what room is left, in order. */
  String asComment() {
    int[] shown = new int[sections.size()];
    for (int i = 0; i < shown.length; i++) {
      grow(shown, i, sections.get(i).foldable() ? OPEN_ENTRIES : MOST_ENTRIES);
    }
    for (int i = 0; i < shown.length; i++) {
      grow(shown, i, MOST_ENTRIES);
    }
    return write(shown, true);
  }

  /** Doubles the step while more entries fit, and halves it when they do not. */
  private void grow(int[] shown, int section, int limit) {
    int most = Math.min(limit, sections.get(section).entries());
    for (int step = OPEN_ENTRIES; step > 0 && shown[section] < most; ) {
      int known = shown[section];
      shown[section] = Math.min(most, known + step);
      if (write(shown, true).getBytes(StandardCharsets.UTF_8).length <= COMMENT_BYTES) {
        step *= 2;
      } else {
        most = shown[section] - 1;
        shown[section] = known;
        step = (most - known + 1) / 2;
      }
    }
  }

  private String write(int[] shown, boolean inComment) {
    List<String> blocks = new ArrayList<>(List.of(heading));
    List<Text> leftOut = new ArrayList<>();
    for (int i = 0; i < shown.length; i++) {
      Topic section = sections.get(i);
      blocks.addAll(section.blocks(syntax, shown[i], inComment));
      if (shown[i] < section.entries()) {
        leftOut.add(
            Text.of(
                "{} of “{}”",
                Phrases.count(section.entries() - shown[i], "line"),
                section.title()));
      }
    }
    blocks.addAll(closing);
    if (!leftOut.isEmpty()) {
      blocks.add(
          syntax.paragraph(
              Text.of(
                  "Left out to fit in a comment: {}. The text and JSON formats have them all.",
                  Text.list(leftOut))));
    }
    return syntax.document(blocks);
  }
}
