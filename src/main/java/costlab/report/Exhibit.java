package costlab.report;

import java.util.stream.Stream;

/** A table or a chart, with a heading and a sentence on how to read it. */
public sealed interface Exhibit permits Table, Chart {
  /** Unique in its report: the key in JSON, the anchor on the page, and the name of the part. */
  String id();

  String title();

  Text intro();

  Place place();

  Exhibit at(Place place);

  Exhibit withIntro(Text intro);

  /** Everything in it that could name a provider. */
  Stream<Value> values();
}
