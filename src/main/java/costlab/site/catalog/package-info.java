/**
 * Pages made from the catalog and not from a scenario: GPUs, providers, all prices, coverage and
 * downloads. Each is a {@code Sheet} of report tables and charts, so it looks and discloses as a
 * report does, and one template renders them all.
 */
package costlab.site.catalog;
