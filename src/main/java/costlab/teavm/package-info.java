/** The engine as a script. Only TeaVM runs these classes, and the jar leaves them out. */
package costlab.teavm;
