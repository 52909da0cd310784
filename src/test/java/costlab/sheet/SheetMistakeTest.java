package costlab.sheet;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetMistakeTest {
  private static final String START =
      """
      given time "time" [hours]
      given method "method" one of (full, lora)
      double "double" [hours] = 2 * time
      """;

  /** Each case starts on line 4, and ¶ ends a line. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a "a" = 1 +¶  tim                        | 5: unknown name tim
          a "a" [furlongs] = 1                     | 4: unknown unit [furlongs]
          a "a" [hours] = time¶  + 3 [GB]          | 5: units do not match: [hour] and [GB]
          a "a" [USD/hour] = time                  | 4: a: units do not match: [USD/hour] and [hour]
          a = match method¶  full -> 1             | 4: this match leaves out lora
          a = match method¶  full -> 1¶  dora -> 2 | 6: method has no choice dora
          a = match method¶  full -> 1¶  full -> 2 | 6: full is matched twice
          a = match time¶  full -> 1               | 4: this must be an input that is one of several
          a = method is dora                       | 4: method has no choice dora
          a = if time then 1 else 2                | 4: this must be a condition
          a = if yes then 1                        | 4: expected "else", but found nothing
          a = (1 + 2                               | 4: expected ")", but found nothing
          a = 1 2                                  | 4: expected the end of the statement, but found 2
          a = 1.2.3                                | 4: expected a number, but found 1.2.3
          a "a = 1                                 | 4: the closing " is missing
          a = min(1)                               | 4: min takes 2, not 1
          a = time(1)                              | 4: time takes no values
          f(x) = x¶a = f                           | 5: f is not a value
          a = b¶b = a                              | 4: a rests on itself: a → b → a
          f(x) = f(x)¶a = f(1)                     | 4: f rests on itself
          time = 1                                 | 4: time is declared twice
          a "a" = 1¶  > Of {nobody}.               | 5: unknown name nobody
          a "a" = 1¶  > Of {time.                  | 5: the closing } is missing
          a "a" = 1¶  > At {row.provider}.         | 5: only an answer may name row.provider
          a "a" = 1¶  > if yes It is.              | 5: a colon must come between
          b = 1¶a "a" = 1¶  > Of {b}.              | 6: b has no words
          a = double with method = method          | 4: method has no bearing on this formula
          a = double with time = 3 [GB]            | 4: units do not match
          ¶  + 1                                   | 5: this line is indented
          use nowhere                              | 4: there is no sheet nowhere
          use main                                 | 4: sheets use each other: main → main
          use other with width = time              | 4: unknown name width
          use other with size = time               | 4: units do not match: [GB] and [hour]
          use other¶size = 1                       | 5: size is already built in, or in a sheet
          use other¶use rival¶a = size             | 6: size means two things
          key k "k", above 0                       | 4: a key needs one line of help
          key k "k", odd¶  > Help.                 | 4: expected whole, above
          tag t "t" if yes                         | 4: this needs one sentence
          results time¶  > Lost.                   | 5: results takes no sentence
          require time¶  > No.                     | 4: this must be a condition
          section s "S" shows time                 | 4: time is an input, but this needs a step
          search double from 1 then 2 until yes    | 4: only an input can be searched
          search method among (full, dora)         | 4: method has no choice dora
          include tags from other                  | 4: this sheet does not use other
          use other¶include tags big from other    | 5: that sheet has no big
          answer, not a quote¶  > if yes: It is.   | 4: "not a quote" needs a first sentence
          """)
  void givesTheFileAndLine(String lines, String message) {
    String text = START + lines.replace('¶', '\n');

    assertThatThrownBy(
            () -> Shelves.sheet(text, "other", "given size \"size\" [GB]", "rival", "size = 2"))
        .isInstanceOf(SheetMistake.class)
        .hasMessageStartingWith("main.sheet:" + message);
  }

  @Test
  void oneInAUsedSheetIsGivenWhereItIsWritten() {
    assertThatThrownBy(() -> Shelves.sheet("use kind/other", "kind/other", "# Title\n\na = b"))
        .hasMessage("kind/other.sheet:3: unknown name b");
  }
}
