/**
 * What people type, once it is out of its file: tables, keys, numbers, dates and names.
 *
 * <p>Readers record what is wrong in {@link costlab.input.Problems} and carry on, so one run
 * reports everything. A value that could mean two things is refused, never guessed.
 */
package costlab.input;
