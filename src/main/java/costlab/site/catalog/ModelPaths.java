package costlab.site.catalog;

import costlab.catalog.Model;
import costlab.lab.Lab;
import costlab.page.PagePaths;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the models' pages are, from the site's root. */
public final class ModelPaths {
  private final String folder;
  private final Map<String, String> slugs;

  private ModelPaths(Lab lab) {
    // A lab's own pages keep their addresses.
    folder = lab.folder().exists("content/models") ? "model-costs/" : "models/";
    slugs = Slugs.of(lab.catalog().models().stream().map(Model::name).toList());
  }

  public static ModelPaths of(Lab lab) {
    record SharedModelPaths() {}
    return lab.context().shared(new SharedModelPaths(), () -> new ModelPaths(lab));
  }

  public String index() {
    return folder + PagePaths.INDEX;
  }

  public String of(String model) {
    return folder + slugs.get(model) + "/" + PagePaths.INDEX;
  }

  /** Null for a name that is priced by the token, and is no model of the catalog. */
  @Nullable String find(String model) {
    return slugs.containsKey(model) ? of(model) : null;
  }

  /** The index and every model's page; nothing in a lab with no models. */
  public List<String> all() {
    return slugs.isEmpty()
        ? List.of()
        : Stream.concat(Stream.of(index()), slugs.keySet().stream().sorted().map(this::of))
            .toList();
  }
}
