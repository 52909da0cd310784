package costlab.workbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/** The parts of a workbook, read with no help from the library that wrote it. */
public record XlsxFile(Map<String, String> parts) {
  public static XlsxFile read(Path file) throws IOException {
    Map<String, String> parts = new LinkedHashMap<>();
    try (ZipFile zip = new ZipFile(file.toFile())) {
      for (ZipEntry part : Collections.list(zip.entries())) {
        parts.put(
            part.getName(),
            new String(zip.getInputStream(part).readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return new XlsxFile(parts);
  }

  /** Saves it with no formula's value, so that whatever opens it must work each one out. */
  void saveUnworked(Path file) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(
            part.getValue()
                .replaceAll("</f><v>[^<]*</v>", "</f>")
                .getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  public List<String> tabs() {
    return xml("xl/workbook.xml").select("sheet").eachAttr("name");
  }

  /** Every cell of a tab that holds something, by its address. */
  public Map<String, String> cells(String tab) {
    List<Element> strings = xml("xl/sharedStrings.xml").select("si");
    Map<String, String> cells = new LinkedHashMap<>();
    for (Element cell : xml(partOf(tab)).select("c:has(v)")) {
      String value = cell.select("v").text();
      cells.put(
          cell.attr("r"),
          cell.attr("t").equals("s") ? strings.get(Integer.parseInt(value)).text() : value);
    }
    return cells;
  }

  /** The formulas of a tab, by their cells' addresses. */
  Map<String, String> formulas(String tab) {
    Map<String, String> formulas = new LinkedHashMap<>();
    xml(partOf(tab))
        .select("c:has(f)")
        .forEach(cell -> formulas.put(cell.attr("r"), cell.select("f").text()));
    return formulas;
  }

  /** The first number in the row that starts with these words. */
  public double beside(String tab, String words) {
    List<String> cells = List.copyOf(cells(tab).values());
    assertThat(cells).contains(words);
    return Double.parseDouble(cells.get(cells.indexOf(words) + 1));
  }

  /** The address of each named cell of a tab. */
  Map<String, String> names(String tab) {
    Map<String, String> names = new LinkedHashMap<>();
    for (Element name : xml("xl/workbook.xml").select("definedName")) {
      String[] place = name.text().replaceAll("['$]", "").split("[!:]", -1);
      if (place[0].equals(tab) && !name.attr("name").startsWith("_xlnm")) {
        names.put(name.attr("name"), place[1]);
      }
    }
    return names;
  }

  /** As if someone typed over an input. */
  XlsxFile with(String input, double value) {
    Map<String, String> changed = new LinkedHashMap<>(parts);
    String cell =
        "(<c r=\""
            + Objects.requireNonNull(names("Inputs").get(input), input)
            + "\"[^>]*><v>)[^<]*";
    changed.compute(partOf("Inputs"), (part, xml) -> xml.replaceFirst(cell, "$1" + value));
    return new XlsxFile(changed);
  }

  private String partOf(String tab) {
    return "xl/worksheets/sheet" + (tabs().indexOf(tab) + 1) + ".xml";
  }

  private Document xml(String part) {
    return Jsoup.parse(parts.get(part), Parser.xmlParser());
  }
}
