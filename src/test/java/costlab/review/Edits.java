package costlab.review;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.Labs;
import costlab.Run;
import java.io.IOException;
import java.util.List;
import java.util.stream.StreamSupport;

/** A small lab whose cost can be worked out by hand, and ways to change and compare it. */
final class Edits {
  static final String JOB = "data/scenarios/job.yaml";
  static final String PRICES = "data/prices/list.csv";
  static final String PROVIDERS = "data/providers.csv";

  /** 4 FLOPs for each of 34B parameters and 1B tokens, at 35% of 2,500 TFLOPS. */
  static final double MI355X_HOURS = 4 * 34e9 * 1e9 / (0.35 * 2500e12) / 3600;

  static final double MI300X_HOURS = MI355X_HOURS * 2500 / 1307.4;

  private Edits() {}

  /** The job costs $112 at Vultr, $165 at Example Cloud and $371 at Oracle Cloud. */
  static Labs lab() {
    return Labs.catalog()
        .prices(
            """
            Vultr,MI355X,8,on-demand,20.72,2026-11-12,
            Example Cloud,MI300X,8,on-demand,16,2026-11-12,
            Oracle Cloud,MI355X,8,on-demand,68.8,2026-11-12,
            """)
        .with(
            JOB,
            """
            kind: training
            title: The job
            parameters: 34B
            method: lora
            tokens: 1B
            gpu_count: 8
            mfu: 35%
            billing: pro-rata
            """);
  }

  static Labs edit(Labs lab, String file, String from, String to) {
    assertThat(lab.text(file)).contains(from);
    return lab.with(file, lab.text(file).replace(from, to));
  }

  static Diff diff(Labs before, Labs after) {
    return Diff.of(new Base("main", before.folder()), after.folder(), null);
  }

  /** As one line, so that a test need not know where lines wrap. */
  static String text(Labs before, Labs after) {
    return new Review(diff(before, after), null, null)
        .write(Review.Presentation.TEXT)
        .replaceAll("\\s+", " ");
  }

  static ScenarioChange scenario(Diff diff, String id) {
    return diff.scenarios().stream().filter(each -> each.id().equals(id)).findFirst().orElseThrow();
  }

  static List<JsonNode> rows(Run run, String table) throws IOException {
    return StreamSupport.stream(
            new ObjectMapper().readTree(run.out()).at("/tables/" + table).spliterator(), false)
        .toList();
  }
}
