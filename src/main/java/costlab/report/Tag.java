package costlab.report;

/**
 * Something that readers must know about a row.
 *
 * @param meaning the longer explanation, the same for every tag of this id
 * @param warning whether it counts against the row for the headline
 */
public record Tag(String id, String words, String meaning, boolean warning) {}
