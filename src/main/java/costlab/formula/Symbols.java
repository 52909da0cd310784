package costlab.formula;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Numbers names, so that a value is found by an index and not by a hash. The numbers depend on the
 * order in which classes load, so they must never reach the output.
 */
final class Symbols {
  static final Symbols QUANTITIES = new Symbols();
  static final Symbols LABELS = new Symbols();

  private final Map<String, Integer> byName = new ConcurrentHashMap<>();
  private final AtomicInteger next = new AtomicInteger();

  private Symbols() {}

  int of(String name) {
    return byName.computeIfAbsent(name, unused -> next.getAndIncrement());
  }
}
