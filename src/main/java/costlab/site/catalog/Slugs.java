package costlab.site.catalog;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Folder names for GPUs or providers: plain ASCII, and different even where case is ignored. */
final class Slugs {
  private static final int LONGEST = 60;
  private static final Pattern RESERVED_ON_WINDOWS =
      Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  private Slugs() {}

  /** Of names that would share a slug, the first in order keeps it and the others are numbered. */
  static Map<String, String> of(Collection<String> names) {
    Map<String, String> slugs = new HashMap<>();
    Set<String> taken = new HashSet<>();
    List<String> clashing = new ArrayList<>();
    for (String name : new TreeSet<>(names)) {
      if (taken.add(plain(name))) {
        slugs.put(name, plain(name));
      } else {
        clashing.add(name);
      }
    }
    for (String name : clashing) {
      int number = 2;
      while (!taken.add(plain(name) + "-" + number)) {
        number++;
      }
      slugs.put(name, plain(name) + "-" + number);
    }
    return slugs;
  }

  private static String plain(String name) {
    String words =
        Normalizer.normalize(name, Normalizer.Form.NFKD)
            .toLowerCase(Locale.ROOT)
            .replaceAll("\\p{M}", "")
            .replace("+", "-plus-")
            .replaceAll("[^a-z0-9]+", "-");
    String slug = words.substring(0, Math.min(LONGEST, words.length())).replaceAll("^-|-$", "");
    return slug.isEmpty() || RESERVED_ON_WINDOWS.matcher(slug).matches() ? slug + "0" : slug;
  }
}
