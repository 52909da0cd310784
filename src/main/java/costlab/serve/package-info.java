/** The author's preview: a server on loopback, and a watcher that rebuilds what a save affects. */
package costlab.serve;
