package costlab.export.svg;

/** Where a drawing is shown, and so the narrowest width in pixels at which it must be legible. */
enum Medium {
  /** A 375-pixel phone, less a page's margins. It stretches from there. */
  PAGE(320),
  FILE(640);

  /** The width from which {@code charts.css} shows what is marked as roomy. */
  static final int ROOMY = 560;

  final int width;

  Medium(int width) {
    this.width = width;
  }
}
