/**
 * The one result that every kind of scenario returns and every rendering reads. A provider is never
 * a string here but a {@link costlab.report.Vendor}, so no rendering can show it without its tie.
 */
package costlab.report;
