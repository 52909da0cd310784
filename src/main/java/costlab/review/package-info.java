/**
 * Two labs compared: what a change does to the published numbers, and why. It reads only what every
 * report has, so it knows no kind of scenario.
 */
package costlab.review;
