package costlab.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problem;
import costlab.input.Problems;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.reader.ReaderException;

/** Reads YAML and JSON. The result is absent where the syntax is broken, and an error says why. */
public final class Yaml {
  /** Python writes Infinity and NaN into JSON. They are refused later, if they are used. */
  public static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private static final Pattern JSON_DETAIL =
      Pattern.compile("(?s)( \\((for|start marker) |: enable `| \\(not recognized).*");

  private Yaml() {}

  /** Reads a file: as JSON if its name ends in {@code .json}, otherwise as YAML. */
  public static Optional<Node> read(Folder folder, String path, Problems problems) {
    boolean json = path.toLowerCase(Locale.ROOT).endsWith(".json");
    return folder
        .text(path, problems)
        .flatMap(text -> parse(text, json, new Location(path, 1), problems));
  }

  /** Reads a file as JSON, whatever its name. */
  public static Optional<Node> readJson(Folder folder, String path, Problems problems) {
    return folder
        .text(path, problems)
        .flatMap(text -> parse(text, true, new Location(path, 1), problems));
  }

  /** Reads YAML whose first line is {@code at}. If that is a whole file, so is every location. */
  public static Optional<Node> parse(String text, Location at, Problems problems) {
    return parse(Decoding.withUnixLineEnds(text), false, at, problems);
  }

  private static Optional<Node> parse(String text, boolean json, Location at, Problems problems) {
    IntFunction<Location> lines =
        line -> at.line() == 0 ? at : new Location(at.file(), at.line() + Math.max(line, 1) - 1);
    try {
      NodeBuilder.limit(
          text.length(), Limits.YAML_CHARACTERS, "characters", Location.of(at.file()));
      NodeBuilder builder = new NodeBuilder(lines, problems);
      if (!json) {
        return Optional.of(builder.yaml(YamlRepair.repair(text, lines)));
      }
      try (JsonParser parser = JSON.createParser(text)) {
        return Optional.of(builder.json(parser));
      }
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
    } catch (StreamConstraintsException e) {
      problems.error(
          Location.of(at.file()), "a name or number here is over the limit on length; shorten it");
    } catch (JsonProcessingException e) {
      problems.error(lines.apply(e.getLocation().getLineNr()), explainJson(e));
    } catch (MarkedYAMLException e) {
      problems.error(lines.apply(line(e)), explainYaml(e.getProblem()));
    } catch (ReaderException e) {
      problems.error(at, "this is not valid YAML: it holds a control character; remove it");
    } catch (IOException | YAMLException | IllegalArgumentException | IndexOutOfBoundsException e) {
      // The YAML scanner lets these out for some broken escapes and characters.
      problems.error(at, "this is not valid YAML; look for a stray backslash or control character");
    }
    return Optional.empty();
  }

  /** A YAML error has one mark for what was being read and one for where that failed. */
  private static int line(MarkedYAMLException e) {
    boolean atFailure =
        e.getContextMark() == null || e.getContext().startsWith("while parsing a block");
    return (atFailure ? e.getProblemMark() : e.getContextMark()).getLine() + 1;
  }

  private static String explainYaml(String cause) {
    if (cause.startsWith("found undefined alias ")) {
      return "unknown alias "
          + Problem.quote(cause.replace("found undefined alias ", "*"))
          + "; define its anchor above, or put quotes round text that starts with *";
    }
    String advice;
    if (cause.contains("mapping values are not allowed")) {
      advice =
          "a colon is out of place; put quotes round text that holds \": \", or line the key up"
              + " with the others";
    } else if (cause.contains("could not find expected ':'")) {
      advice = "a key needs a colon and a space after it, as in \"tokens: 1B\"";
    } else if (cause.contains("<block end>")) {
      advice = "this line does not fit those above; check its indentation and quotes";
    } else if (cause.contains("end of stream")
        || cause.contains("<stream end>")
        || cause.contains("expected ','")) {
      advice = "a quote or bracket is not closed; close it";
    } else {
      advice = cause + "; put single quotes round text that has symbols in it";
    }
    return "this is not valid YAML: " + advice;
  }

  private static String explainJson(JsonProcessingException e) {
    return "this is not valid JSON: "
        + JSON_DETAIL.matcher(String.valueOf(e.getOriginalMessage())).replaceFirst("")
        + "; check the commas, brackets and straight double quotes";
  }
}
