package costlab.lab;

import costlab.files.Folder;
import costlab.input.InvalidInputException;
import costlab.input.Location;
import costlab.input.Problem;
import costlab.input.Problems;
import costlab.input.Severity;
import costlab.report.Figure;
import costlab.report.Report;
import costlab.report.Vendor;
import costlab.scenario.TokenOffers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a lab answers, kept to say what an edit to its catalog has done. */
public final class Headlines {
  private static final int MOST_LISTED = 20;

  private record Headline(Figure figure, String provider) {
    String words() {
      return figure.bare() + (provider.isEmpty() ? "" : " at " + provider);
    }
  }

  private final Lab lab;
  private final Problems problems = new Problems();
  private final Map<String, Headline> byId = new ConcurrentSkipListMap<>();
  private final Map<String, Headline> byTheToken = new ConcurrentSkipListMap<>();

  public Headlines(Folder folder) {
    Lab opened = Lab.open(folder, null, problems);
    lab = opened.with(opened.context().brief());
    lab.definitions(problems).parallelStream()
        .forEach(
            definition ->
                lab.report(definition, problems)
                    .ifPresent(report -> keep(definition.id(), report)));
  }

  private void keep(String id, Report report) {
    byId.put(id, headline(report));
    TokenOffers.costIn(report)
        .ifPresent(
            cost ->
                byTheToken.put(
                    id,
                    new Headline(cost, TokenOffers.sellerIn(report).map(Vendor::name).orElse(""))));
  }

  private static Headline headline(Report report) {
    return new Headline(
        report.answer().figure(),
        report.results().get("provider") instanceof Vendor vendor ? vendor.name() : "");
  }

  /** The files that have errors. */
  public List<String> faulty() {
    return problems.errors().map(error -> error.location().file()).distinct().toList();
  }

  /**
   * Throws this lab's errors if the earlier one had none, or answered a scenario that now fails.
   */
  public void requireNoWorseThan(Headlines before) {
    if (problems.hasErrors()
        && (!before.problems.hasErrors() || !byId.keySet().containsAll(before.byId.keySet()))) {
      throw new InvalidInputException(
          Stream.concat(
                  problems.errors(),
                  Stream.of(
                      new Problem(
                          Severity.ERROR,
                          Location.of("data"),
                          "nothing was changed, as the lab would then have these errors; mend their cause and run this again")))
              .toList());
    }
  }

  /** Lines on the lab's date and on the headlines that moved, the largest moves first. */
  public String since(Headlines before) {
    List<String> said = new ArrayList<>();
    MovedDate.between(before.lab, lab).ifPresent(said::add);
    List<String> headlines = moves("Headlines", before.byId, byId);
    said.addAll(headlines.isEmpty() ? List.of("No headline moved.") : headlines);
    said.addAll(moves("Costs by the token", before.byTheToken, byTheToken));
    return said.stream()
        .map(line -> line.replaceAll("\\p{Cc}", " ") + "\n")
        .collect(Collectors.joining());
  }

  /** Nothing where none moved. */
  private static List<String> moves(
      String what, Map<String, Headline> before, Map<String, Headline> after) {
    Map<String, Double> sizes = new TreeMap<>();
    Map<String, String> lines = new HashMap<>();
    after.forEach(
        (id, now) -> {
          Headline was = before.get(id);
          if (was != null && !was.words().equals(now.words())) {
            double ratio = now.figure().value() / was.figure().value();
            sizes.put(id, Math.max(ratio, 1 / ratio));
            lines.put(id, "  " + id + ": " + was.words() + " → " + now.words());
          }
        });
    List<String> said = new ArrayList<>();
    if (!sizes.isEmpty()) {
      said.add(what + " moved: " + sizes.size() + " of " + after.size());
    }
    sizes.entrySet().stream()
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .limit(MOST_LISTED)
        .forEach(move -> said.add(Objects.requireNonNull(lines.get(move.getKey()))));
    if (sizes.size() > MOST_LISTED) {
      said.add(
          "  and "
              + (sizes.size() - MOST_LISTED)
              + " more, which \"costlab diff\" lists with their causes");
    }
    return said;
  }
}
