package costlab.scenario;

import costlab.input.Node;
import costlab.report.Text;
import java.util.List;

/** Keys whose values are facts about the author's model, and so are not carried to a reader's. */
public final class OfOneModel {
  private static final List<String> KEYS = List.of(Hosted.API_PRICE.name(), "weights_gb");

  private OfOneModel() {}

  /** One that the reader has changed too is their own. */
  public static Supplied changedFrom(Supplied written, Supplied changed) {
    if (Shape.KEYS.stream().noneMatch(key -> changed.differsAt(key.name(), written))) {
      return changed;
    }
    Supplied job = changed;
    for (String key : KEYS) {
      if (changed.at(key).isPresent() && !changed.differsAt(key, written)) {
        Text why = Text.of("The scenario's {} is left out, since you changed the model.", key);
        job = job.without(key).saying(why.decisive());
      }
    }
    return keepsPartOfThePrice(written, job)
        ? job.saying(
            Text.of("Part of api_price is still that of the scenario's own model; change it too.")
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
