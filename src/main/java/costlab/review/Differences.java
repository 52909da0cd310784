package costlab.review;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.catalog.Model;
import costlab.catalog.Offer;
import costlab.catalog.Provider;
import costlab.catalog.Regions;
import costlab.lab.Settings;
import costlab.report.Vendor;
import costlab.scenario.Calibration;
import costlab.scenario.Policy;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How two labs differ in what their scenarios share. */
record Differences(
    Side before,
    Side after,
    RowGroups<Model> models,
    RowGroups<Gpu> gpus,
    RowGroups<Provider> providers,
    RowGroups<Offer> offers,
    Map<String, String> policy,
    List<String> dataFiles,
    Set<Aspect> aspects) {
  static final String SPEC_POLICY = "spec_policy";
  static final String MAX_PRICE_AGE = "max_price_age_days";
  static final String HOURS_PER_MONTH = "hours_per_month";
  static final String DATE_ORDER = "date_order";

  /** These reach a scenario through its context. It may read any other data file itself. */
  private static final List<String> READ_BY_LAB =
      List.of(
          Settings.FILE,
          Calibration.FILE,
          Catalog.GPUS,
          Catalog.MODELS,
          Catalog.MACHINES,
          Catalog.PROVIDERS,
          Catalog.ALIASES,
          Regions.FILE,
          Catalog.PACKAGES,
          Catalog.API_PRICES,
          Catalog.TUNING_PRICES,
          Catalog.CREDITS,
          Catalog.PRICES + "/",
          Catalog.PRICE_HISTORY + "/");

  static Differences between(Side before, Side after, List<FileChange> files) {
    Catalog was = before.lab().catalog();
    Catalog is = after.lab().catalog();
    RowGroups<Model> models =
        new RowGroups<>(Aspect.MODELS, was.models(), is.models(), Model::name);
    RowGroups<Gpu> gpus = new RowGroups<>(Aspect.GPUS, was.gpus(), is.gpus(), Gpu::name);
    RowGroups<Provider> providers =
        new RowGroups<>(Aspect.TERMS, was.providers(), is.providers(), Provider::name);
    RowGroups<Offer> offers =
        new RowGroups<>(
            Aspect.PRICES,
            was.offers(),
            is.offers(),
            offer -> priceName(offer.provider(), offer.gpu()));
    Map<String, String> policy =
        policy(before.lab().context().policy(), after.lab().context().policy());
    List<String> data = files.stream().filter(FileChange::isData).map(FileChange::path).toList();
    List<String> dataFiles =
        data.stream()
            .filter(path -> READ_BY_LAB.stream().noneMatch(path::startsWith))
            .filter(path -> !path.endsWith(".md"))
            .toList();
    Predicate<Aspect> differs =
        aspect ->
            switch (aspect) {
              case DATA_FILES -> !dataFiles.isEmpty();
              case USED_SCENARIOS ->
                  Stream.of(before, after)
                      .flatMap(side -> side.definitions().keySet().stream())
                      .distinct()
                      .anyMatch(id -> KeyChange.differs(before, after, id, key -> true));
              case CALIBRATION -> !before.lab().calibration().equals(after.lab().calibration());
              case ALIASES -> data.contains(Catalog.ALIASES) || data.contains(Regions.FILE);
              case MACHINES -> !was.hasMachinesOf(is);
              case MODELS -> !models.changed().isEmpty();
              case GPUS -> !gpus.changed().isEmpty();
              case TERMS -> !providers.changed().isEmpty();
              case POLICY -> !policy.isEmpty();
              case TOKEN_PRICES -> !was.tokenPrices().equals(is.tokenPrices());
              case PRICES -> !offers.changed().isEmpty();
              case PACKAGES -> !was.packages().equals(is.packages());
              case DATE -> !before.lab().asOf().equals(after.lab().asOf());
            };
    Set<Aspect> aspects = EnumSet.allOf(Aspect.class);
    aspects.removeIf(differs.negate());
    return new Differences(
        before, after, models, gpus, providers, offers, policy, dataFiles, aspects);
  }

  /** One provider's offers of one GPU are swapped together. */
  static String priceName(String provider, String gpu) {
    return provider + "\n" + gpu;
  }

  /** The aspects that could reach a scenario which names these others, in their fixed order. */
  List<Aspect> reaching(List<String> related) {
    return aspects.stream()
        .filter(aspect -> aspect != Aspect.USED_SCENARIOS || !related.isEmpty())
        .toList();
  }

  List<PriceChange> prices(String name) {
    return PriceChange.between(offers.before(name), offers.after(name));
  }

  /** With today's tie, unless the lab no longer has the provider. */
  Vendor vendor(String provider) {
    return (after.lab().catalog().providerName(provider).isPresent() ? after : before)
        .lab()
        .vendor(provider);
  }

  /** Each setting that differs, with words for it. */
  private static Map<String, String> policy(Policy before, Policy after) {
    Map<String, Function<Policy, String>> settings = new LinkedHashMap<>();
    settings.put(SPEC_POLICY, policy -> policy.makerDenseOnly() ? "maker-dense-only" : "all");
    settings.put(MAX_PRICE_AGE, policy -> Phrases.exact(policy.maxPriceAgeDays()));
    settings.put(HOURS_PER_MONTH, policy -> Phrases.exact(policy.hoursPerMonth()));
    settings.put(DATE_ORDER, policy -> policy.dateOrder().id());
    Map<String, String> changed = new LinkedHashMap<>();
    settings.forEach(
        (key, value) -> {
          if (!value.apply(before).equals(value.apply(after))) {
            changed.put(key, Phrases.change(key, value.apply(before), value.apply(after)));
          }
        });
    return changed;
  }
}
