/** Gets rendered files into the output folder: link check, staging, manifest and lock. */
package costlab.site.output;
