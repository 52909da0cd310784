/**
 * What templates receive: plain maps, lists, strings and finished markup, all worked out here, so
 * that a template needs no Java object and a table costs one interpolation.
 */
package costlab.site.view;
