package costlab.export;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;

/** Compact JSON that line tools can read: each top-level field and each row starts a line. */
final class RowPerLine extends MinimalPrettyPrinter {
  private static final long serialVersionUID = 1;

  @Override
  public void writeStartObject(JsonGenerator json) throws IOException {
    if (json.getOutputContext().getParent().inArray()) {
      json.writeRaw('\n');
    }
    json.writeRaw('{');
  }

  @Override
  public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
    json.writeRaw(',');
    if (json.getOutputContext().getParent().inRoot()) {
      json.writeRaw('\n');
    }
  }
}
