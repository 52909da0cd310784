package costlab.site.catalog;

import costlab.catalog.Catalog;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import costlab.page.ReportLinks;
import costlab.report.Column;
import costlab.report.Value;
import costlab.report.Vendor;
import costlab.site.content.Content;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Where the catalog's pages are, from the site's root. */
public final class CatalogPaths {
  public static final String GPUS = "gpus/" + PagePaths.INDEX;
  public static final String PROVIDERS = "providers/" + PagePaths.INDEX;
  public static final String PRICES = "prices/" + PagePaths.INDEX;
  public static final String COVERAGE = "coverage/" + PagePaths.INDEX;
  public static final String DATA = "data/" + PagePaths.INDEX;

  private final Map<String, String> gpus;
  private final Map<String, String> providers;

  public CatalogPaths(Catalog catalog) {
    gpus = paths("gpus/", catalog.gpuNames());
    providers = paths("providers/", catalog.providerNames());
  }

  /** The page of the provider or GPU that a cell names; null where it has none. */
  public @Nullable String of(Column column, Value cell) {
    if (cell instanceof Vendor vendor) {
      return providers.get(vendor.name());
    }
    return column.id().equals("gpu") ? gpus.get(cell.plain()) : null;
  }

  public static ReportLinks fromReports(Lab lab) {
    record SharedReportLinks() {}
    return lab.context()
        .shared(
            new SharedReportLinks(),
            () ->
                new ReportLinks(
                    new TreeMap<>(new CatalogPaths(lab.catalog()).gpus), formulasFolder(lab)));
  }

  /** A lab's own pages keep their addresses. */
  private static String formulasFolder(Lab lab) {
    return lab.kinds().stream()
            .anyMatch(kind -> Content.hasPages(lab, "formulas/" + kind.id() + "/"))
        ? "cost-formulas/"
        : "formulas/";
  }

  public String gpu(String name) {
    return Objects.requireNonNull(gpus.get(name));
  }

  public String provider(String name) {
    return Objects.requireNonNull(providers.get(name));
  }

  private static Map<String, String> paths(String folder, Collection<String> names) {
    Map<String, String> paths = Slugs.of(names);
    paths.replaceAll((name, slug) -> folder + slug + "/" + PagePaths.INDEX);
    return paths;
  }
}
