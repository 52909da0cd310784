package costlab.review;

import costlab.lab.Lab;
import costlab.lab.Settings;
import costlab.report.Text;
import costlab.report.Value;
import costlab.report.Vendor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Changes to what the site says of its publisher's interests. */
final class Disclosures {
  private static final String PAGE = "content/disclosure.md";

  private Disclosures() {}

  /** One sentence for each, whether or not any number moves. */
  static List<Text> between(Optional<Side> before, Side after, List<FileChange> files) {
    Optional<Lab> was = before.map(Side::lab);
    List<Text> changes = new ArrayList<>();
    Set<String> names = new TreeSet<>(after.lab().catalog().providerNames());
    was.ifPresent(lab -> names.addAll(lab.catalog().providerNames()));
    for (String name : names) {
      ties(name, was.flatMap(lab -> vendor(lab, name)), vendor(after.lab(), name), changes);
    }
    Optional<Settings> said = was.map(Lab::settings);
    Settings says = after.lab().settings();
    words("The publisher", said.map(Settings::publisher).orElse(""), says.publisher(), changes);
    words(
        "The publisher's statement",
        said.map(Settings::disclosure).orElse(""),
        says.disclosure(),
        changes);
    files.stream()
        .filter(file -> file.path().equals(PAGE))
        .forEach(
            file ->
                changes.add(Text.of("The disclosure page, {}, is {}.", PAGE, file.status().id())));
    return changes;
  }

  /** "X (run by the publisher) rises to first place in A and B." */
  static List<Text> rises(List<ScenarioChange> scenarios, Function<ScenarioChange, Value> link) {
    Map<Vendor, List<Value>> led = new TreeMap<>(Comparator.comparing(Vendor::name));
    for (ScenarioChange scenario : scenarios) {
      for (Vendor vendor : scenario.risen()) {
        led.computeIfAbsent(vendor, key -> new ArrayList<>()).add(link.apply(scenario));
      }
    }
    List<Text> rises = new ArrayList<>();
    led.forEach(
        (vendor, in) ->
            rises.add(Text.of("{} rises to first place in {}.", vendor, Phrases.few(in))));
    return rises;
  }

  /** Made-up figures that lose their label are a disclosure too. */
  static Optional<Text> label(Snapshot before, Snapshot after) {
    boolean is = after.heading().illustrative();
    return before.heading().illustrative() == is
        ? Optional.empty()
        : Optional.of(
            Text.of(
                "{} is {} labelled as illustrative.",
                after.heading().id(),
                is ? "now" : "no longer"));
  }

  private static void ties(
      String name, Optional<Vendor> before, Optional<Vendor> after, List<Text> changes) {
    boolean tied =
        Stream.concat(before.stream(), after.stream())
            .anyMatch(each -> each.tie().needsDisclosure());
    if (before.isEmpty() || after.isEmpty()) {
      if (tied) {
        changes.add(
            Text.of(
                "{} is {}.",
                after.or(() -> before).orElseThrow(),
                before.isEmpty() ? "added" : "removed"));
      }
      return;
    }
    Vendor was = before.get();
    Vendor is = after.get();
    // By id, since a lab's first tie turns every blank one into another kind of "not declared".
    if (!was.tie().id().equals(is.tie().id())) {
      changes.add(
          Text.of(
              "The tie of {} goes from {} to {} ({}).",
              name,
              was.tie().id(),
              is.tie().id(),
              is.tie().words()));
    }
    words("The note on the tie of " + is.plain(), was.note(), is.note(), changes);
    if (tied) {
      words("The link to " + is.plain(), was.url(), is.url(), changes);
    }
  }

  private static void words(String subject, String before, String after, List<Text> changes) {
    if (!before.equals(after)) {
      changes.add(Text.of("{} was {}, and is {}.", subject, quoted(before), quoted(after)));
    }
  }

  private static String quoted(String text) {
    return text.isEmpty() ? "not given" : "“" + text + "”";
  }

  private static Optional<Vendor> vendor(Lab lab, String name) {
    return lab.catalog().providerName(name).map(lab::vendor);
  }
}
