package costlab.files.tools;

import costlab.files.Folder;
import costlab.files.Yaml;
import costlab.files.tools.ConfigSettings.Found;
import costlab.input.Node;
import costlab.input.Problems;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads how a trainer shards, from its FSDP settings or from the DeepSpeed file that it names. */
final class ConfigSharding {
  private static final String KEY = "sharding";
  private static final String OFFLOAD = "offloading to the CPU";
  private static final Pattern STAGE_IN_NAME =
      Pattern.compile("(?i)(?:zero|(?<![a-z])z|stage)[-_]?([0-3])(?!\\d)");

  /** A file with one of these is DeepSpeed's, and without ZeRO's settings it shards nothing. */
  private static final Pattern OF_DEEPSPEED =
      Pattern.compile(
          "train_.*batch_size.*|gradient_(accumulation_steps|clipping)|bf16|fp16|optimizer");

  private ConfigSharding() {}

  static void read(ConfigSettings config, Folder lab, String path) {
    config.on("deepspeed").ifPresent(named -> deepSpeed(config, named, lab, path));
    config.on("fsdp", "fsdp_config", "fsdp_version").ifPresent(named -> fsdp(config, named));
  }

  private static void fsdp(ConfigSettings config, Found named) {
    Found strategy =
        config
            .find(
                "fsdp_config.fsdp_sharding_strategy",
                "fsdp_config.sharding_strategy",
                "fsdp_config.reshard_after_forward",
                "fsdp_config.fsdp_reshard_after_forward")
            .orElse(named);
    config.take(
        KEY,
        strategy.has("no_shard")
            ? "none"
            : strategy.has("shard_grad_op|zero2|^false$") ? "zero2" : "fsdp",
        strategy);
    config.notModelled(
        "sharding within each machine only", Optional.of(strategy).filter(it -> it.has("hybrid")));
    config.notModelled(
        OFFLOAD,
        config
            .on("fsdp_config.fsdp_offload_params", "fsdp_config.offload_params")
            .or(() -> config.having("fsdp", "offload")));
  }

  /** The settings are in the config itself, or in a file; failing that, its name often says. */
  private static void deepSpeed(ConfigSettings config, Found named, Folder lab, String path) {
    Optional<Node> file = beside(lab, path, named.text());
    Function<String, Optional<Found>> setting =
        name ->
            config
                .find("deepspeed." + name)
                .or(() -> file.flatMap(root -> ConfigSettings.find(root, name)));
    Function<String, Optional<Found>> zero = name -> setting.apply("zero_optimization." + name);
    String name = named.text().substring(named.text().lastIndexOf('/') + 1);
    Optional<String> stage =
        file.isPresent() && setting.apply("zero_optimization").isEmpty()
            ? Optional.of("0").filter(unused -> isOfDeepSpeed(file.get()))
            : zero.apply("stage")
                .map(Found::text)
                .filter(text -> text.matches("[0-3]"))
                .or(() -> stageIn(name));
    stage.ifPresentOrElse(
        number -> config.take(KEY, number.equals("0") ? "none" : "zero" + number, named),
        () ->
            config.refuse(
                KEY,
                named,
                "gives no ZeRO stage; "
                    + (file.isPresent()
                        ? "check that it is DeepSpeed's file"
                        : "put that file in the lab")
                    + ", or state sharding in the scenario"));
    config.notModelled(
        "splitting layers or sequences",
        setting
            .apply("tensor_parallel.autotp_size")
            .filter(size -> !size.has("^[01]$"))
            .map(unused -> named));
    boolean offloads =
        Stream.of("offload_optimizer.device", "offload_param.device", "cpu_offload")
                .anyMatch(key -> zero.apply(key).filter(Found::isOn).isPresent())
            || (file.isEmpty() && zero.apply("stage").isEmpty() && name.contains("offload"));
    config.notModelled(OFFLOAD, Optional.of(named).filter(unused -> offloads));
  }

  private static boolean isOfDeepSpeed(Node file) {
    return file instanceof Node.Mapping settings
        && settings.entries().keySet().stream().anyMatch(OF_DEEPSPEED.asMatchPredicate());
  }

  private static Optional<String> stageIn(String name) {
    return STAGE_IN_NAME.matcher(name).results().map(match -> match.group(1)).findFirst();
  }

  /** A trainer finds the file from where it is started: any folder above the config, or its own. */
  private static Optional<Node> beside(Folder lab, String config, String named) {
    for (int end = config.lastIndexOf('/'); ; end = config.lastIndexOf('/', end - 1)) {
      String path = config.substring(0, end + 1) + named;
      if (lab.exists(path)) {
        Problems problems = new Problems();
        Optional<Node> file = Yaml.readJson(lab, path, problems);
        problems.throwIfErrors();
        return file;
      }
      if (end < 0) {
        return Optional.empty();
      }
    }
  }
}
