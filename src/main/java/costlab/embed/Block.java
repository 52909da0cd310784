package costlab.embed;

import costlab.export.Format;
import org.jspecify.annotations.Nullable;

/**
 * What a pair of markers asks for.
 *
 * @param begin the line of the opening marker, from 0
 * @param end the line of the closing marker
 * @param rows how many rows of each table to show; null for the scenario's own limit
 */
record Block(
    int begin, int end, Format format, String scenario, String part, @Nullable Integer rows) {}
