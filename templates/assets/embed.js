// For pages that embed costlab: keeps each <iframe data-costlab> as tall as its content.
(() => {
  "use strict";
  const frames = () =>
    [...document.querySelectorAll("iframe")].filter((frame) => "costlab" in frame.dataset);
  addEventListener("message", ({ source, data }) => {
    const frame = frames().find((each) => each.contentWindow === source);
    if (frame && Number.isFinite(data?.costlabHeight)) {
      frame.style.boxSizing = "content-box";
      frame.style.height = `${data.costlabHeight}px`;
    }
  });
  // Frames that loaded before this script have already spoken.
  frames().forEach((frame) => frame.contentWindow?.postMessage("costlab:measure", "*"));
})();
