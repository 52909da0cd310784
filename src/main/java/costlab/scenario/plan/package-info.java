/**
 * Plan scenarios: a month's items added up against a budget. Each form of item has one small
 * worksheet, of which every item gets its own copy.
 */
package costlab.scenario.plan;
