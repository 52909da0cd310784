package costlab.input;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The way out of a misspelt name. */
public final class Suggestions {
  private static final int NAMES_LISTED = 12;

  private Suggestions() {}

  /** {@code did you mean "X"?} or, with nothing near, {@code use one of A, B, C}. */
  public static String hint(String wrong, Collection<String> known) {
    return nearest(wrong, known)
        .map(name -> "did you mean \"" + name + "\"?")
        .orElseGet(() -> list(known));
  }

  /** The known name that is a few slips of the hand away, or else one that holds the other. */
  public static Optional<String> nearest(String wrong, Collection<String> known) {
    String typed = Names.key(wrong);
    LevenshteinDistance slips = new LevenshteinDistance(Math.min(3, (typed.length() + 2) / 3));
    Comparator<String> shortest =
        Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());
    return known.stream()
        .filter(name -> slips.apply(typed, Names.key(name)) >= 0)
        .min(
            Comparator.<String>comparingInt(name -> slips.apply(typed, Names.key(name)))
                .thenComparing(name -> !startsAlike(typed, Names.key(name)))
                .thenComparing(Comparator.naturalOrder()))
        .or(
            () ->
                known.stream()
                    .filter(
                        name ->
                            isSwapped(typed, Names.key(name)) || overlaps(typed, Names.key(name)))
                    .min(shortest));
  }

  private static boolean startsAlike(String a, String b) {
    return a.regionMatches(0, b, 0, 1);
  }

  private static boolean isSwapped(String a, String b) {
    return a.length() == b.length()
        && Arrays.equals(a.chars().sorted().toArray(), b.chars().sorted().toArray());
  }

  private static boolean overlaps(String a, String b) {
    return Math.min(a.length(), b.length()) >= 3 && (a.contains(b) || b.contains(a));
  }

  private static String list(Collection<String> known) {
    if (known.isEmpty()) {
      return "none is defined yet";
    }
    String names = known.stream().sorted().limit(NAMES_LISTED).collect(Collectors.joining(", "));
    int more = known.size() - NAMES_LISTED;
    return "use one of " + names + (more > 0 ? " and " + more + " more" : "");
  }

  /**
   * Whether a name is another but for a letter or so. Other digits make another name, as fp8 and
   * fp4.
   */
  public static boolean isSlip(String wrong, String name) {
    String typed = Names.key(wrong);
    String known = Names.key(name);
    return typed.length() > 3
        && typed.replaceAll("[^0-9]", "").equals(known.replaceAll("[^0-9]", ""))
        && (new LevenshteinDistance(known.length() < 10 ? 1 : 2).apply(typed, known) >= 0
            || isSwapped(typed, known));
  }

  /** The first of these names that the typed one is a {@link #isSlip slip} of. */
  public static Optional<String> slipOf(String typed, Stream<String> names) {
    return names.filter(name -> isSlip(typed, name)).findFirst();
  }
}
