/**
 * What kinds of scenario share: the catalog as a worksheet's inputs, billing, the parts of a report
 * that come from a ranking, and what-ifs. Each kind is a subpackage.
 */
package costlab.scenario;
