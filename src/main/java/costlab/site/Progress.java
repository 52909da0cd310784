package costlab.site;

/** Hears how far a build has come, one scenario at a time and in order. */
@FunctionalInterface
public interface Progress {
  Progress SILENT = (done, total) -> {};

  void rendered(int done, int total);
}
