package costlab.report;

/** Where some figures come from, with any credit that their licence asks for. */
public record Source(String subject, Text citation) {}
