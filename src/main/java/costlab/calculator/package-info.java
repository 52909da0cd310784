/**
 * What a reader can change on a page, and the page for the changes. It knows no kind of scenario.
 */
package costlab.calculator;
