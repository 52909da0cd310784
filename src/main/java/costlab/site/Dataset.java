package costlab.site;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import costlab.report.Heading;
import costlab.site.view.Html;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** A report as a schema.org Dataset, for search engines. */
final class Dataset {
  /** Google's limit. */
  private static final int LONGEST_DESCRIPTION = 5000;

  record Download(String title, String file, String mediaType) {}

  private Dataset() {}

  /** {@code url} is that of the report's folder, or empty where the site has no address. */
  static Html jsonLd(Heading heading, String description, String url, List<Download> downloads) {
    String distribution =
        downloads.stream()
            .map(
                each ->
                    "{\"@type\":\"DataDownload\",\"contentUrl\":"
                        + quote(url + each.file())
                        + ",\"encodingFormat\":"
                        + quote(each.mediaType())
                        + "}")
            .collect(Collectors.joining(",", "[", "]"));
    return new Html(
        "{\"@context\":\"https://schema.org\",\"@type\":\"Dataset\",\"name\":"
            + quote(heading.title())
            + ",\"description\":"
            + quote(
                StringUtils.abbreviate(heading.title() + ": " + description, LONGEST_DESCRIPTION))
            + (url.isEmpty() ? "" : ",\"url\":" + quote(url))
            + ",\"dateModified\":"
            + quote(heading.asOf().toString())
            + ",\"distribution\":"
            + distribution
            + "}");
  }

  /** A JSON string that cannot end the script element it stands in. */
  static String quote(String text) {
    StringBuilder json = new StringBuilder("\"");
    JsonStringEncoder.getInstance().quoteAsString(text, json);
    return json.append('"').toString().replace("<", "\\u003c");
  }
}
