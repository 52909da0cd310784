package costlab.review;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What scenarios share, in the order in which a review swaps it. Their own keys come first. */
enum Aspect {
  DATA_FILES,
  USED_SCENARIOS,
  CALIBRATION,
  ALIASES,
  MODELS,
  GPUS,
  MACHINES,
  TERMS,
  POLICY,
  TOKEN_PRICES,
  PRICES,
  PACKAGES,
  /** After the prices, so that only one which was not renewed can age out. */
  DATE;

  /** One named row or setting of an aspect or, with an empty name, all that is left of it. */
  record Piece(Aspect aspect, String name) {
    /** With this piece too. The whole replaces its parts, so that scenarios share more mixes. */
    Set<Piece> addedTo(Set<Piece> taken) {
      return Stream.concat(
              taken.stream().filter(other -> !name.isEmpty() || other.aspect != aspect),
              Stream.of(this))
          .collect(Collectors.toUnmodifiableSet());
    }
  }

  Piece whole() {
    return piece("");
  }

  Piece piece(String name) {
    return new Piece(this, name);
  }

  boolean isTaken(String name, Set<Piece> taken) {
    return taken.contains(whole()) || taken.contains(piece(name));
  }
}
