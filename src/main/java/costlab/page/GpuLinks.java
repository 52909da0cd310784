package costlab.page;

import costlab.report.Column;
import costlab.report.Value;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * In a report, a GPU leads to its page. A provider's name leads to the provider, where the reader
 * can check the price and rent.
 */
public record GpuLinks(Map<String, String> pathsByGpu) implements TableRows.CellLinks {
  @Override
  public @Nullable String of(Column column, Value cell) {
    return cell instanceof Value.Words gpu && column.id().equals("gpu")
        ? pathsByGpu.get(gpu.text())
        : null;
  }
}
