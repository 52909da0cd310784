package costlab.files;

/** An edit that is not yet made, and what to tell the user once it is. */
public record Proposal(LabEdit edit, String summary) {}
