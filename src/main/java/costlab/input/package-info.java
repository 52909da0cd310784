/**
 * Reads CSV, YAML and JSON in the many forms that people save them in, keeping the line of each
 * value.
 *
 * <p>Readers record what is wrong in {@link costlab.input.Problems} and carry on, so one run
 * reports everything. A value that could mean two things is refused, never guessed.
 */
package costlab.input;
