package costlab.importer;

import costlab.catalog.Catalog;
import costlab.catalog.Model;
import costlab.input.Names;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the catalog's provider and model behind the names that lists of API prices use. */
record HostedNames(Catalog catalog) {
  /** A model of the catalog, with what the host's name for it adds. */
  record HostedVariant(Model model, String variant, String precision) {}

  /** By how a list's id for the host starts, without its punctuation. */
  private static final Map<String, String> HOSTS =
      Map.ofEntries(
          Map.entry("amazonbedrock", "AWS"),
          Map.entry("azure", "Azure"),
          Map.entry("bedrock", "AWS"),
          Map.entry("cloudflare", "Cloudflare"),
          Map.entry("deepinfra", "DeepInfra"),
          Map.entry("fireworks", "Fireworks"),
          Map.entry("friendli", "Friendli"),
          Map.entry("gmi", "GMI Cloud"),
          Map.entry("googlevertex", "Google Cloud"),
          Map.entry("gradientai", "DigitalOcean"),
          Map.entry("lambdaai", "Lambda"),
          Map.entry("novita", "Novita"),
          Map.entry("together", "Together AI"),
          Map.entry("vertexai", "Google Cloud"),
          Map.entry("wandb", "Weights & Biases"));

  /** These resell other hosts, whose own prices the lists have too. */
  private static final Pattern GATEWAY =
      Pattern.compile("openrouter|huggingface|helicone|requesty|vercel|fastrouter|.*gateway");

  /** A region, a maker or a host before the model's name. DeepSeek's would hide a distilled one. */
  private static final Pattern PREFIX =
      Pattern.compile(
          "(us|eu|apac|global|meta|openai|google|qwen|alibaba|mistral(ai)?|moonshot(ai)?|minimax|zai|databricks|snowflake)[-._]");

  /** Endings that leave a model the same size and shape: a variant, a precision, or neither. */
  private static final Pattern SUFFIX =
      Pattern.compile(
          "[-_](?:(turbo|fast|long|thinking|\\d{4}|v0\\.\\d)|((?:nv|mx)?fp[48]|bf16|fp16|int[48]|awq)"
              + "|instruct|it|chat|hf|maas|instant|versatile|dynamic|17b(?:-\\d+e)?|v?\\d:\\d)$");

  /** Bedrock's name for DeepSeek-V3.1. */
  private static final String MISLEADING = "deepseek.v3-v1:0";

  static boolean isGateway(String host) {
    return GATEWAY.matcher(Names.key(host)).matches();
  }

  /** The lab's name for a host, or else a name for a new provider. */
  String provider(String host) {
    String name =
        HOSTS.entrySet().stream()
            .filter(known -> Names.key(host).startsWith(known.getKey()))
            .map(Map.Entry::getValue)
            .findFirst()
            .orElseGet(() -> Character.toUpperCase(host.charAt(0)) + host.substring(1));
    return catalog.providerName(host).or(() -> catalog.providerName(name)).orElse(name);
  }

  /** The whole name must match, so that a distilled, guard or vision model is not its base. */
  Optional<HostedVariant> model(String id) {
    Optional<Model> aliased = catalog.model(id);
    if (aliased.isPresent() || id.endsWith(MISLEADING)) {
      return aliased.map(model -> new HostedVariant(model, "", ""));
    }
    String name =
        id.substring(id.lastIndexOf('/') + 1)
            .toLowerCase(Locale.ROOT)
            .replaceAll("(?<=\\d)p(?=\\d)", ".")
            .replace("llama-v", "llama-");
    Set<String> variants = new TreeSet<>();
    String precision = "";
    while (true) {
      Optional<Model> model = find(name);
      if (model.isPresent()) {
        return Optional.of(new HostedVariant(model.get(), String.join(" ", variants), precision));
      }
      Matcher suffix = SUFFIX.matcher(name);
      if (!suffix.find()) {
        return Optional.empty();
      }
      if (suffix.group(1) != null) {
        variants.add(suffix.group(1));
      }
      precision = suffix.group(2) == null ? precision : suffix.group(2);
      name = name.substring(0, suffix.start());
    }
  }

  /** A version's point may be spelt as in llama3-3-70b. */
  private Optional<Model> find(String name) {
    Matcher prefix = PREFIX.matcher(name);
    return catalog
        .model(name)
        .or(() -> catalog.model(name.replaceFirst("(\\d)[-_](\\d)(?=-)", "$1.$2")))
        .or(() -> prefix.lookingAt() ? find(name.substring(prefix.end())) : Optional.empty());
  }
}
