/** A scenario's embeddable files, and the control on its page that offers them. */
package costlab.site.embed;
