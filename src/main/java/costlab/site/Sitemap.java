package costlab.site;

import costlab.export.HtmlText;
import costlab.page.PagePaths;
import costlab.site.output.SiteFiles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** {@code sitemap.xml} and {@code robots.txt}. A sitemap needs the site's address. */
final class Sitemap {
  /**
   * The protocol allows 50,000 addresses and 50 MiB a file. Addresses are far shorter than the
   * 1,000 bytes at which size would be the limit.
   */
  static final int MOST_ADDRESSES = 50_000;

  private static final String FILE = "sitemap.xml";

  private Sitemap() {}

  static void write(String baseUrl, Collection<String> paths, SiteFiles files) {
    String robots = "User-agent: *\nAllow: /\n";
    if (baseUrl.isEmpty()) {
      files.write("robots.txt", robots);
      return;
    }
    files.write("robots.txt", robots + "Sitemap: " + baseUrl + FILE + "\n");
    List<String> urls =
        paths.stream().map(path -> PagePaths.canonical(baseUrl, path)).sorted().toList();
    if (urls.size() <= MOST_ADDRESSES) {
      files.write(FILE, xml("urlset", "url", urls));
      return;
    }
    List<String> parts = new ArrayList<>();
    for (int from = 0; from < urls.size(); from += MOST_ADDRESSES) {
      String part = "sitemap-" + (parts.size() + 1) + ".xml";
      files.write(
          part,
          xml("urlset", "url", urls.subList(from, Math.min(urls.size(), from + MOST_ADDRESSES))));
      parts.add(baseUrl + part);
    }
    files.write(FILE, xml("sitemapindex", "sitemap", parts));
  }

  private static String xml(String list, String item, List<String> urls) {
    return urls.stream()
        .map(url -> "<" + item + "><loc>" + HtmlText.escape(url) + "</loc></" + item + ">\n")
        .collect(
            Collectors.joining(
                "",
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<"
                    + list
                    + " xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n",
                "</" + list + ">\n"));
  }
}
