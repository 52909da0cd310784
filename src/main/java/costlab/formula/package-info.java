/**
 * Formulas with units. A {@link costlab.formula.Worksheet} is written once and then evaluated,
 * printed as step-by-step arithmetic and sent to the browser, so no formula has a second copy.
 *
 * <p>Values are doubles, rounded only for display. An unknown is NaN, and stays so through
 * arithmetic. A condition is 1 or 0.
 */
package costlab.formula;
