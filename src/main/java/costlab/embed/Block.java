package costlab.embed;

import costlab.export.Format;
import costlab.lab.Reference;

/**
 * What a pair of markers asks for.
 *
 * @param begin the line of the opening marker, from 0
 * @param end the line of the closing marker, which for a figure in a sentence is the same
 * @param from for such a figure, where its text starts in the line
 * @param to where that text ends
 */
record Block(
    int begin,
    int end,
    int from,
    int to,
    Format format,
    Surroundings.Enclosure enclosure,
    Reference wanted) {
  boolean isInline() {
    return begin == end;
  }
}
