/**
 * JBake by its parts: its crawler, renderer and asset copier, without its oven and database. No
 * other package imports JBake.
 *
 * <p>JBake works on folders of a disk, while a lab may be in memory or in a jar and must not lead
 * it elsewhere by a link. So it only ever sees a temporary {@link costlab.site.jbake.Workspace}.
 */
package costlab.site.jbake;
