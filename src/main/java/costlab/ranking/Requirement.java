package costlab.ranking;

import costlab.formula.Quantity;
import costlab.formula.Sentence;

/** A condition without which an option is excluded, and the reason to give. */
public record Requirement(Quantity condition, Sentence reason) {}
