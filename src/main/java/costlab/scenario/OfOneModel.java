package costlab.scenario;

import costlab.input.Node;
import costlab.report.Text;
import java.util.List;
import java.util.Map;

/** Keys whose values are facts about the author's model, and so are not carried to a reader's. */
public final class OfOneModel {
  private static final List<Map.Entry<String, String>> WORDS_BY_KEY =
      List.of(
          Map.entry(Hosted.API_PRICE.name(), "API price"),
          Map.entry("weights_gb", "size of the checkpoint"));

  private OfOneModel() {}

  /** One that the reader has changed too is their own. */
  public static Supplied changedFrom(Supplied written, Supplied changed) {
    if (Shape.KEYS.stream().noneMatch(key -> changed.differsAt(key.name(), written))) {
      return changed;
    }
    Supplied job = changed;
    for (Map.Entry<String, String> fact : WORDS_BY_KEY) {
      String key = fact.getKey();
      if (changed.at(key).isPresent() && !changed.differsAt(key, written)) {
        Text why =
            Text.of("The scenario's {} is left out, since you changed the model.", fact.getValue());
        job = job.without(key).saying(why.decisive());
      }
    }
    return keepsPartOfThePrice(written, job)
        ? job.saying(
            Text.of("Part of the API price is the same as for the scenario's own model; check it.")
                .decisive())
        : job;
  }

  private static boolean keepsPartOfThePrice(Supplied written, Supplied job) {
    String price = Hosted.API_PRICE.name();
    return job.at(price).orElse(null) instanceof Node.Mapping rates
        && rates.entries().keySet().stream()
            .anyMatch(rate -> !job.differsAt(price + "." + rate, written));
  }
}
