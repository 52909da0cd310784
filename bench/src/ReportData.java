package bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;

/**
 * A finished report as Hugo's data, taken from our own page. Hugo so gets only the rows that are
 * shown, with every number formatted, and the charts and prose as ready markup.
 */
final class ReportData {
  private static final Pattern LAID_OUT =
      Pattern.compile(
          "(?<=<ol class=\"steps\">)(?<steps>.*?)(?=</ol>)|(?<=<tbody>)(?<rows>.*?)(?=</tbody>)",
          Pattern.DOTALL);
  private static final Pattern ROW = Pattern.compile("(?=<tr[ >])");
  private static final Pattern CELL =
      Pattern.compile(
          "<t(?<tag>[dh])(?: class=\"(?<style>[^\"]*)\")?[^>]*>(?<body>.*?)(?=</?t[dhr][ >]|\\z)",
          Pattern.DOTALL);

  private ReportData() {}

  /** Blocks of markup, each followed by steps, by rows or by nothing. */
  static ArrayNode of(String page) {
    ArrayNode blocks = JsonNodeFactory.instance.arrayNode();
    int done = 0;
    for (Matcher part = LAID_OUT.matcher(page); part.find(); done = part.end()) {
      ObjectNode block = blocks.addObject().put("before", page.substring(done, part.start()));
      if (part.group("steps") != null) {
        addSteps(part.group("steps"), block.putArray("steps"));
      } else {
        addRows(part.group("rows"), block.putArray("rows"));
      }
    }
    if (blocks.isEmpty()) {
      throw new IllegalStateException("a scenario page has no steps or tables for Hugo to lay out");
    }
    blocks.addObject().put("before", page.substring(done));
    return blocks;
  }

  private static void addSteps(String html, ArrayNode steps) {
    for (Element item : Jsoup.parseBodyFragment(html).select("li")) {
      ObjectNode step =
          steps
              .addObject()
              .put("title", item.select("b").text())
              .put("href", item.select("b a").attr("href"));
      for (String part : List.of("formula", "numbers", "result")) {
        step.put(part, item.select("p." + part).text());
      }
      item.select("p.note").eachText().forEach(step.putArray("notes")::add);
    }
  }

  private static void addRows(String html, ArrayNode rows) {
    for (String markup : ROW.split(html.strip())) {
      ObjectNode row = rows.addObject();
      if (markup.startsWith("<tr aria-current")) {
        row.put("headline", true);
      }
      ArrayNode cells = row.putArray("cells");
      for (Matcher found = CELL.matcher(markup); found.find(); ) {
        ObjectNode cell = cells.addObject();
        if (found.group("tag").equals("h")) {
          cell.put("header", true);
        } else if (found.group("style") != null) {
          cell.put("style", found.group("style"));
        }
        String body = found.group("body");
        if (body.contains("<")) {
          cell.put("html", body);
        } else {
          cell.put("text", body.contains("&") ? Parser.unescapeEntities(body, false) : body);
        }
      }
    }
  }
}
