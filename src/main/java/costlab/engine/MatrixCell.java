package costlab.engine;

import java.util.List;
import java.util.Map;

/**
 * A scenario's place in the matrix that made it.
 *
 * @param axes each varied key with all its values, as typed
 * @param headings each one's words for readers
 * @param position this scenario's value for each
 */
public record MatrixCell(
    String matrixId,
    String matrixTitle,
    String matrixDescription,
    Map<String, List<String>> axes,
    Map<String, String> headings,
    Map<String, String> position) {
  public String heading(String key) {
    return headings.getOrDefault(key, key);
  }
}
