/**
 * The cheapest mix of owned, reserved, on-demand and spot GPUs for a demand that varies. Java sums
 * the demand that a mix covers; the worksheet alone turns that into money.
 */
package costlab.scenario.fleet;
