package costlab.sheet;

import costlab.formula.Input;
import costlab.formula.Range;
import costlab.keys.Key;
import costlab.keys.Type;

/**
 * What a scenario file may give for a key: ", whole, at least 1, default 2048".
 *
 * @param defaultText as a user would type it; empty where there is none
 * @param rival a key that may not be given with this one, or empty
 */
record KeyTerms(Range range, Range usual, boolean required, String defaultText, String rival) {
  static final KeyTerms NONE = new KeyTerms(Range.NOT_NEGATIVE, Range.NOT_NEGATIVE, false, "", "");

  static KeyTerms of(Tokens tokens) {
    Range range = NONE.range;
    Range usual = NONE.usual;
    boolean required = false;
    String defaultText = "";
    String rival = "";
    while (tokens.accept(",")) {
      if (tokens.accept("whole")) {
        range = new Range(range.min(), range.includesMin(), range.max(), true);
      } else if (tokens.accept("above")) {
        double sign = tokens.accept("-") ? -1 : 1;
        range = new Range(sign * tokens.number(), false, range.max(), range.whole());
      } else if (tokens.accept("at", "least")) {
        range = range.from(tokens.number());
      } else if (tokens.accept("at", "most")) {
        range = range.upTo(tokens.number());
      } else if (tokens.accept("usually", "at", "least")) {
        usual = usual.from(tokens.number());
      } else if (tokens.accept("usually", "at", "most")) {
        usual = usual.upTo(tokens.number());
      } else if (tokens.accept("required")) {
        required = true;
      } else if (tokens.accept("default")) {
        defaultText = tokens.word();
      } else if (tokens.accept("instead", "of")) {
        rival = tokens.word();
      } else {
        throw tokens.unexpected(
            "whole, above, at least, at most, usually, required, default or instead of");
      }
    }
    return new KeyTerms(range, usual, required, defaultText, rival);
  }

  <T> Key<T> key(Input input, Type<T> type, String help) {
    return new Key<>(input.name(), type, help, required, defaultText, rival, input.words());
  }
}
