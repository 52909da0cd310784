/**
 * Estimates against measured runs: scoring them, and fitting their constants. Every prediction
 * comes from the worksheet that the pages print.
 */
package costlab.accuracy;
