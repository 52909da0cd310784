package costlab.input;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of MIG partitions, such as 3g.40gb. */
public final class Mig {
  private static final Pattern PROFILE = Pattern.compile("(?<!\\d)([1-7])g\\.\\d+gb");

  /** Every other GPU with MIG has seven slices. */
  private static final Pattern OF_FOUR_SLICES = Pattern.compile("(?i)a30(?!\\d)|pro.?6000");

  private Mig() {}

  /** The part of a GPU that a name stands for: all of it, unless it holds a profile. */
  public static double share(String name) {
    Matcher profile = PROFILE.matcher(name);
    return profile.find()
        ? Double.parseDouble(profile.group(1)) / (OF_FOUR_SLICES.matcher(name).find() ? 4 : 7)
        : 1;
  }
}
