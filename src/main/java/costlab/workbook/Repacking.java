package costlab.workbook;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Adds what the library cannot write: each formula's value, for a viewer that does not recalculate.
 * It also takes out the time of writing, so that the same input gives the same bytes.
 */
final class Repacking {
  private static final Pattern TAB = Pattern.compile("xl/worksheets/sheet(\\d+)\\.xml");
  private static final Pattern FORMULA =
      Pattern.compile("<c r=\"(\\w+)\"( s=\"\\d+\")>(<f>[^<]*</f>)");
  private static final Pattern MERGE = Pattern.compile("<mergeCell [^>]*>");
  private static final LocalDateTime NO_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private Repacking() {}

  static byte[] of(byte[] written, List<Tab> tabs) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    // The library's archive can be read only through its index, which takes a file.
    Path draft = Files.createTempFile("costlab", ".xlsx");
    try (ZipFile in = new ZipFile(Files.write(draft, written).toFile());
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      for (ZipEntry part : Collections.list(in.entries())) {
        String xml = new String(in.getInputStream(part).readAllBytes(), StandardCharsets.UTF_8);
        Matcher tab = TAB.matcher(part.getName());
        String finished =
            tab.matches()
                ? withValues(inOrder(xml), tabs.get(Integer.parseInt(tab.group(1)) - 1))
                : xml.replaceFirst("<dcterms:created .*</dcterms:created>", "")
                    .replace("<definedNames></definedNames>", "");
        ZipEntry copy = new ZipEntry(part.getName());
        copy.setTimeLocal(NO_TIME);
        out.putNextEntry(copy);
        out.write(finished.getBytes(StandardCharsets.UTF_8));
      }
    } finally {
      Files.delete(draft);
    }
    return bytes.toByteArray();
  }

  /** The library lists merged cells in the order of a hash that differs from run to run. */
  private static String inOrder(String xml) {
    Iterator<String> sorted =
        MERGE.matcher(xml).results().map(MatchResult::group).sorted().iterator();
    return MERGE.matcher(xml).replaceAll(unused -> sorted.next());
  }

  private static String withValues(String xml, Tab tab) {
    return FORMULA
        .matcher(xml)
        .replaceAll(cell -> cached(Objects.requireNonNull(tab.worked().get(cell.group(1)))));
  }

  private static String cached(Amount amount) {
    String type = "n";
    String value = CellFormulas.UNKNOWN;
    if (amount.isTruth()) {
      type = "b";
      value = amount.value() == 1 ? "1" : "0";
    } else if (Double.isNaN(amount.value())) {
      type = "str";
    } else {
      value = CellFormulas.number(amount.value());
    }
    return "<c r=\"$1\"$2 t=\"" + type + "\">$3<v>" + value + "</v>";
  }
}
