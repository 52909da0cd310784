package costlab.review;

import costlab.catalog.Offer;
import costlab.catalog.Pricing;
import costlab.report.Answer;
import costlab.report.Figure;
import costlab.report.Heading;
import costlab.report.Report;
import costlab.report.Table;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a review keeps of a report.
 *
 * @param usd NaN where nothing can do the job, the job has no size, or a plan has no total
 * @param figures those of the results, to tell whether any has moved
 * @param quoted the offers that the cost rests on: the winner, or else those in its tables
 */
record Snapshot(
    Heading heading,
    double usd,
    Stakes stakes,
    Answer answer,
    List<Double> figures,
    Decision decision,
    List<Winner> quoted,
    List<RankedRow> ranking,
    TokenCosts tokens,
    List<Vendor> tied,
    List<String> related) {
  private static final String PROVIDER = "provider";
  private static final String GPU = "gpu";
  private static final String PRICING = "pricing";
  private static final String RANK = "rank";

  /** The offer that the answer quotes. All but its vendor may be empty or unknown. */
  record Winner(
      Vendor vendor, String gpu, String pricing, String instance, double listUsdPerGpuHour) {
    static Optional<Winner> in(Function<String, Value> row) {
      return row.apply(PROVIDER) instanceof Vendor vendor
          ? Optional.of(
              new Winner(
                  vendor,
                  row.apply(GPU).plain(),
                  row.apply(PRICING).plain(),
                  row.apply("instance").plain(),
                  row.apply("list_usd_per_gpu_hour") instanceof Figure rate
                      ? rate.value()
                      : Double.NaN))
          : Optional.empty();
    }

    Text name() {
      return nameOf(vendor, gpu, pricing);
    }

    boolean is(Offer offer) {
      return vendor.name().equals(offer.provider())
          && gpu.equals(offer.gpu())
          && pricing.equals(offer.pricing().id());
    }

    boolean paid(Offer offer) {
      return is(offer) && !Cause.differ(listUsdPerGpuHour, offer.usdPerGpuHour());
    }

    boolean isSameAs(Winner other) {
      return vendor.name().equals(other.vendor.name())
          && gpu.equals(other.gpu)
          && pricing.equals(other.pricing);
    }
  }

  /**
   * A row of the ranking.
   *
   * @param seller its provider, or else the words that it starts with
   */
  record RankedRow(Value seller, String gpu, String pricing, double rank, List<Double> figures) {
    Text name() {
      return nameOf(seller, gpu, pricing);
    }

    /** The same on both sides, even where the provider's tie is not. */
    List<String> identity() {
      return List.of(
          seller instanceof Vendor vendor ? vendor.name() : seller.plain(), gpu, pricing);
    }
  }

  static Snapshot of(Report report) {
    Optional<Winner> winner = Winner.in(id -> report.results().getOrDefault(id, Value.BLANK));
    return new Snapshot(
        report.heading(),
        report.number("cost_usd"),
        Stakes.of(report),
        report.answer(),
        figures(report.results().values()),
        Decision.of(report, winner.orElse(null)),
        winner.map(List::of).orElseGet(() -> quoted(report)),
        report.table(Report.RANKING).map(Snapshot::places).orElse(List.of()),
        TokenCosts.of(report),
        report.disclosure().tied(),
        report.related());
  }

  /** Null where the report names none. */
  @Nullable Winner winner() {
    return decision.offer();
  }

  boolean hasCost() {
    return !Double.isNaN(usd);
  }

  boolean isPlan() {
    return !Double.isNaN(stakes.knownUsd());
  }

  /** A plan with no total still lists its items, and a benchmark needs no job to rank by value. */
  boolean hasAnswer() {
    return hasCost() || isPlan() || answer.figure().isKnown();
  }

  /** Those that the answer quotes, and those ranked first, who may have been passed over. */
  Stream<Vendor> leaders() {
    return Stream.concat(
        Stream.concat(
            Stream.ofNullable(winner()).map(Winner::vendor), Stream.ofNullable(tokens.seller())),
        ranking.stream()
            .filter(place -> place.rank() == 1)
            .map(RankedRow::seller)
            .filter(Vendor.class::isInstance)
            .map(Vendor.class::cast));
  }

  private static List<Winner> quoted(Report report) {
    List<Winner> quoted = new ArrayList<>();
    for (Table table : report.tables()) {
      for (List<Value> row : table.rows()) {
        if (table.isHeadline(row) || table.cell(row, Table.HEADLINE).equals(Value.BLANK)) {
          Winner.in(id -> table.cell(row, id)).ifPresent(quoted::add);
        }
      }
    }
    return quoted;
  }

  private static List<RankedRow> places(Table table) {
    List<RankedRow> places = new ArrayList<>();
    for (List<Value> row : table.rows()) {
      Value rank = table.cell(row, RANK);
      places.add(
          new RankedRow(
              table.cell(row, PROVIDER) instanceof Vendor vendor ? vendor : firstWords(row),
              table.cell(row, GPU).plain(),
              table.cell(row, PRICING).plain(),
              rank instanceof Figure figure ? figure.value() : Double.NaN,
              figures(
                  rank instanceof Figure ? row.subList(row.indexOf(rank) + 1, row.size()) : row)));
    }
    return places;
  }

  private static Value firstWords(List<Value> row) {
    return row.stream()
        .filter(cell -> !(cell instanceof Figure) && !cell.plain().isEmpty())
        .findFirst()
        .orElse(Value.BLANK);
  }

  private static List<Double> figures(Collection<Value> values) {
    List<Double> figures = new ArrayList<>();
    for (Value value : values) {
      if (value instanceof Figure figure) {
        figures.add(figure.value());
      }
    }
    return figures;
  }

  /** "Vultr MI355X", with the pricing unless it is the usual one. */
  static Text nameOf(Value seller, String gpu, String pricing) {
    return Phrases.joined(
        List.of(
            seller,
            new Value.Words(gpu.equals(seller.plain()) ? "" : gpu),
            new Value.Words(pricing.equals(Pricing.ON_DEMAND.id()) ? "" : pricing)),
        " ");
  }
}
