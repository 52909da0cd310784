package costlab.report;

/** A common question, answered from the report's own figures. */
public record Question(String question, Text answer) {}
