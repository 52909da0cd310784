package costlab.site.output;

/** How many files a build wrote to the output folder, and how many it removed. */
public record Changes(int written, int removed) {
  static final Changes NONE = new Changes(0, 0);
}
