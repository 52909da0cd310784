package costlab.input;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Collects problems, from any number of threads, so that one run reports them all. */
public final class Problems {
  private final Map<String, NavigableSet<Problem>> byFile = new HashMap<>();
  private final Map<String, Severity> worstLeftOut = new HashMap<>();
  private final Set<String> slips = new LinkedHashSet<>();
  private boolean hasErrors;

  public void error(Location location, String message) {
    add(new Problem(Severity.ERROR, location, message));
  }

  public void warning(Location location, String message) {
    add(new Problem(Severity.WARNING, location, message));
  }

  /**
   * Warns of a likely slip that would make the answer wrong. Readers see no warnings, so the answer
   * says so too.
   *
   * @param toReaders a sentence with nothing private from a file
   */
  public void slip(Location location, String message, String toReaders) {
    warning(location, message);
    tellReaders(toReaders);
  }

  /** For a slip whose warning is given apart. */
  public synchronized void tellReaders(String sentence) {
    slips.add(sentence);
  }

  public synchronized List<String> slips() {
    return List.copyOf(slips);
  }

  /** Keeps the first {@link Limits#PROBLEMS_PER_FILE} of each file, whatever order they come in. */
  public synchronized void add(Problem problem) {
    hasErrors |= problem.isError();
    String file = problem.location().file();
    NavigableSet<Problem> kept =
        byFile.computeIfAbsent(
            file,
            unused ->
                new TreeSet<>(
                    Comparator.comparing(Problem::severity)
                        .thenComparing(Comparator.naturalOrder())));
    kept.add(problem);
    if (kept.size() > Limits.PROBLEMS_PER_FILE) {
      Problem last = kept.last();
      kept.remove(last);
      worstLeftOut.merge(file, last.severity(), (a, b) -> a == Severity.ERROR ? a : b);
    }
  }

  public void addAll(Problems others) {
    others.all().forEach(this::add);
    others.slips().forEach(this::tellReaders);
  }

  public synchronized boolean hasErrors() {
    return hasErrors;
  }

  /** Errors and warnings, by file and line, each once. */
  public synchronized List<Problem> all() {
    Set<Problem> all = new TreeSet<>();
    byFile.values().forEach(all::addAll);
    worstLeftOut.forEach(
        (file, severity) ->
            all.add(
                new Problem(
                    severity,
                    Location.of(file),
                    "this file has more problems than are shown; fix these and run again")));
    return List.copyOf(all);
  }

  /** As {@link #all}, without the warnings. */
  public Stream<Problem> errors() {
    return all().stream().filter(Problem::isError);
  }

  /** Throws an exception that holds the warnings too. */
  public void throwIfErrors() {
    if (hasErrors()) {
      throw new InvalidInputException(all());
    }
  }
}
