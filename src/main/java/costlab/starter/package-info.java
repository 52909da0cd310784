/** What a new lab starts with: its files, and the JSON Schemas that editors complete them from. */
package costlab.starter;
