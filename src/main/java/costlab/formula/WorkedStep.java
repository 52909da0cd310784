package costlab.formula;

import java.util.List;

/**
 * A step as it is printed.
 *
 * @param anchor of the written formula that made it
 * @param formula the formula in words; empty where the step only states a value
 * @param passesOn the id of the step whose arithmetic it only repeats; or empty
 * @param numbers the same formula with the numbers put in; empty likewise
 * @param result the value with its unit
 */
public record WorkedStep(
    String id,
    String anchor,
    String title,
    String formula,
    String passesOn,
    String numbers,
    String result,
    double value,
    List<String> notes) {}
