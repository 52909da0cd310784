/** A lab's own pages: Markdown under {@code content/}, which may quote its scenarios. */
package costlab.site.content;
