package costlab.site.output;

import costlab.input.Problems;
import java.util.List;

/** What a build does with its files. Nothing lasts unless {@link #finish} is called. */
public interface Destination extends AutoCloseable {
  /** Lets every file go, for a run that only checks the lab. */
  Destination NOWHERE =
      new Destination() {
        @Override
        public void put(String path, byte[] bytes) {}

        @Override
        public Changes finish(List<RenderedFile> site, Problems problems) {
          return Changes.NONE;
        }
      };

  /** Takes a file, from any thread. */
  void put(String path, byte[] bytes);

  /**
   * Ends a build that had no errors.
   *
   * @param site every file of the site, including those that a partial rebuild did not put again
   */
  Changes finish(List<RenderedFile> site, Problems problems);

  /** Whether the last build to finish here wrote exactly these files. */
  default boolean lastHeld(List<RenderedFile> site) {
    return false;
  }

  @Override
  default void close() {}
}
