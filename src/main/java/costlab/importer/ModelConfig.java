package costlab.importer;

import costlab.catalog.Catalog;
import costlab.input.Booleans;
import costlab.input.InvalidInputException;
import costlab.input.Problem;
import costlab.input.Quantities;
import costlab.input.UnreadableValueException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A Hugging Face {@code config.json}, of an architecture that can be counted. */
record ModelConfig(
    JsonObject json, Architecture architecture, boolean multimodal, boolean tiedEmbeddings) {
  /** These wrap a text model, in {@code text_config}, together with a vision model. */
  private static final List<String> MULTIMODAL = List.of("gemma3", "llama4", "mistral3");

  /** Beyond any real width or count, and small enough that products of four stay finite. */
  private static final int LARGEST_SETTING = 100_000_000;

  static ModelConfig read(JsonObject root) {
    boolean multimodal = MULTIMODAL.contains(root.text("model_type"));
    JsonObject json = multimodal ? root.object("text_config").orElse(root) : root;
    String type = json.text("model_type");
    if (type.isEmpty()) {
      throw new InvalidInputException(
          json.location(), "there is no model_type; check that this is a model's config.json");
    }
    Architecture architecture =
        Architecture.of(type)
            .orElseThrow(
                () ->
                    new InvalidInputException(
                        json.fields().get("model_type").orElseThrow().location(),
                        "cannot count the parameters of the architecture "
                            + Problem.quote(type)
                            + "; add its row to "
                            + Catalog.MODELS
                            + " from the maker's figures. Those that can be counted are "
                            + Architecture.allModelTypes()));
    boolean tied =
        json.value("tie_word_embeddings", Booleans::parse)
            .or(() -> root.value("tie_word_embeddings", Booleans::parse))
            .orElse(architecture.isGemma());
    return new ModelConfig(json, architecture, multimodal, tied);
  }

  /** The first of these settings that is given, as a whole number from zero up. */
  Optional<Double> optional(String... keys) {
    return Arrays.stream(keys)
        .flatMap(
            key ->
                json
                    .value(key, ModelConfig::whole)
                    .or(
                        () ->
                            Optional.ofNullable(architecture.defaults().get(key))
                                .map(Integer::doubleValue))
                    .stream())
        .findFirst();
  }

  double required(String key) {
    return optional(key)
        .filter(value -> value > 0)
        .orElseThrow(
            () ->
                new InvalidInputException(
                    json.location(),
                    key + " is missing or 0, so the parameters cannot be counted; add it"));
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
