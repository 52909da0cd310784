package costlab.page;

import costlab.export.HtmlText;
import costlab.report.Figure;
import costlab.report.Tag;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as HTML. It is the only code that prints a provider, and prints the tie with it.
 */
final class Markup {
  private final String root;
  private final StringBuilder out = new StringBuilder();

  Markup(String root) {
    this.root = root;
  }

  Html html() {
    return new Html(out.toString());
  }

  Markup raw(String markup) {
    out.append(markup);
    return this;
  }

  /** Text between two tags. */
  Markup text(String before, String text, String after) {
    return raw(before).text(text).raw(after);
  }

  /** A sentence between two tags. */
  Markup inline(String before, Value value, String after) {
    return raw(before).inline(value).raw(after);
  }

  /** As in a sentence: a figure with its unit, a tie in brackets. */
  Markup inline(Value value) {
    if (value instanceof Text text) {
      text.spans().forEach(this::inline);
      return this;
    }
    if (value instanceof Vendor vendor) {
      return name(vendor).tie(vendor, "(", ")");
    }
    if (value instanceof Value.Link link) {
      return linkOut(link.label(), link.url(), false);
    }
    if (value instanceof Value.ScenarioLink link) {
      return linkWithin(link.label(), PagePaths.scenario(link.id()));
    }
    return text(value.plain());
  }

  /**
   * As in a table, whose heading names the unit.
   *
   * @param path a page of the site for the cell to link to
   */
  Markup cell(Value value, @Nullable String path) {
    if (value instanceof Vendor vendor) {
      return (path == null ? name(vendor) : linkWithin(vendor.name(), path)).tie(vendor, "", "");
    }
    if (path != null && !(value instanceof Text)) {
      return linkWithin(value instanceof Figure figure ? figure.bare() : value.plain(), path);
    }
    if (value instanceof Figure figure) {
      return raw(figure.bare());
    }
    if (value instanceof Value.Tags tags) {
      for (Tag tag : tags.tags()) {
        raw(tag.warning() ? "<span class=\"tag warn\">" : "<span class=\"tag\">");
        text(tag.words()).raw("</span> ");
      }
      return this;
    }
    return inline(value);
  }

  private Markup name(Vendor vendor) {
    return linkOut(vendor.name(), vendor.url(), vendor.tie().isCommercial());
  }

  private Markup tie(Vendor vendor, String before, String after) {
    return vendor.tie().needsDisclosure()
        ? raw(" <span class=\"tie\">").raw(before).raw(vendor.tie().words()).raw(after + "</span>")
        : this;
  }

  private Markup linkOut(String label, String url, boolean sponsored) {
    if (!url.regionMatches(true, 0, "https://", 0, 8)
        && !url.regionMatches(true, 0, "http://", 0, 7)) {
      return text(label);
    }
    raw("<a href=\"").text(url).raw(sponsored ? "\" rel=\"sponsored\">" : "\">");
    return text(label).raw("</a>");
  }

  private Markup linkWithin(String label, String path) {
    return raw("<a href=\"").text(root).text(path).raw("\">").text(label).raw("</a>");
  }

  Markup text(String text) {
    return raw(HtmlText.escape(text));
  }
}
