/** The data and scripts that a page needs for its calculator. */
package costlab.site.calculator;
