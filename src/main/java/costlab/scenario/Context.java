package costlab.scenario;

import costlab.catalog.Catalog;
import costlab.catalog.Model;
import costlab.catalog.Offer;
import costlab.catalog.Provider;
import costlab.catalog.Regions;
import costlab.keys.NameType;
import costlab.keys.Vocabulary;
import costlab.report.Tie;
import costlab.report.Vendor;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What every scenario of a lab is worked out against. Safe to share between threads. */
public final class Context implements Vocabulary {

  private final Catalog catalog;
  private final Calibration calibration;
  private final Policy policy;
  private final boolean brief;
  private final Map<Object, Object> shared = new ConcurrentHashMap<>();

  public Context(Catalog catalog, Calibration calibration, Policy policy) {
    this(catalog, calibration, policy, false);
  }

  private Context(Catalog catalog, Calibration calibration, Policy policy, boolean brief) {

    this.catalog = catalog;
    this.calibration = calibration;
    this.policy = policy;
    this.brief = brief;
  }

  /** The same for a reader of results and rankings alone, which must come out as they always do. */
  public Context brief() {
    return new Context(catalog, calibration, policy, true);
  }

  /** Whether reports may leave out their working and what-ifs. */
  public boolean isBrief() {
    return brief;
  }

  public Catalog catalog() {
    return catalog;
  }

  public Calibration calibration() {
    return calibration;
  }

  public Policy policy() {
    return policy;
  }

  /** A provider's name with its tie. This is the only way from one to the other. */
  public Vendor vendor(String provider) {
    if (provider.equals(OwnPrice.SELLER.name())) {
      return OwnPrice.SELLER;
    }
    Provider listed = catalog.provider(provider);
    boolean noneDeclared =
        listed.tie() == Tie.UNDECLARED
            && catalog.providers().stream().allMatch(each -> each.tie() == Tie.UNDECLARED);
    return new Vendor(
        listed.name(),
        noneDeclared ? Tie.NONE_DECLARED : listed.tie(),
        listed.tieNote(),
        listed.url());
  }

  /** Makes something once for all scenarios. The key, a record, decides the type of the value. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public <T> T shared(Record key, Supplier<T> make) {
    Object known = shared.get(key);
    if (known == null) {
      // Not computeIfAbsent, since making one shared thing may ask for another.
      T made = make.get();
      known = Objects.requireNonNullElse(shared.putIfAbsent(key, made), made);
    }
    return (T) known;
  }

  @Override
  public Optional<String> find(NameType type, String typed) {
    return switch (type) {
      case GPU -> catalog.gpuName(typed);
      case MODEL -> catalog.model(typed).map(Model::name);
      case PROVIDER -> catalog.providerName(typed);
      case REGION -> Regions.among(names(type), catalog.regions().meantBy(typed));
    };
  }

  @Override
  public Collection<String> names(NameType type) {
    return switch (type) {
      case GPU -> catalog.gpuNames();
      case MODEL -> catalog.models().stream().map(Model::name).toList();
      case PROVIDER -> catalog.providerNames();
      case REGION ->
          Stream.concat(catalog.regions().areas(), catalog.offers().stream().map(Offer::region))
              .filter(name -> !name.isEmpty())
              .distinct()
              .sorted()
              .collect(
                  Collectors.toMap(
                      Regions::key, name -> name, (one, other) -> one, LinkedHashMap::new))
              .values();
    };
  }
}
