package costlab.catalog;

import java.util.List;
import java.util.stream.Stream;

/** The rows of the catalog's files. */
record CatalogRows(
    List<Gpu> gpus,
    List<Model> models,
    List<Provider> providers,
    List<Offer> offers,
    List<Offer> history,
    List<FlatPackage> packages,
    TokenPrices tokenPrices,
    List<Alias> aliases,
    List<Credit> credits,
    Regions regions) {
  CatalogRows withGpus(List<Gpu> gpus) {
    return new CatalogRows(
        gpus, models, providers, offers, history, packages, tokenPrices, aliases, credits, regions);
  }

  CatalogRows withModels(List<Model> models) {
    return new CatalogRows(
        gpus, models, providers, offers, history, packages, tokenPrices, aliases, credits, regions);
  }

  CatalogRows withProviders(List<Provider> providers) {
    return new CatalogRows(
        gpus, models, providers, offers, history, packages, tokenPrices, aliases, credits, regions);
  }

  CatalogRows withPrices(List<Offer> offers, List<Offer> history) {
    return new CatalogRows(
        gpus, models, providers, offers, history, packages, tokenPrices, aliases, credits, regions);
  }

  CatalogRows withPackages(List<FlatPackage> packages) {
    return new CatalogRows(
        gpus, models, providers, offers, history, packages, tokenPrices, aliases, credits, regions);
  }

  CatalogRows withNames(List<Alias> aliases, Regions regions) {
    return new CatalogRows(
        gpus, models, providers, offers, history, packages, tokenPrices, aliases, credits, regions);
  }

  /** The aliases that hold for every provider. */
  List<Alias> aliasesOf(Alias.NameOf kind) {
    return aliases.stream()
        .filter(alias -> alias.kind() == kind && alias.provider().isEmpty())
        .toList();
  }

  Stream<String> pricedGpus() {
    return Stream.concat(offers.stream().map(Offer::gpu), packages.stream().map(FlatPackage::gpu));
  }

  Stream<String> pricedProviders() {
    return Stream.concat(gpuProviders(), tokenPrices.providers());
  }

  Stream<String> gpuProviders() {
    return Stream.concat(
        offers.stream().map(Offer::provider), packages.stream().map(FlatPackage::provider));
  }
}
