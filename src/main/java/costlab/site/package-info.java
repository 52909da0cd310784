/**
 * A lab as a static site. {@link costlab.site.Pages} says what each file holds; the subpackages
 * prepare values for templates, render them, and put the files on disk.
 */
package costlab.site;
