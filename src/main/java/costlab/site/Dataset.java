package costlab.site;

import static costlab.export.JsonText.object;

import costlab.export.JsonText;
import costlab.page.Html;
import costlab.report.Heading;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A report as a schema.org Dataset, for search engines. */
final class Dataset {
  /** Google's limit. */
  private static final int LONGEST_DESCRIPTION = 5000;

  record Distribution(String title, String file, String mediaType) {}

  private Dataset() {}

  /** {@code url} is that of the report's folder, or empty where the site has no address. */
  static Html jsonLd(
      Heading heading, String description, String url, List<Distribution> downloads) {
    Map<String, @Nullable Object> dataset =
        object(
            "@context",
            "https://schema.org",
            "@type",
            "Dataset",
            "name",
            heading.title(),
            "description",
            StringUtils.abbreviate(heading.title() + ": " + description, LONGEST_DESCRIPTION));
    if (!url.isEmpty()) {
      dataset.put("url", url);
    }
    dataset.put("dateModified", heading.asOf().toString());
    dataset.put(
        "distribution",
        downloads.stream()
            .map(
                each ->
                    object(
                        "@type",
                        "DataDownload",
                        "contentUrl",
                        url + each.file(),
                        "encodingFormat",
                        each.mediaType()))
            .toList());
    return new Html(JsonText.inScript(dataset));
  }
}
