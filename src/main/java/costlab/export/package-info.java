/**
 * A report as JSON, CSV, terminal text, Markdown, MDX, AsciiDoc or HTML. Nothing here knows a kind
 * of scenario.
 */
package costlab.export;
