// Reloads the page when `costlab serve` has finished a build other than the one that it shows.
(() => {
  "use strict";
  const shown = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.build;
  /** @type {EventSource | undefined} */
  let builds;

  // A browser opens six connections to a server at most, so tabs out of sight give theirs up.
  function listenWhileVisible() {
    builds?.close();
    if (!document.hidden) {
      builds = new EventSource("/.costlab/builds");
      builds.onmessage = (event) => {
        if (event.data !== shown) location.reload();
      };
    }
  }

  document.addEventListener("visibilitychange", listenWhileVisible);
  listenWhileVisible();
})();
