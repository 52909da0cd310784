package costlab.site.view;

/** Renders pages into the site. A template's error is recorded as a problem of the build. */
@FunctionalInterface
public interface PageWriter {
  void write(Page page);
}
