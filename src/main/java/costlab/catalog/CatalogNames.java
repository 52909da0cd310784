package costlab.catalog;

import costlab.input.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A catalog's indexes of names, and its prices under those names. */
final class CatalogNames {
  final NameIndex gpus;
  final NameIndex providers;
  final NameIndex models;
  private final Map<List<String>, String> providersGpuAliases = new HashMap<>();

  CatalogNames(CatalogRows rows) {
    gpus =
        new NameIndex(
            rows.gpus().stream().map(Gpu::name), rows.aliasesOf(Alias.Kind.GPU), rows.pricedGpus());
    providers =
        new NameIndex(
            rows.providers().stream().map(Provider::name),
            rows.aliasesOf(Alias.Kind.PROVIDER),
            rows.pricedProviders());
    models =
        new NameIndex(
            rows.models().stream().map(Model::name),
            rows.aliasesOf(Alias.Kind.MODEL),
            Stream.empty());
    rows.aliases().stream()
        .filter(alias -> !alias.provider().isEmpty())
        .forEach(
            alias -> providersGpuAliases.put(key(alias.provider(), alias.alias()), alias.name()));
  }

  Optional<String> gpu(String typed, String provider) {
    String meant = providersGpuAliases.get(key(provider, typed));
    return meant == null ? gpus.find(typed) : Optional.of(gpus.find(meant).orElse(meant));
  }

  /** A name that is not known stays as typed. */
  String provider(String typed) {
    return providers.find(typed).orElse(typed);
  }

  Offer canonical(Offer offer) {
    return offer.withNames(
        provider(offer.provider()), gpu(offer.gpu(), offer.provider()).orElse(offer.gpu()));
  }

  FlatPackage canonical(FlatPackage lot) {
    return lot.withNames(
        provider(lot.provider()), gpu(lot.gpu(), lot.provider()).orElse(lot.gpu()));
  }

  private List<String> key(String provider, String gpu) {
    return List.of(Names.key(provider(provider)), Names.key(gpu));
  }
}
