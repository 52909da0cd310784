package costlab.export;

import costlab.platform.Platform;
import java.nio.charset.StandardCharsets;

/**
 * Numbers in full, as JSON and CSV give them, and the same on every release of Java. Finding the
 * shortest digits is slow, and a ranking repeats most of its numbers, down its rows and again as
 * CSV, so each thread remembers the last ones.
 */
final class Digits {
  private static final ThreadLocal<Digits> OF_THREAD = ThreadLocal.withInitial(Digits::new);
  private static final int PLACE_BITS = 12;
  private static final int LONGEST = "-2.2250738585072014E-308".length();

  private final double[] numbers = new double[1 << PLACE_BITS];
  private final byte[] lengths = new byte[1 << PLACE_BITS];
  private final byte[] digits = new byte[LONGEST << PLACE_BITS];

  private Digits() {}

  static Digits ofThisThread() {
    return OF_THREAD.get();
  }

  static String of(double number) {
    // A double holds a whole number of this size exactly.
    boolean whole = Math.abs(number) < 1e15 && number == (double) (long) number;
    return whole ? Long.toString((long) number) : Platform.digits(number);
  }

  void write(double number, Bytes out) {
    int place = (Double.hashCode(number) * 0x9E3779B9) >>> (Integer.SIZE - PLACE_BITS);
    if (numbers[place] != number || lengths[place] == 0) {
      byte[] found = of(number).getBytes(StandardCharsets.ISO_8859_1);
      System.arraycopy(found, 0, digits, place * LONGEST, found.length);
      lengths[place] = (byte) found.length;
      numbers[place] = number;
    }
    out.write(digits, place * LONGEST, lengths[place]);
  }
}
