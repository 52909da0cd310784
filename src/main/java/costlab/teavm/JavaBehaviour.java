package costlab.teavm;

import java.time.LocalDate;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What {@link Corrections} has the script call, where TeaVM's own library differs from Java's. */
final class JavaBehaviour {
  private JavaBehaviour() {}

  /** TeaVM's forgets what it has seen whenever the stream is read in pieces. */
  static <T> Stream<T> distinct(Stream<T> stream) {
    Set<T> seen = new HashSet<>();
    return stream.filter(seen::add);
  }

  static DoubleStream distinct(DoubleStream stream) {
    return distinct(stream.boxed()).mapToDouble(Double::doubleValue);
  }

  static IntStream distinct(IntStream stream) {
    return distinct(stream.boxed()).mapToInt(Integer::intValue);
  }

  static LongStream distinct(LongStream stream) {
    return distinct(stream.boxed()).mapToLong(Long::longValue);
  }

  static OptionalDouble average(DoubleStream stream) {
    double[] terms = stream.toArray();
    return terms.length == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of(sum(DoubleStream.of(terms)) / terms.length);
  }

  /** Kahan's summation, as in Java. TeaVM's adds plainly, and differs in the last digits. */
  static double sum(DoubleStream stream) {
    double sum = 0;
    double excess = 0;
    double plain = 0;
    for (double term : stream.toArray()) {
      double corrected = term - excess;
      double next = sum + corrected;
      excess = (next - sum) - corrected;
      sum = next;
      plain += term;
    }
    return Double.isInfinite(plain) ? plain : sum - excess;
  }

  /** A half goes to the even side. TeaVM's goes away from zero, so that 2.5 sequences are 3. */
  static double rint(double number) {
    double below = Math.floor(number);
    double rest = number - below;
    return rest > 0.5 || (rest == 0.5 && below % 2 != 0) ? below + 1 : below;
  }

  /** A half goes up, also below zero. */
  static long round(double number) {
    double below = Math.floor(number);
    return (long) (number - below >= 0.5 ? below + 1 : below);
  }

  /**
   * For the ISO dates that the engine wrote itself. TeaVM's is right, but brings every time zone.
   */
  static LocalDate parse(CharSequence date) {
    String[] parts = date.toString().split("-", -1);
    return LocalDate.of(
        Integer.parseInt(parts[0]), Integer.parseInt(parts[1]), Integer.parseInt(parts[2]));
  }

  /** In TeaVM, a record with an unknown in it equals no other. */
  static boolean same(double a, double b) {
    return a == b ? a != 0 || 1 / a == 1 / b : Double.isNaN(a) && Double.isNaN(b);
  }
}
