package costlab.catalog;

import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Suggestions;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Warns of per-token prices that look like slips. An old price is none, and nor is one for a model
 * that the catalog lacks.
 */
final class TokenPriceAudit {
  private static final String IMPLAUSIBLE =
      "this price is implausible, and is passed over; it should be in dollars for a million tokens";

  private final Catalog catalog;
  private final Problems problems;
  private final Map<Object, Location> offersOfADay = new HashMap<>();
  private final Map<Object, Object> ratesOfADay = new HashMap<>();
  private final Set<Object> datesAhead = new HashSet<>();

  TokenPriceAudit(Catalog catalog, Problems problems) {
    this.catalog = catalog;
    this.problems = problems;
  }

  void check(ApiPrice typed, Location at) {
    ApiPrice price = catalog.canonical(typed);
    if (price.isDoubted() && !price.flags().contains(ApiPrice.Caution.IMPLAUSIBLE)) {
      problems.warning(at, IMPLAUSIBLE + ". If it is right, add the flag confirmed");
    }
    ApiPlausibility.slip(price, catalog)
        .ifPresent(
            why -> problems.warning(at, "this price is doubted: " + why + PriceAudit.CONFIRM));
    checkDate(price, at);
    checkModel(price.model(), at);
    checkOnePriceADay(
        List.of(price.identity(), price.observedOn()),
        List.of(price.usdPerMillionInput(), price.usdPerMillionOutput()),
        at,
        "variant");
  }

  void check(TuningPrice typed, Location at) {
    TuningPrice price = catalog.canonical(typed);
    if (price.isDoubted()) {
      problems.warning(at, IMPLAUSIBLE);
    }
    checkDate(price, at);
    checkModel(price.work().model(), at);
    checkOnePriceADay(
        List.of(price.identity(), price.observedOn()), price.usdPerMillionTokens(), at, "size");
  }

  /** Once for a file and a date, since an import gives all its rows the same. */
  private void checkDate(TokenPrice price, Location at) {
    LocalDate date = price.observedOn();
    if (Plausibility.isFarAhead(date, catalog) && datesAhead.add(List.of(at.file(), date))) {
      problems.warning(
          at,
          "observed_on is "
              + date
              + ", long after the newest GPU price; correct the year or, if it is right, import newer GPU prices");
    }
  }

  private void checkModel(String typed, Location at) {
    if (typed.isEmpty() || catalog.model(typed).isPresent()) {
      return;
    }
    Suggestions.slipOf(typed, catalog.models().stream().map(Model::name))
        .ifPresent(
            name ->
                problems.warning(
                    at,
                    "no model is called "
                        + Problem.quote(typed)
                        + ", so this price is not used; did you mean \""
                        + name
                        + "\"? If not, add the model"));
  }

  private void checkOnePriceADay(Object offer, Object rates, Location at, String column) {
    Location first = offersOfADay.putIfAbsent(offer, at);
    ratesOfADay.putIfAbsent(offer, rates);
    if (first != null && !rates.equals(ratesOfADay.get(offer))) {
      problems.warning(
          at,
          "this offer has another price on the same day, on line "
              + first.line()
              + "; remove one, or tell them apart by "
              + column);
    }
  }
}
