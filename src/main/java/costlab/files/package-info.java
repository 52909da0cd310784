/**
 * Reads folders, and CSV, YAML and JSON in the many forms that people save them in, keeping the
 * line of each value. None of it reaches the browser.
 */
package costlab.files;
