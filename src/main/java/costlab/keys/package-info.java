/**
 * The keys of a YAML file, each declared once. The reader, {@code --set}, sensitivity tables, the
 * calculator's form, the JSON Schemas and the manual's key tables all come from that declaration.
 */
package costlab.keys;
