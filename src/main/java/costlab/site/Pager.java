package costlab.site;

import costlab.page.PagePaths;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Splits a long list over the pages of a folder: {@code index.html}, {@code 2.html} and so on. */
final class Pager {
  /** Page numbers shown on each side of the current one, besides the first and the last. */
  private static final int REACH = 4;

  /**
   * One page of the list.
   *
   * @param suffix for its title: empty on the first page
   */
  record Slice<T>(String path, String suffix, List<T> items, List<Map<String, Object>> links) {}

  private Pager() {}

  static <T> List<Slice<T>> split(String index, List<T> items, int size) {
    String folder = index.substring(0, index.lastIndexOf('/') + 1);
    int count = (items.size() + size - 1) / size;
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            number ->
                new Slice<>(
                    folder + file(number),
                    number == 1 ? "" : ", page " + number,
                    items.subList((number - 1) * size, Math.min(items.size(), number * size)),
                    links(number, count)))
        .toList();
  }

  private static List<Map<String, Object>> links(int current, int count) {
    return IntStream.rangeClosed(1, count)
        .filter(number -> number == 1 || number == count || Math.abs(number - current) <= REACH)
        .mapToObj(
            number ->
                Map.<String, Object>of(
                    "title",
                    Integer.toString(number),
                    "href",
                    file(number),
                    "current",
                    number == current))
        .toList();
  }

  private static String file(int number) {
    return number == 1 ? PagePaths.INDEX : number + ".html";
  }
}
