package costlab.site.view;

import costlab.engine.Definition;
import costlab.engine.MatrixCell;
import costlab.input.Node;
import costlab.report.Cautions;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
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
    List<SharedFile> sharedFiles,
    Traits traits) {

  /**
   * What tells its job from a like one.
   *
   * @param inputs each key with its value, as typed
   * @param parameters of its model; NaN where it has none
   * @param cautions why its figure is not on the same footing as another's
   * @param verdict the one word that answers it, such as "Rent"; or empty
   */
  public record Traits(
      Map<String, String> inputs, double parameters, List<String> cautions, String verdict) {
    public static final Traits NONE = new Traits(Map.of(), Double.NaN, List.of(), "");
  }

  /** For a mention, which no index lists. */
  public static Summary of(Report report) {
    return of(report, null, List.of(), Map.of());
  }

  public static Summary of(Report report, Definition definition, List<SharedFile> sharedFiles) {
    Map<String, String> inputs = new TreeMap<>();
    definition
        .keys()
        .entries()
        .forEach(
            (key, entry) -> {
              if (!key.equals("title")) {
                inputs.put(key, typed(entry.value()));
              }
            });
    return of(report, definition.cell(), sharedFiles, Map.copyOf(inputs));
  }

  private static Summary of(
      Report report,
      @Nullable MatrixCell cell,
      List<SharedFile> sharedFiles,
      Map<String, String> inputs) {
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
        report.related(),
        cell,
        sharedFiles,
        new Traits(
            inputs,
            report.number("total_parameters"),
            Cautions.of(report, cell != null),
            report.answer().verdict()));
  }

  /** A group stands as its place in its file, and so is like no other. */
  private static String typed(Node value) {
    if (value instanceof Node.Sequence list) {
      return list.items().stream().map(Summary::typed).collect(Collectors.joining(", "));
    }
    return value instanceof Node.Scalar one
        ? one.text()
        : value instanceof Node.Mapping ? value.location().toString() : "";
  }

  /** One of its keys, as typed; empty where it has none. */
  public String input(String key) {
    return traits.inputs().getOrDefault(key, "");
  }

  /** "MI355X at Vultr", or as much of that as the answer has. */
  public Text where() {
    if (provider == null) {
      return Text.of("{}", gpu);
    }
    return gpu.isEmpty() ? Text.of("{}", provider) : Text.of("{} at {}", gpu, provider);
  }
}
