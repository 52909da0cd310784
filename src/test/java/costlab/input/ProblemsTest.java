package costlab.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProblemsTest {
  private final Problems problems = new Problems();

  @Test
  void listsEachProblemOnceByFileAndLine() {
    problems.error(new Location("b.csv", 10), "late");
    problems.warning(new Location("b.csv", 9), "early\n::error::");
    problems.error(Location.of("a.csv"), "whole");
    problems.error(Location.of("a.csv"), "whole");
    assertThat(Folders.messages(problems))
        .containsExactly("a.csv: whole", "b.csv:9: warning: early ::error::", "b.csv:10: late");
    assertThatThrownBy(problems::throwIfErrors).isInstanceOf(InvalidInputException.class);
  }

  @Test
  void keepsErrorsAheadOfWarningsWhenAFileHasTooMany() {
    IntStream.rangeClosed(1, 500)
        .forEach(line -> problems.warning(new Location("a.csv", line), "odd"));
    assertThat(problems.hasErrors()).isFalse();
    problems.error(new Location("a.csv", 900), "wrong");
    assertThat(Folders.messages(problems))
        .hasSize(Limits.PROBLEMS_PER_FILE + 1)
        .contains("a.csv:900: wrong")
        .anyMatch(message -> message.contains("more problems"));
  }
}
