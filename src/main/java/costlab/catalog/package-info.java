/**
 * What a lab knows of the world: GPUs, models, providers and their prices, each with its source.
 *
 * <p>An unknown number is NaN, never zero, and unknown text is empty.
 */
package costlab.catalog;
