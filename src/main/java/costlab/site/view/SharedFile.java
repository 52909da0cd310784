package costlab.site.view;

/** A file that many pages load. Its path, from the site's root, is made from its text. */
public record SharedFile(String path, String text) {}
