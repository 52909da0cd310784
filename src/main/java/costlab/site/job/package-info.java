/** The jobs that people most often price for a model, and the calculators that take them. */
package costlab.site.job;
