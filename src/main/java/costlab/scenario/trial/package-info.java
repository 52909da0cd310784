/** Measured runs of a few configurations, ranked by committed cost per accepted result. */
package costlab.scenario.trial;
