package costlab.report;

import java.util.stream.Stream;

/**
 * A picture of the report's own data.
 *
 * @param intro says what the chart shows, with its main figures; it is also the text alternative
 */
public record Chart(String id, String title, Text intro, Plot plot, Place place)
    implements Exhibit {
  public Chart(String id, String title, Text intro, Plot plot) {
    this(id, title, intro, plot, Place.DETAIL);
  }

  @Override
  public Chart at(Place other) {
    return new Chart(id, title, intro, plot, other);
  }

  @Override
  public Chart withIntro(Text other) {
    return new Chart(id, title, other, plot, place);
  }

  @Override
  public Stream<Value> values() {
    return Stream.concat(Stream.of(intro), plot.labels());
  }
}
