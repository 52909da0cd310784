package costlab.files.tools;

import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a catalog's model from a name on the Hugging Face Hub, or a path to a copy. */
final class HubName {
  /** Endings for a tuning, a release or a number format. None changes a model's shape. */
  private static final Pattern SAME_SHAPE =
      Pattern.compile(
          "(?i)[-_](instruct|it|chat|base|pt|hf|thinking|v\\d(\\.\\d)?|\\d{4}|\\d+k|1m|17b-\\d+e"
              + "|b?fp?(8|16|32)|unsloth|bnb|nf4|[48]bit|int[48]|awq|gptq)$");

  private static final Pattern FOUR_BITS = Pattern.compile("(?i)[-_](4bit|nf4|int4|awq|gptq)\\b");

  private HubName() {}

  /**
   * The owner is ignored, so a mirror is found too. Any other word may mean another model, as in
   * Phi-4-mini, and finds nothing.
   */
  static Optional<String> find(String name, Function<String, Optional<String>> catalog) {
    String rest = repository(name);
    Optional<String> found = catalog.apply(name).or(() -> catalog.apply(repository(name)));
    for (Matcher ending = SAME_SHAPE.matcher(rest);
        found.isEmpty() && ending.find();
        ending = SAME_SHAPE.matcher(rest)) {
      rest = rest.substring(0, ending.start());
      found = catalog.apply(rest);
    }
    return found;
  }

  static boolean isFourBit(String name) {
    return FOUR_BITS.matcher(repository(name)).find();
  }

  /** The Hub's cache keeps a model in models--OWNER--NAME/snapshots/HASH. */
  private static String repository(String name) {
    String path = name.replace('\\', '/').replaceFirst("/snapshots/.*|/$", "").replace("--", "/");
    return path.substring(path.lastIndexOf('/') + 1).replaceFirst("(?i)^meta-", "");
  }
}
