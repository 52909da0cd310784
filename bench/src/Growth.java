package bench;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Copies of a lab with more in it, or with one thing changed. */
final class Growth {
  static final int TIMES = 10;

  private static final CsvMapper CSV = new CsvMapper();
  private static final String PRICE = "usd_per_hour";

  private Growth() {}

  /** Each provider gains nine slightly dearer twins, so that every ranking is ten times as long. */
  static Path withMorePrices(Path original) throws IOException {
    Path lab = Disk.copy(original, Disk.sibling(original, "prices"));
    rewrite(lab.resolve("data/providers.csv"), rows -> withTwins(rows, "name"));
    for (Path file : priceFiles(lab)) {
      rewrite(file, rows -> withTwins(rows, "provider"));
    }
    return lab;
  }

  static Path withMoreModels(Path original) throws IOException {
    Path lab = Disk.copy(original, Disk.sibling(original, "models"));
    rewrite(lab.resolve("data/models.csv"), rows -> withTwins(rows, "name"));
    return lab;
  }

  static Path withPages(Path original, int pages) throws IOException {
    Path lab = Disk.copy(original, Disk.sibling(original, pages + "-pages"));
    for (int page = 1; page <= pages; page++) {
      Files.writeString(
          Disk.roomFor(lab.resolve("content/notes/note-" + page + ".md")),
          "# Note " + page + "\n\n" + "A sentence of ordinary length, as in a guide. ".repeat(50));
    }
    return lab;
  }

  static Path withDownloadsShown(Path original) throws IOException {
    Path lab = Disk.copy(original, Disk.sibling(original, "shown"));
    Files.writeString(
        lab.resolve("data/lab.yaml"), "downloads: shown\n", StandardOpenOption.APPEND);
    return lab;
  }

  /** An on-demand H100 is in nearly every ranking, which makes it the hard case for a diff. */
  static Path withOnePriceChanged(Path original) throws IOException {
    Path lab = Disk.copy(original, Disk.sibling(original, "changed"));
    rewrite(
        lab.resolve("data/prices/list-prices.csv"),
        rows -> {
          rows.stream()
              .filter(
                  row ->
                      row.get("gpu").startsWith("H100") && row.get("pricing").equals("on-demand"))
              .findFirst()
              .orElseThrow(() -> new IllegalStateException("list-prices.csv has no on-demand H100"))
              .compute(PRICE, (column, price) -> scaled(price, 0.9));
          return rows;
        });
    return lab;
  }

  private static List<Map<String, String>> withTwins(List<Map<String, String>> rows, String name) {
    List<Map<String, String>> all = new ArrayList<>(rows);
    for (int twin = 1; twin < TIMES; twin++) {
      double dearer = 1 + twin / 100.0;
      for (Map<String, String> row : rows) {
        Map<String, String> copy = new LinkedHashMap<>(row);
        copy.put(name, row.get(name) + " twin " + twin);
        copy.computeIfPresent(PRICE, (column, price) -> scaled(price, dearer));
        all.add(copy);
      }
    }
    return all;
  }

  private static String scaled(String price, double factor) {
    return price.isBlank() ? price : "%.4f".formatted(Double.parseDouble(price) * factor);
  }

  private static List<Path> priceFiles(Path lab) throws IOException {
    Path prices = lab.resolve("data/prices");
    return Disk.files(prices).stream()
        .filter(file -> file.toString().endsWith(".csv"))
        .map(prices::resolve)
        .toList();
  }

  private static void rewrite(Path file, UnaryOperator<List<Map<String, String>>> change)
      throws IOException {
    try (MappingIterator<Map<String, String>> rows =
        CSV.readerForMapOf(String.class)
            .with(CsvSchema.emptySchema().withHeader())
            .readValues(Files.readAllBytes(file))) {
      List<Map<String, String>> changed = change.apply(rows.readAll());
      CSV.writer(rows.getParserSchema()).writeValue(file.toFile(), changed);
    }
  }
}
