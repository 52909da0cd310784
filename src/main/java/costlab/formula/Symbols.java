package costlab.formula;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Numbers the names of quantities, so that a worksheet finds a slot by an index and not by a hash.
 * The numbers depend on the order in which classes load, so they must never reach the output.
 */
final class Symbols {
  private static final Map<String, Integer> BY_NAME = new ConcurrentHashMap<>();
  private static final AtomicInteger NEXT = new AtomicInteger();

  private Symbols() {}

  static int of(String name) {
    return BY_NAME.computeIfAbsent(name, unused -> NEXT.getAndIncrement());
  }
}
