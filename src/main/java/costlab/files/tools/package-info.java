/**
 * Readers of the files that other tools write. Each hands on only what an estimate uses, so that
 * nothing else in such a file can be published.
 */
package costlab.files.tools;
