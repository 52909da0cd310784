package costlab.report;

import java.time.LocalDate;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A cell of a table, a field of the results, or a span of a sentence. */
public sealed interface Value
    permits Figure,
        Vendor,
        Text,
        Value.Words,
        Value.Flag,
        Value.Day,
        Value.Link,
        Value.ScenarioLink,
        Value.Tags {
  /** A cell with nothing in it: blank to readers and {@code null} in JSON. */
  Words BLANK = new Words("");

  /** As plain text in a sentence: a figure with its unit, a provider with its tie. */
  String plain();

  /** Users' or our own text, never markup. */
  record Words(String text) implements Value {
    @Override
    public String plain() {
      return text;
    }
  }

  record Flag(boolean holds) implements Value {
    @Override
    public String plain() {
      return holds ? "yes" : "no";
    }
  }

  /** An ISO date in JSON and CSV; "12 Nov 2026" to readers. */
  record Day(LocalDate date) implements Value {
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    /** "19 Oct 2026 to 28 Nov 2026", or the one day; empty where there is none. */
    public static String span(Stream<LocalDate> dates) {
      List<LocalDate> days = dates.distinct().sorted().toList();
      if (days.isEmpty()) {
        return "";
      }
      return new Day(days.get(0)).plain()
          + (days.size() == 1 ? "" : " to " + new Day(days.get(days.size() - 1)).plain());
    }

    /** "Nov". */
    public String month() {
      return MONTHS.substring(3 * (date.getMonthValue() - 1), 3 * date.getMonthValue());
    }

    @Override
    public String plain() {
      return date.getDayOfMonth() + " " + month() + " " + date.getYear();
    }
  }

  /** A link out of the site, to an http or https address, which is its value in JSON and CSV. */
  record Link(String label, String url) implements Value {
    private static final Pattern ADDRESS = Pattern.compile("https?://(?:www\\.)?([^/\\s?#]+)\\S*");
    private static final Pattern REPOSITORY_FILE =
        Pattern.compile("([\\w.-]+/[\\w.-]+)@([0-9a-f]{7,40}):(\\S+)");

    /** A source that is an address or {@code owner/repo@commit:path} as a link; others as words. */
    public static Value toSource(String source) {
      Matcher address = ADDRESS.matcher(source);
      if (address.matches()) {
        return new Link(address.group(1), source);
      }
      Matcher file = REPOSITORY_FILE.matcher(source);
      return file.matches()
          ? new Link(
              file.group(1),
              "https://github.com/"
                  + file.group(1)
                  + "/blob/"
                  + file.group(2)
                  + "/"
                  + file.group(3))
          : new Words(source);
    }

    @Override
    public String plain() {
      return label;
    }
  }

  /** A link to another scenario of the lab, whose id is its value in JSON and CSV. */
  record ScenarioLink(String label, String id) implements Value {
    @Override
    public String plain() {
      return label;
    }
  }

  /** A row's tags: their ids in JSON and CSV, their words to readers. */
  record Tags(List<Tag> tags) implements Value {
    @Override
    public String plain() {
      return tags.stream().map(Tag::words).collect(Collectors.joining("; "));
    }
  }
}
