/** FreeMarker, set up so that templates from a stranger's pull request are safe to render. */
package costlab.site.template;
