/** A lab folder as a whole: its settings, its catalog, the kinds, and its scenarios by id. */
package costlab.lab;
