package costlab.page;

import costlab.formula.WorkedStep;
import costlab.report.Column;
import costlab.report.Report;
import costlab.report.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * In a report, a GPU leads to its page and a step to its formula. A provider's name leads to the
 * provider, where the reader can check the price and rent.
 */
public record ReportLinks(Map<String, String> pathsByGpu, String formulasFolder)
    implements TableRows.CellLinks {
  public String formulas(String kind) {
    return formulasFolder + kind + "/" + PagePaths.INDEX;
  }

  public String formulaOf(Report report, WorkedStep step) {
    return formulas(report.heading().kind()) + "#" + step.anchor();
  }

  @Override
  public @Nullable String of(Column column, Value cell) {
    return cell instanceof Value.Words gpu && column.id().equals("gpu")
        ? pathsByGpu.get(gpu.text())
        : null;
  }
}
