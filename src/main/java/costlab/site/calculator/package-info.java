/**
 * Hands a report's calculation to the browser as data. The scripts under {@code
 * templates/assets/js/calculator/} work it out again; {@code types.js} there describes the data.
 */
package costlab.site.calculator;
