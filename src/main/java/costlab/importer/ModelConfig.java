package costlab.importer;

import costlab.input.Booleans;
import costlab.input.InvalidInputException;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.Locale;
import java.util.Optional;

/** A Hugging Face {@code config.json}. Of a multimodal model it is the text model's part. */
record ModelConfig(
    JsonObject json,
    Architecture architecture,
    boolean multimodal,
    boolean tiedEmbeddings,
    boolean quantised,
    String precision) {

  /** Beyond any real width or count, and small enough that products of four stay finite. */
  private static final int LARGEST_SETTING = 100_000_000;

  static ModelConfig read(JsonObject root) {
    JsonObject json = root.object("text_config").orElse(root);
    String type = json.text("model_type");
    if (type.isEmpty()) {
      throw new InvalidInputException(
          json.location(), "there is no model_type; check that this is a model's config.json");
    }
    Architecture architecture = Architecture.of(type);
    boolean tied =
        json.value("tie_word_embeddings", Booleans::parse)
            .or(() -> root.value("tie_word_embeddings", Booleans::parse))
            .orElse(architecture.isGemma());
    Optional<JsonObject> stated =
        root.object("quantization_config").or(() -> json.object("quantization_config"));
    // These two are also written for a model that is not quantised.
    Optional<JsonObject> quantisation =
        stated.or(() -> root.object("compression_config")).or(() -> root.object("quantization"));
    return new ModelConfig(
        json,
        architecture,
        root.object("text_config").isPresent(),
        tied,
        stated.isPresent(),
        quantisation.map(ModelConfig::precision).orElse(""));
  }

  /** Each quantising library has its own keys. Empty where they are not understood. */
  private static String precision(JsonObject quantisation) {
    JsonObject weights =
        quantisation
            .object("config_groups")
            .flatMap(
                groups ->
                    groups.fields().entries().keySet().stream().findFirst().flatMap(groups::object))
            .flatMap(group -> group.object("weights"))
            .orElse(quantisation);
    String method =
        (quantisation.text("quant_method")
                + quantisation.text("quant_algo")
                + quantisation.text("mode"))
            .toLowerCase(Locale.ROOT);
    String bits = weights.text("num_bits") + weights.text("bits") + weights.text("w_bit");
    String type = weights.text("type").equals("float") ? "fp" : "int";
    if (method.contains("fp4")) {
      return "fp4";
    }
    if (bits.equals("4") || quantisation.text("load_in_4bit").equals("true")) {
      return type + "4";
    }
    if (method.contains("fp8")) {
      return "fp8";
    }
    return bits.equals("8") || quantisation.text("load_in_8bit").equals("true") ? type + "8" : "";
  }

  /** The refusal for a model whose size must be stated. */
  InvalidInputException cannotCount(String what) {
    return new InvalidInputException(
        json.fields().get("model_type").orElseThrow().location(),
        "cannot count the parameters of "
            + what
            + "; give the maker's total with --parameters. The architectures that can be counted"
            + " are "
            + Architecture.allModelTypes());
  }

  /** The first of these settings that is given, as a whole number from zero up. */
  Optional<Double> optional(String... keys) {
    for (String key : keys) {
      Optional<Double> value =
          json.value(key, ModelConfig::whole).or(() -> architecture.byDefault(key));
      if (value.isPresent()) {
        return value;
      }
    }
    return Optional.empty();
  }

  double orZero(String... keys) {
    return optional(keys).orElse(0.0);
  }

  /** The first of these settings that is given and above zero, or else NaN. */
  double positive(String... keys) {
    return optional(keys).filter(value -> value > 0).orElse(Double.NaN);
  }

  double required(String key) {
    return known(key, positive(key));
  }

  /** A figure that counting needs, with the usual name of its setting. */
  double known(String key, double value) {
    if (Double.isNaN(value)) {
      throw new InvalidInputException(
          json.location(),
          key
              + " is missing or 0, so the parameters cannot be counted; add it, or give the total"
              + " with --parameters");
    }
    return value;
  }

  boolean isSet(String key) {
    return json.value(key, Booleans::parse).orElse(false);
  }

  private static double whole(String text) {
    double value = Quantities.parse(text);
    if (value < 0 || value > LARGEST_SETTING || value % 1 != 0) {
      throw new UnreadableValueException(
          text, "is not a whole number from 0 to 100 million; check the file");
    }
    return value;
  }
}
