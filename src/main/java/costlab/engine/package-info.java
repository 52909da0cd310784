/** From the keys of a scenario to its report. It knows every kind, and no file. */
package costlab.engine;
