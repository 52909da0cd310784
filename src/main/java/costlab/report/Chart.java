package costlab.report;

import java.util.stream.Stream;

/**
 * A picture of the report's own data.
 *
 * @param intro says what the chart shows, with its main figures; it is also the text alternative
 */
public record Chart(String id, String title, Text intro, Plot plot) implements Exhibit {
  @Override
  public Stream<Value> values() {
    return Stream.concat(Stream.of(intro), plot.labels());
  }
}
