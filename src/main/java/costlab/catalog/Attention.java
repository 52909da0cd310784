package costlab.catalog;

/** What a model keeps of earlier tokens, which decides the size of its KV cache. */
public enum Attention {
  FULL,
  /** Some or all layers look back only so far, so they need less cache than full attention. */
  SLIDING_WINDOW,
  /** Keys and values are compressed, so the cache does not follow from the heads. */
  LATENT;

  public String id() {
    return Ids.of(this);
  }
}
