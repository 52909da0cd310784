package costlab.scenario;

import costlab.input.Node;
import costlab.report.Text;

/** Keys whose values are facts about the author's model, and so are not carried to a reader's. */
public final class OfOneModel {
  private record ModelFact(String key, String words) {}

  private static final ModelFact API_PRICE = new ModelFact(Hosted.API_PRICE.name(), "API price");
  private static final ModelFact WEIGHTS = new ModelFact("weights_gb", "size of the checkpoint");

  private OfOneModel() {}

  /** One that the reader has changed too is their own. */
  public static Supplied changedFrom(Supplied written, Supplied changed) {
    if (Shape.KEYS.stream().noneMatch(key -> changed.differsAt(key.name(), written))) {
      return isOfAnotherPrecision(written, changed)
          ? without(WEIGHTS, "precision", written, changed)
          : changed;
    }
    Supplied job =
        without(WEIGHTS, "model", written, without(API_PRICE, "model", written, changed));
    return keepsPartOfThePrice(written, job)
        ? job.saying(
            Text.of("Part of the API price is the same as for the scenario's own model; check it.")
                .decisive())
        : job;
  }

  /** Where the file states none, the size may well be of the one that is now set. */
  private static boolean isOfAnotherPrecision(Supplied written, Supplied changed) {
    return written.at("precision").orElse(null) instanceof Node.Scalar
        && changed.differsAt("precision", written);
  }

  private static Supplied without(ModelFact fact, String cause, Supplied written, Supplied job) {
    return job.at(fact.key()).isEmpty() || job.differsAt(fact.key(), written)
        ? job
        : job.without(fact.key())
            .saying(
                Text.of(
                        "The scenario's {} is left out, since you changed the {}.",
                        fact.words(),
                        cause)
                    .decisive());
  }

  private static boolean keepsPartOfThePrice(Supplied written, Supplied job) {
    String price = Hosted.API_PRICE.name();
    return job.at(price).orElse(null) instanceof Node.Mapping rates
        && rates.entries().keySet().stream()
            .anyMatch(rate -> !job.differsAt(price + "." + rate, written));
  }
}
