/** Keeps marked blocks in other people's documents up to date, and changes nothing else in them. */
package costlab.embed;
