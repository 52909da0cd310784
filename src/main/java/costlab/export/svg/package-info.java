/**
 * Charts as static SVG. On a page only the plot stretches: text keeps its size, and labels are laid
 * out for a phone, so one drawing serves every width. {@link costlab.export.svg.Svg} is the way in.
 */
package costlab.export.svg;
