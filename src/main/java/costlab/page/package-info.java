/** The markup of a report on its page, which a build and the browser both write. */
package costlab.page;
