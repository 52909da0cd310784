package costlab.site.catalog;

import static costlab.formula.Units.SHARE;
import static costlab.formula.Units.USD_PER_GPU_HOUR;

import costlab.catalog.Catalog;
import costlab.catalog.Offer;
import costlab.catalog.OfferFlag;
import costlab.catalog.Pricing;
import costlab.report.Chart;
import costlab.report.Figure;
import costlab.report.Listing;
import costlab.report.Plot;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * How prices have moved. Only like is compared with like, one instance on one set of terms, so that
 * a change of machine or dataset is never shown as a change of price.
 */
final class PriceHistory {
  /** More lines than this cannot be told apart. */
  private static final int MOST_LINES = 6;

  /** One instance's price on two days or more, oldest first. */
  record Track(List<Offer> observations) {
    Offer first() {
      return observations.get(0);
    }

    Offer last() {
      return observations.get(observations.size() - 1);
    }

    double change() {
      return last().usdPerHour() / first().usdPerHour() - 1;
    }
  }

  private final Inventory inventory;
  private final List<Track> tracks;

  PriceHistory(Inventory inventory) {
    this(inventory, tracksOf(inventory.catalog()));
  }

  private PriceHistory(Inventory inventory, List<Track> tracks) {
    this.inventory = inventory;
    this.tracks = tracks;
  }

  PriceHistory only(Predicate<Offer> wanted) {
    return new PriceHistory(
        inventory, tracks.stream().filter(track -> wanted.test(track.last())).toList());
  }

  List<Offer> observations() {
    return tracks.stream().flatMap(track -> track.observations().stream()).toList();
  }

  /** The on-demand prices with the longest records, one for each label; none if there are none. */
  Stream<Chart> chart(Function<Offer, Value> label) {
    List<Track> onDemand =
        tracks.stream().filter(track -> track.last().pricing() == Pricing.ON_DEMAND).toList();
    Set<Value> labels = new HashSet<>();
    List<Track> drawn =
        onDemand.stream()
            .filter(track -> track.last().flags().stream().noneMatch(OfferFlag::isPassedOver))
            .sorted(Comparator.comparingInt(track -> -track.observations().size()))
            .filter(track -> labels.add(label.apply(track.last())))
            .limit(MOST_LINES)
            .toList();
    if (drawn.isEmpty()) {
      return Stream.empty();
    }
    List<Plot.Series> lines =
        drawn.stream().map(track -> line(track, label.apply(track.last()))).toList();
    Text intro =
        Text.of(
                "Of the on-demand prices seen on more than one day, {} rose, {} fell and {} ended unchanged.",
                count(onDemand, 1),
                count(onDemand, -1),
                count(onDemand, 0))
            .then(
                drawn.size() < onDemand.size()
                    ? Text.of(
                        "The chart has {} of those with the longest records, and the table below has all.",
                        Figure.number(drawn.size()))
                    : Text.EMPTY);
    Plot plot = new Plot.Timeline(GpuArticles.PRICE, lines);
    return Stream.of(new Chart("history", "Price history", intro, plot));
  }

  /** Without the column that the page's title gives. */
  Table table(String hidden) {
    return new Listing<Track>()
        .value("provider", "Provider", track -> inventory.vendor(track.last().provider()))
        .words("gpu", "GPU", track -> track.last().gpu())
        .figure("change", "Change", SHARE, Track::change)
        .figure("first", "First price", USD_PER_GPU_HOUR, track -> track.first().usdPerGpuHour())
        .day("first_on", "First seen", track -> track.first().observedOn())
        .figure("last", "Last price", USD_PER_GPU_HOUR, track -> track.last().usdPerGpuHour())
        .day("last_on", "Last seen", track -> track.last().observedOn())
        .words("pricing", "Pricing", track -> track.last().pricing().id())
        .words("machine", "Instance", track -> PriceTables.machine(track.last()))
        .value("tags", "Notes", track -> PriceTables.notes(inventory, track.last()))
        .hiding(hidden)
        .table(
            "changes",
            "Price changes",
            Text.of("Each instance that was priced on more than one day, per GPU-hour."),
            tracks);
  }

  private static Plot.Series line(Track track, Value label) {
    return new Plot.Series(
        label,
        Plot.Mark.LINE,
        track.observations().stream()
            .map(
                offer ->
                    Plot.Point.at((double) offer.observedOn().toEpochDay(), offer.usdPerGpuHour()))
            .toList());
  }

  private static String count(List<Track> tracks, int sign) {
    long count = tracks.stream().filter(track -> Math.signum(track.change()) == sign).count();
    return count == 0 ? "none" : Long.toString(count);
  }

  /** Cheapest last price first. Where a day is in both, the current offer stands. */
  private static List<Track> tracksOf(Catalog catalog) {
    Map<List<Object>, SortedMap<LocalDate, Offer>> days = new LinkedHashMap<>();
    Stream.concat(
            catalog.offers().stream(),
            catalog.history().stream()
                .filter(offer -> !offer.flags().contains(OfferFlag.IMPLAUSIBLE)))
        .forEach(
            offer ->
                days.computeIfAbsent(offer.identity(), unused -> new TreeMap<>())
                    .putIfAbsent(offer.observedOn(), offer));
    return days.values().stream()
        .filter(byDay -> byDay.size() > 1)
        .map(byDay -> new Track(List.copyOf(byDay.values())))
        .sorted(Comparator.comparingDouble(track -> track.last().usdPerGpuHour()))
        .toList();
  }
}
