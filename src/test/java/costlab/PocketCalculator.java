package costlab;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out a printed line as a reader would: from its text alone, ignoring the units' words. */
final class PocketCalculator {
  private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<![\\w-])(−?)\\$?(\\d[\\d,]*(?:\\.\\d+)?)(?: × 10([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+))?(%| million|"
              + " billion| trillion)?|the lesser of|the greater of|the square root of|round up|round down"
              + "|\\b(?:yes|no)\\b|[-+−×÷^;()≤<](?<!-)");

  private final Deque<Object> tokens = new ArrayDeque<>();

  private PocketCalculator(String line) {
    Matcher token = TOKEN.matcher(line);
    while (token.find()) {
      tokens.add(token.group(2) == null ? token.group() : number(token));
    }
  }

  static double evaluate(String line) {
    PocketCalculator calculator = new PocketCalculator(line);
    double value = calculator.comparison();
    return calculator.tokens.isEmpty() ? value : Double.NaN;
  }

  private static Object number(Matcher token) {
    StringBuilder text =
        new StringBuilder(token.group(1).isEmpty() ? "" : "-")
            .append(token.group(2).replace(",", ""));
    if (token.group(3) != null) {
      text.append('e');
      token
          .group(3)
          .chars()
          .forEach(digit -> text.append(digit == '⁻' ? "-" : SUPERSCRIPTS.indexOf(digit)));
    }
    Map<String, Double> scales =
        Map.of("", 1.0, "%", 0.01, " million", 1e6, " billion", 1e9, " trillion", 1e12);
    return Double.parseDouble(text.toString()) * scales.get(Objects.toString(token.group(4), ""));
  }

  private double comparison() {
    double left = sum();
    return takes("≤") ? (left <= sum() ? 1 : 0) : takes("<") ? (left < sum() ? 1 : 0) : left;
  }

  private double sum() {
    double value = product();
    while (true) {
      if (takes("+")) {
        value += product();
      } else if (takes("−")) {
        value -= product();
      } else {
        return value;
      }
    }
  }

  private double product() {
    double value = power();
    while (true) {
      if (takes("×")) {
        value *= power();
      } else if (takes("÷")) {
        value /= power();
      } else {
        return value;
      }
    }
  }

  private double power() {
    double base = atom();
    return takes("^") ? Math.pow(base, atom()) : base;
  }

  private double atom() {
    Object token = tokens.poll();
    if (token instanceof Double number) {
      return number;
    }
    String word = String.valueOf(token);
    if (word.equals("yes") || word.equals("no")) {
      return word.equals("yes") ? 1 : 0;
    }
    if (!word.equals("(") && !takes("(")) {
      return Double.NaN;
    }
    double first = comparison();
    double second = takes(";") ? comparison() : Double.NaN;
    takes(")");
    return switch (word) {
      case "the lesser of" -> Math.min(first, second);
      case "the greater of" -> Math.max(first, second);
      case "the square root of" -> Math.sqrt(first);
      case "round up" -> Math.ceil(first - 1e-9);
      case "round down" -> Math.floor(first + 1e-9);
      default -> first;
    };
  }

  private boolean takes(String symbol) {
    return symbol.equals(tokens.peek()) && tokens.poll() != null;
  }
}
