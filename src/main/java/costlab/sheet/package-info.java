/**
 * The cost model as text. A sheet is split into {@link costlab.sheet.Statement}s, whose formulas
 * are parsed into {@link costlab.sheet.Term}s, and those become the expressions of {@code formula}
 * and the rules of {@code ranking}. docs/sheets.md describes the notation.
 */
package costlab.sheet;
