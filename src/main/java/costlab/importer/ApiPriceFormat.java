package costlab.importer;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A public list of prices by the token. Each is streamed, since it is far longer than any file that
 * a lab may hold.
 */
public enum ApiPriceFormat {
  LITELLM("BerriAI/litellm"),
  MODELS_DEV("anomalyco/models.dev");

  /**
   * One model at one host, as a list states it. Prices are in dollars for a million tokens, and NaN
   * where absent.
   *
   * @param host the list's id for the provider
   * @param endsOn the day of its withdrawal as written, or "0" where that is only known to be past
   */
  record HostedModel(
      Location location,
      String host,
      String id,
      boolean writesText,
      double input,
      double cachedInput,
      double output,
      double contextTokens,
      String endsOn,
      String source) {}

  private static final ObjectMapper JSON = new ObjectMapper();

  /** Prices for one token come with the noise of binary fractions. */
  private static final MathContext DIGITS = new MathContext(6);

  private final String via;

  ApiPriceFormat(String via) {
    this.via = via;
  }

  /** The dataset, as the {@code via} column and {@code credits.csv} name it. */
  String via() {
    return via;
  }

  List<HostedModel> read(ImportedFile file) throws IOException {
    List<HostedModel> entries = new ArrayList<>();
    try (JsonParser json = JSON.createParser(file.text())) {
      json.nextToken();
      while (toNextObject(json)) {
        String key = json.currentName();
        if (this == LITELLM) {
          entries.add(fromLiteLlm(at(file, json), key, JSON.readTree(json)));
        } else {
          entries.addAll(fromModelsDev(file, key, json));
        }
      }
    } catch (JsonProcessingException e) {
      throw new InvalidInputException(
          new Location(file.name(), e.getLocation() == null ? 0 : e.getLocation().getLineNr()),
          "this is not valid JSON; download the whole file again");
    }
    return entries;
  }

  private static HostedModel fromLiteLlm(Location at, String id, JsonNode model) {
    double cached = number(model.path("cache_read_input_token_cost"), 6);
    return new HostedModel(
        at,
        text(model.path("litellm_provider")),
        id,
        text(model.path("mode")).matches("chat|completion"),
        number(model.path("input_cost_per_token"), 6),
        cached > 0 ? cached : number(model.path("input_cost_per_token_cache_hit"), 6),
        number(model.path("output_cost_per_token"), 6),
        number(model.path("max_input_tokens"), 0),
        text(model.path("deprecation_date")),
        text(model.path("source")));
  }

  private static List<HostedModel> fromModelsDev(ImportedFile file, String host, JsonParser json)
      throws IOException {
    // The provider's page may come after its models.
    List<Function<String, HostedModel>> models = new ArrayList<>();
    String page = "";
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String key = json.currentName();
      if (json.nextToken() == JsonToken.START_OBJECT && key.equals("models")) {
        while (toNextObject(json)) {
          String id = json.currentName();
          Location at = at(file, json);
          JsonNode model = JSON.readTree(json);
          models.add(source -> fromModelsDev(at, host, id, model, source));
        }
      } else if (key.equals("doc") && json.currentToken() == JsonToken.VALUE_STRING) {
        page = json.getText();
      } else {
        json.skipChildren();
      }
    }
    String source = page;
    return models.stream().map(model -> model.apply(source)).toList();
  }

  private static HostedModel fromModelsDev(
      Location at, String host, String id, JsonNode model, String source) {
    return new HostedModel(
        at,
        host,
        id,
        true,
        number(model.at("/cost/input"), 0),
        number(model.at("/cost/cache_read"), 0),
        number(model.at("/cost/output"), 0),
        number(model.at("/limit/context"), 0),
        text(model.path("status")).equals("deprecated") ? "0" : "",
        source);
  }

  /** Moves to the next member that is an object; false at the end of the one that holds it. */
  private static boolean toNextObject(JsonParser json) throws IOException {
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      if (json.nextToken() == JsonToken.START_OBJECT) {
        return true;
      }
      json.skipChildren();
    }
    return false;
  }

  /** Empty for null, and for what is missing or no plain value. */
  private static String text(JsonNode value) {
    return value.isNull() ? "" : value.asText();
  }

  /** A number times a power of ten; NaN for anything else, and for zero, which is no price. */
  private static double number(JsonNode value, int power) {
    try {
      double number =
          new BigDecimal(value.asText())
              .scaleByPowerOfTen(power)
              .round(power == 0 ? MathContext.UNLIMITED : DIGITS)
              .doubleValue();
      return number > 0 && Double.isFinite(number) ? number : Double.NaN;
    } catch (NumberFormatException | ArithmeticException e) {
      return Double.NaN;
    }
  }

  private static Location at(ImportedFile file, JsonParser json) {
    return new Location(file.name(), json.currentTokenLocation().getLineNr());
  }
}
