package costlab.site.view;

import costlab.engine.MatrixCell;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What index pages keep of a report once its page is written.
 *
 * @param gpu the headline's GPU, or empty
 * @param provider the headline's provider; null where the answer has none
 * @param related ids of the scenarios whose titles its page prints
 * @param cell its place in a matrix; null where it has a file of its own
 * @param sharedFiles what its page loads that other pages may load too
 */
public record Summary(
    String id,
    String kind,
    String title,
    boolean illustrative,
    Figure figure,
    String caption,
    String gpu,
    @Nullable Vendor provider,
    List<String> related,
    @Nullable MatrixCell cell,
    List<SharedFile> sharedFiles) {

  public static Summary of(
      Report report,
      List<String> related,
      @Nullable MatrixCell cell,
      List<SharedFile> sharedFiles) {
    Heading heading = report.heading();
    return new Summary(
        heading.id(),
        heading.kind(),
        heading.title(),
        heading.illustrative(),
        report.answer().figure().rounded(),
        report.answer().caption(),
        report.results().get("gpu") instanceof Value.Words gpu ? gpu.text() : "",
        report.results().get("provider") instanceof Vendor vendor ? vendor : null,
        related,
        cell,
        sharedFiles);
  }

  /** "MI355X at Vultr", or as much of that as the answer has. */
  public Text where() {
    if (provider == null) {
      return Text.of("{}", gpu);
    }
    return gpu.isEmpty() ? Text.of("{}", provider) : Text.of("{} at {}", gpu, provider);
  }
}
