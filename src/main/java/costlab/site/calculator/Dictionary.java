package costlab.site.calculator;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Numbers each different item as it is met, so that it is written once and cited by index. */
final class Dictionary<T> {
  private final Map<T, Integer> indexes = new LinkedHashMap<>();

  int indexOf(T item) {
    return indexes.computeIfAbsent(item, unseen -> indexes.size());
  }

  List<T> items() {
    return List.copyOf(indexes.keySet());
  }
}
