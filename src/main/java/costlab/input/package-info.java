/**
 * Tables and YAML as people write them, read into values that know their file and line.
 *
 * <p>Readers record what is wrong in {@link costlab.input.Problems} and carry on, so one run
 * reports everything. A value that could mean two things is refused, never guessed.
 */
package costlab.input;
