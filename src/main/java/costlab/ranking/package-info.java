/**
 * Searching and ranking, described as data so that the browser can repeat them. Nothing here can
 * see a provider's tie to the publisher: ties are attached after the sort.
 */
package costlab.ranking;
