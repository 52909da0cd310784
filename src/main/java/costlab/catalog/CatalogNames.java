package costlab.catalog;

import costlab.input.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A catalog's indexes of names, and its prices under those names. */
final class CatalogNames {
  private static final Pattern SIZED = Pattern.compile("(?i)(.+?)[ (_-]+([0-9]{1,3}) ?Gi?B[)]?");

  final NameIndex gpus;
  final NameIndex providers;
  final NameIndex models;
  private final Map<List<String>, String> providersGpuAliases = new HashMap<>();

  private final NameIndex specified;
  private final Map<String, Double> memoryGb = new HashMap<>();

  CatalogNames(CatalogRows rows) {
    rows.gpus().forEach(gpu -> memoryGb.put(gpu.name(), gpu.vramGb()));
    specified =
        new NameIndex(
            rows.gpus().stream().map(Gpu::name), rows.aliasesOf(Alias.NameOf.GPU), Stream.empty());
    gpus =
        new NameIndex(
            rows.gpus().stream().map(Gpu::name),
            rows.aliasesOf(Alias.NameOf.GPU),
            rows.pricedGpus().distinct().filter(name -> withoutSize(name).isEmpty()));
    providers =
        new NameIndex(
            rows.providers().stream().map(Provider::name),
            rows.aliasesOf(Alias.NameOf.PROVIDER),
            rows.pricedProviders());
    models =
        new NameIndex(
            rows.models().stream().map(Model::name),
            rows.aliasesOf(Alias.NameOf.MODEL),
            Stream.empty());
    rows.aliases().stream()
        .filter(alias -> !alias.provider().isEmpty())
        .forEach(
            alias -> providersGpuAliases.put(key(alias.provider(), alias.alias()), alias.name()));
  }

  Optional<String> gpu(String typed) {
    return gpus.find(typed).or(() -> withoutSize(typed));
  }

  Optional<String> gpu(String typed, String provider) {
    String meant = providersGpuAliases.get(key(provider, typed));
    return meant == null ? gpu(typed) : Optional.of(gpus.find(meant).orElse(meant));
  }

  /** The GPU behind a name such as "T4 (16 GB)", where the catalog agrees on the memory. */
  private Optional<String> withoutSize(String typed) {
    Matcher sized = SIZED.matcher(typed);
    if (!sized.matches()) {
      return Optional.empty();
    }
    Double size = (double) Integer.parseInt(sized.group(2));
    return specified
        .find(sized.group(1))
        .flatMap(
            name -> {
              List<String> all = specified.members(name);
              List<String> fitting =
                  all.stream().filter(variant -> size.equals(memoryGb.get(variant))).toList();
              return fitting.equals(all)
                  ? Optional.of(name)
                  : fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
            });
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

  ApiPrice canonical(ApiPrice price) {
    return price.withNames(provider(price.provider()), model(price.model()));
  }

  TuningPrice canonical(TuningPrice price) {
    return price.withNames(provider(price.provider()), model(price.work().model()));
  }

  private String model(String typed) {
    return models.find(typed).orElse(typed);
  }

  private List<String> key(String provider, String gpu) {
    return List.of(Names.key(provider(provider)), Names.key(gpu));
  }
}
