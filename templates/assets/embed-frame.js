// Inside an iframe page: takes the theme from ?theme=, and tells embed.js the content's height.
// It is not deferred, so that the other theme never flashes.
(() => {
  "use strict";
  const page = document.documentElement;
  const theme = new URLSearchParams(location.search).get("theme");
  if (theme === "light" || theme === "dark") page.dataset.theme = theme;

  function tellHeight() {
    parent.postMessage({ costlabHeight: Math.ceil(page.getBoundingClientRect().height) }, "*");
  }
  addEventListener("load", () => {
    // Browsers pause observers in a frame that is out of sight, so the first height is sent here.
    tellHeight();
    new ResizeObserver(tellHeight).observe(page);
    addEventListener("message", ({ data }) => data === "costlab:measure" && tellHeight());
  });
})();
