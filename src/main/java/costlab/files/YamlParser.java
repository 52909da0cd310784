package costlab.files;

import costlab.input.InvalidInputException;
import costlab.input.Limits;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/**
 * SnakeYAML's parser, which also catches what only the text shows, and what would fill the heap.
 */
final class YamlParser extends ParserImpl {
  private static final Pattern DIGITS_AND_COMMA = Pattern.compile("(?<![\\w.])\\d{1,3},$");
  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final Pattern SPACED_COMMA_BEFORE = Pattern.compile(", +\\$?\\d+,$");
  private static final Pattern SPACED_COMMA_NEXT = Pattern.compile("\\w+%?, ");
  private static final Pattern COLOUR =
      Pattern.compile("(?m)#(?!\\d\\d\\d\\b)(\\p{XDigit}{3}){1,2}(?= *($|#))");
  private static final Pattern ENDS_IN_A_WORD = Pattern.compile("(?s)(.* )?\\p{L}*");
  private static final Pattern ORDINAL = Pattern.compile("#\\d+\\b");

  private final int[] source;
  private final IntFunction<Location> lines;
  private final Problems problems;
  private int offset;
  private int values;
  private int aliases;
  private int depth;

  private YamlParser(
      String text, IntFunction<Location> lines, Problems problems, LoaderOptions options) {
    super(new StreamReader(text), options);
    // SnakeYAML counts its offsets in code points.
    this.source = text.codePoints().toArray();
    this.lines = lines;
    this.problems = problems;
  }

  /** The documents of a text, each with its aliases resolved. */
  static Composer documents(String text, IntFunction<Location> lines, Problems problems) {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Limits.YAML_ALIASES);

    // Tags are ignored, and nothing is constructed from them.
    options.setTagInspector(tag -> true);
    return new Composer(new YamlParser(text, lines, problems, options), new Resolver(), options);
  }

  @Override
  public Event getEvent() {
    Event event = super.getEvent();
    offset = event.getStartMark().getIndex();
    Location at = lines.apply(event.getStartMark().getLine() + 1);
    if (event instanceof ScalarEvent scalar) {
      refuseSplitNumber(at);
      questionComment(scalar, at);
    }
    if (event instanceof AliasEvent) {
      NodeBuilder.limit(++aliases, Limits.YAML_ALIASES, "aliases", at);
    } else if (event instanceof NodeEvent) {
      NodeBuilder.limit(++values, Limits.YAML_VALUES, "values", at);
    }
    if (event instanceof CollectionEndEvent) {
      depth--;
    } else if (event instanceof CollectionStartEvent) {
      NodeBuilder.limitDepth(++depth, at);
    }
    return event;
  }

  /** Between brackets a comma ends a value, so YAML reads {@code [1,000]} as 1 and 0. */
  private void refuseSplitNumber(Location at) {
    if (!around(-1, 0).equals(",")) {
      return;
    }
    Matcher before = DIGITS_AND_COMMA.matcher(around(-5, 0));
    Matcher after = DIGITS.matcher(around(0, Limits.VALUE_CHARACTERS));
    if (!before.find() || !after.lookingAt()) {
      return;
    }
    boolean thousands = after.group().length() == 3 && !before.group().startsWith("0");
    // A comma with no space after it, among others that have one, is a decimal comma.
    boolean decimal =
        SPACED_COMMA_BEFORE.matcher(around(-Limits.VALUE_CHARACTERS, 0)).find()
            || SPACED_COMMA_NEXT.matcher(around(0, Limits.VALUE_CHARACTERS)).lookingAt();
    if (thousands || decimal) {
      String typed = before.group() + after.group();
      throw new InvalidInputException(
          at,
          Problem.quote(typed)
              + " between brackets could be one number or two; write "
              + typed.replace(",", thousands ? "_" : ".")
              + " for one, or put a space after the comma for two");
    }
  }

  /** YAML takes "the #1 reseller" and a colour for the start of a comment. */
  private void questionComment(ScalarEvent scalar, Location at) {
    int length = scalar.getEndMark().getIndex() - offset;
    if (!scalar.isPlain() || !around(length, length + 2).equals(" #")) {
      return;
    }
    String text = scalar.getValue();
    Matcher lost =
        (text.isEmpty() ? COLOUR : ORDINAL)
            .matcher(around(length + 1, length + Limits.VALUE_CHARACTERS));
    if (lost.lookingAt() && ENDS_IN_A_WORD.matcher(text).matches()) {
      problems.warning(
          at,
          Problem.quote(lost.group())
              + " starts a comment, so the rest of the line is not read; put quotes round the whole value, or a space after the #");
    }
  }

  /** The source between two offsets from the start of the current value. */
  private String around(int from, int to) {
    int start = Math.max(0, offset + from);
    int end = Math.min(source.length, offset + to);
    return start < end ? new String(source, start, end - start) : "";
  }
}
