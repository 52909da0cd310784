package costlab.site.job;

import costlab.input.Problems;
import costlab.lab.Lab;
import costlab.site.calculator.Calculators;
import costlab.site.content.Content;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The calculators of the {@link CommonJob}s, worked out once for a catalog. */
public final class JobCalculators {
  private final Lab lab;
  private @Nullable Map<CommonJob.Calculator, Calculators.Published> published;

  private JobCalculators(Lab lab) {
    this.lab = lab;
  }

  /** Safe to share between threads. */
  public static JobCalculators of(Lab lab) {
    record SharedJobCalculators() {}
    return lab.context().shared(new SharedJobCalculators(), () -> new JobCalculators(lab));
  }

  /**
   * Those that this lab's data is enough for, and whose address none of its own pages has. The
   * others are no fault of its author's.
   */
  public synchronized Map<CommonJob.Calculator, Calculators.Published> published() {
    if (published == null) {
      Map<CommonJob.Calculator, Calculators.Published> found = new LinkedHashMap<>();
      Calculators calculators = new Calculators(lab);
      CommonJob.OFFERED.stream()
          .map(CommonJob::calculator)
          .distinct()
          .filter(each -> !Content.hasPages(lab, each.folder()))
          .forEach(
              each ->
                  calculators
                      .publish(each.definition(Map.of()), List.of(), new Problems())
                      .ifPresent(page -> found.put(each, page)));
      published = found;
    }
    return published;
  }

  /** The jobs whose calculators this lab has. */
  public List<CommonJob> among(List<CommonJob> jobs) {
    return jobs.stream().filter(job -> published().containsKey(job.calculator())).toList();
  }
}
