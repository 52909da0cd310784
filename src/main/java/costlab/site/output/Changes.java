package costlab.site.output;

/**
 * What a build did to the output folder.
 *
 * @param files in the whole site, changed or not
 */
public record Changes(int files, int written, int removed) {}
