package costlab.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Node;
import costlab.input.Problems;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Reads YAML and JSON. The result is absent where the syntax is broken, and an error says why. */
public final class Yaml {
  /** Python writes Infinity and NaN into JSON. They are refused later, if they are used. */
  private static final JsonFactory JSON =
      JsonFactory.builder().enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS).build();

  private static final YAMLFactory YAML = new YAMLFactory();
  private static final Pattern MARK =
      Pattern.compile("^ in '\\w+', line (\\d+), column", Pattern.MULTILINE);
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
    if (text.length() > Limits.YAML_CHARACTERS) {
      problems.error(
          Location.of(at.file()),
          "this file has " + Limits.passed(Limits.YAML_CHARACTERS, "characters") + "; split it");
      return Optional.empty();
    }
    try {
      String source = json ? text : YamlRepair.repair(text, lines);
      try (JsonParser parser = (json ? JSON : YAML).createParser(source)) {
        return Optional.of(new NodeBuilder(parser, source, lines, problems).document());
      }
    } catch (InvalidInputException e) {
      e.problems().forEach(problems::add);
    } catch (StreamConstraintsException e) {
      problems.error(
          Location.of(at.file()), "a name or number here is over the limit on length; shorten it");
    } catch (JsonProcessingException e) {
      problems.error(lines.apply(line(e)), json ? explainJson(e) : explainYaml(e));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      // The YAML scanner lets these out for some broken escapes and characters.
      problems.error(at, "this is not valid YAML; look for a stray backslash or control character");
    }
    return Optional.empty();
  }

  /** A YAML error has one mark for what was being read and one for where that failed. */
  private static int line(JsonProcessingException e) {
    String message = String.valueOf(e.getOriginalMessage());
    List<Integer> marks =
        MARK.matcher(message).results().map(mark -> Integer.valueOf(mark.group(1))).toList();
    if (marks.isEmpty()) {
      return e.getLocation() == null ? 1 : e.getLocation().getLineNr();
    }
    return message.startsWith("while parsing a block") ? marks.get(marks.size() - 1) : marks.get(0);
  }

  private static String explainYaml(JsonProcessingException e) {
    String cause =
        String.valueOf(e.getOriginalMessage())
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith(" "))
            .reduce((first, last) -> last)
            .orElse("");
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
    } else if (cause.contains("special characters")) {
      advice = "it holds a control character; remove it";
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
