package costlab.scenario.fleet;

import costlab.catalog.Catalog;
import costlab.catalog.Gpu;
import costlab.report.Figure;
import costlab.report.Text;
import costlab.scenario.Scenario;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the fleet's GPU from the others that a demand names, and adds up what it leaves out. */
final class GpuTypes {
  private static final Pattern NOISE =
      Pattern.compile(
          "\\b(nvidia|tesla|geforce|amd|instinct|generation|blackwell|server|edition|\\dg\\.\\d+gb)\\b");
  private static final Pattern FORM = Pattern.compile("\\b(?:(sxm)\\d?|pcie|nvl|hbm3e?)\\b");
  private static final Pattern MEMORY = Pattern.compile("\\b(\\d+) ?gb?\\b");

  /** The first word of a name such as T4, P100 or GTX 1080, which a lab's catalog need not have. */
  private static final Pattern MODEL =
      Pattern.compile(
          "^ *(?:quadro )?([tlp]4|g?[abhklmptv]\\d{2,3}[a-z]?|(?:rtx|gtx|mi) ?a?\\d{2,4}x?)(?:ti)?\\b");

  private final Catalog catalog;
  private final String fleet;

  /** By name as typed, the other GPU that it is; empty for the fleet's, and where it is unknown. */
  private final Map<String, Optional<String>> others = new HashMap<>();

  private final SortedMap<String, Double> leftOut = new TreeMap<>();
  private final SortedSet<String> replaced = new TreeSet<>();
  private boolean isTyped;
  private boolean hasUnknown;

  GpuTypes(Scenario scenario) {
    this.catalog = scenario.catalog();
    this.fleet = scenario.values().get(FleetKeys.GPU);
  }

  /** Whether a name is the fleet's GPU, or a family that has it. If not, its time is set aside. */
  boolean admits(String typed, double gpuHours) {
    Optional<String> other = other(typed);
    other.ifPresent(gpu -> leftOut.merge(gpu, gpuHours, Double::sum));
    return other.isEmpty();
  }

  /**
   * Admits all of a table's names if none is the fleet's, and says whether it did: a team may well
   * price the load of its old GPUs on new ones.
   */
  boolean standInFor(Stream<String> typed) {
    List<String> names = typed.distinct().toList();
    if (names.stream().allMatch(name -> other(name).isPresent())) {
      names.forEach(name -> replaced.add(other(name).orElseThrow()));
      names.forEach(name -> others.put(name, Optional.empty()));
    }
    return !replaced.isEmpty();
  }

  /** Whether the demand would be another for another GPU. */
  boolean areNamed() {
    return isTyped;
  }

  /** Lines for the answer, given the hours that the demand covers. */
  List<String> notes(double hours) {
    List<String> notes = new ArrayList<>();
    if (!leftOut.isEmpty()) {
      List<Text> means = new ArrayList<>();
      leftOut.forEach(
          (gpu, used) -> means.add(Text.of("{} × {}", Figure.number(used / hours), gpu)));
      notes.add(
          Text.of(
                  "Only the {} is counted. The demand also has a mean of {}.",
                  fleet,
                  Text.list(means))
              .plain());
    }
    if (!replaced.isEmpty()) {
      notes.add(
          "The demand is for the "
              + String.join(" and the ", replaced)
              + ", counted one for one as the "
              + fleet
              + ".");
    }
    if (hasUnknown) {
      notes.add("GPUs whose names give no model are counted as the " + fleet + ".");
    }
    return notes;
  }

  private Optional<String> other(String typed) {
    // A short number is the GPU's index.
    return others.computeIfAbsent(
        typed, name -> name.matches("\\d{0,3}") ? Optional.empty() : findOther(name));
  }

  private Optional<String> findOther(String typed) {
    Optional<String> known =
        catalog
            .gpuName(typed)
            .or(() -> asADriverSpellsIt(typed))
            .or(() -> model(typed).map(model -> catalog.gpuName(model).orElse(model)));
    isTyped |= known.isPresent();
    hasUnknown |= known.isEmpty();
    return known.filter(name -> !isFleets(name));
  }

  private boolean isFleets(String name) {
    List<Gpu> variants = catalog.variants(name);
    return variants.isEmpty()
        ? name.equals(fleet) || model(fleet).equals(Optional.of(name))
        : !Collections.disjoint(variants, catalog.variants(fleet));
  }

  private static Optional<String> model(String typed) {
    return MODEL
        .matcher(words(typed))
        .results()
        .map(it -> it.group(1).toUpperCase(Locale.ROOT))
        .findFirst();
  }

  private static String words(String typed) {
    return NOISE
        .matcher(typed.toLowerCase(Locale.ROOT).replaceAll("[-_]", " "))
        .replaceAll("")
        // Clusters name a GeForce card by its number alone.
        .replaceFirst("^ *(?=[2-5]0[6-9]0(ti)?\\b)", "rtx ")
        .replaceFirst("^ *(?=10[6-8]0(ti)?\\b)", "gtx ");
  }

  /** "NVIDIA A100-SXM4-80GB", "nvidia_h100_80gb_hbm3". Of the H100s, only the SXM says HBM3. */
  private Optional<String> asADriverSpellsIt(String typed) {
    String words = words(typed);
    String form =
        FORM.matcher(words)
            .results()
            .map(it -> it.group().matches("pcie|nvl") ? it.group() : "sxm")
            .findFirst()
            .orElse("");
    String memory =
        MEMORY.matcher(words).results().map(it -> it.group(1) + "gb").findFirst().orElse("");
    String model = MEMORY.matcher(FORM.matcher(words).replaceAll("")).replaceAll("");
    return Stream.of(memory + " " + form, form, memory, "")
        .flatMap(ending -> catalog.gpuName(model + " " + ending).stream())
        .findFirst();
  }
}
