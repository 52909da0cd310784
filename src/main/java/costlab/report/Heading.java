package costlab.report;

import java.time.LocalDate;

/**
 * What a report is about.
 *
 * @param description the author's own introduction, or empty
 * @param illustrative whether its inputs are made up, which every rendering must say
 */
public record Heading(
    String id,
    String kind,
    String title,
    String description,
    LocalDate asOf,
    boolean illustrative) {}
