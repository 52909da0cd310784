package costlab.input;

import java.util.List;
import java.util.stream.Collectors;

/** The input has errors. They are for the user to read, so no stack trace goes with them. */
public final class InvalidInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Problem> problems;

  public InvalidInputException(List<Problem> problems) {
    super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
    this.problems = List.copyOf(problems);
  }

  public InvalidInputException(Location location, String message) {
    this(List.of(new Problem(Severity.ERROR, location, message)));
  }

  public List<Problem> problems() {
    return problems;
  }
}
