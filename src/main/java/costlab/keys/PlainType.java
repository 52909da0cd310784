package costlab.keys;

import costlab.input.Booleans;
import costlab.input.Dates;
import costlab.input.Node;
import costlab.input.UnreadableValueException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A single value that a parser reads.
 *
 * @param parser throws {@link UnreadableValueException}
 */
public record PlainType<T>(String description, Function<String, T> parser) implements Type<T> {
  public static final PlainType<String> TEXT = new PlainType<>("text", Function.identity());
  public static final PlainType<Boolean> FLAG = new PlainType<>("true or false", Booleans::parse);
  public static final PlainType<LocalDate> DATE = new PlainType<>("a date", Dates::parse);

  /** Text of a given form. */
  public static PlainType<String> matching(String regex, String description) {
    Pattern pattern = Pattern.compile(regex);
    return new PlainType<>(
        description,
        text -> {
          if (!pattern.matcher(text).matches()) {
            throw new UnreadableValueException(text, "is not " + description);
          }
          return text;
        });
  }

  @Override
  public Optional<T> read(Node node, Reading reading) {
    return reading.scalar(node, this, parser);
  }

  @Override
  public String describe() {
    return description;
  }
}
