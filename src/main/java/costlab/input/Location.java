package costlab.input;

import java.util.Comparator;

/**
 * A place in a lab.
 *
 * @param file relative to the lab, with forward slashes
 * @param line counted from 1; 0 stands for the whole file
 */
public record Location(String file, int line) implements Comparable<Location> {
  private static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file).thenComparingInt(Location::line);

  /** The whole file. */
  public static Location of(String file) {
    return new Location(file, 0);
  }

  @Override
  public int compareTo(Location other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}
