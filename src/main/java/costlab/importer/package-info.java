/**
 * Brings other projects' price lists and model configurations into a lab's own tables.
 *
 * <p>A format's reader turns rows into {@code Listings}; {@code PriceImport} decides what is new
 * and what is superseded; and {@code LabEdit} writes all of the changed files or none. Nothing here
 * uses the network.
 */
package costlab.importer;
