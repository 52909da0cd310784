/** The command line: one thin class for each command. */
package costlab.cli;
