/** The few things that Java and the browser each do in their own way. */
package costlab.platform;
