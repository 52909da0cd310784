package costlab.catalog;

import costlab.input.CsvRow;
import costlab.input.DateOrder;
import costlab.input.LabFiles;
import costlab.input.Names;
import costlab.input.Problems;
import costlab.input.TypedText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The areas, such as EU, that providers' regions lie in. */
public final class Regions {
  public static final String FILE = "data/regions.csv";
  static final List<String> REQUIRED_COLUMNS = List.of("region", "areas");
  private static final Pattern HYPHEN_AND_DIGIT = Pattern.compile("[-_ ](\\d)");

  /** A name that ends in a star stands for all that start so. The widest area is first. */
  private record Placed(String name, List<String> areas) {
    boolean covers(String region) {
      return name.endsWith("*")
          ? region
              .toLowerCase(Locale.ROOT)
              .startsWith(name.substring(0, name.length() - 1).toLowerCase(Locale.ROOT))
          : name.equalsIgnoreCase(region);
    }
  }

  private final List<Placed> rows = new ArrayList<>();

  /** By the key of each other name for an area. */
  private final Map<String, String> sameAs = new HashMap<>();

  private Regions() {}

  /** The lab's own table or, where it has none, the built-in one. */
  static Regions read(LabFiles lab, Problems problems) {
    Regions regions = new Regions();
    (lab.exists(FILE) ? lab : lab.defaults())
        .table(FILE, REQUIRED_COLUMNS, DateOrder.UNSTATED, problems)
        .ifPresent(table -> table.forEach(regions::add));
    return regions;
  }

  private void add(CsvRow row) {
    String region = row.requiredText("region");
    String areas = TypedText.withPlainSpaces(row.requiredText("areas"));
    rows.add(new Placed(region, List.of(areas.split("[ ,;]+"))));
    if (!row.text("same_as").isEmpty()) {
      sameAs.put(key(region), row.text("same_as"));
    }
  }

  /** US for "United States"; any other place as it is. */
  public String meantBy(String place) {
    return sameAs.getOrDefault(key(place), place);
  }

  public Stream<String> areas() {
    return rows.stream().flatMap(row -> row.areas().stream());
  }

  /** As {@link Names#key}, but eu-north-1 and eu-north1 are in different countries. */
  public static String key(String typed) {
    return Names.key(HYPHEN_AND_DIGIT.matcher(typed).replaceAll("+$1"));
  }

  /** The name that was meant. Azure's "East US 2" is its eastus2. */
  public static Optional<String> among(Collection<String> names, String typed) {
    return Stream.of(typed, typed.replace(" ", ""))
        .flatMap(spelt -> names.stream().filter(name -> key(name).equals(key(spelt))))
        .findFirst();
  }

  /** Whether a region is the place that is named, or lies in it. */
  public boolean isIn(String region, String place) {
    String key = key(meantBy(place));
    return key(region).equals(key)
        || areasOf(region).stream().anyMatch(area -> key(area).equals(key));
  }

  public boolean isInAny(String region, List<String> places) {
    return places.stream().anyMatch(place -> isIn(region, place));
  }

  /** False for a blank, and for a region that the table lacks. */
  public boolean isPlaced(String region) {
    return !areasOf(region).isEmpty() || areas().anyMatch(area -> key(area).equals(key(region)));
  }

  /** Whether both regions are known, and lie in different parts of the world. */
  public boolean areApart(String one, String other) {
    List<String> first = areasOf(one);
    List<String> second = areasOf(other);
    return !first.isEmpty() && !second.isEmpty() && !first.get(0).equals(second.get(0));
  }

  private List<String> areasOf(String region) {
    return region.isEmpty()
        ? List.of()
        : rows.stream()
            .filter(row -> row.covers(region))
            .findFirst()
            .map(Placed::areas)
            .orElse(List.of());
  }
}
