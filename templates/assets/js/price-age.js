// Says how old an answer's price is on the day that it is read. The build never reads a clock.
(() => {
  "use strict";
  const DAY_MS = 86400000;

  /** @param {Element} line */
  function sayAge(line) {
    const now = new Date();
    const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
    const days = Math.round((today - Date.parse(line.getAttribute("data-priced-on") ?? "")) / DAY_MS);
    const limit = Number(line.getAttribute("data-limit"));
    const age = `This price is ${days.toLocaleString("en-US")} ${days === 1 ? "day" : "days"} old today.`;
    const warning = " Check it before you rely on it.";
    // A clock that is behind the price says nothing of its age.
    const words = days >= 0 ? age + (days > limit ? warning : "") : "";
    line.classList.toggle("too-old", days > limit);
    line.textContent = words;
  }

  // An element of its own is filled as the calculator puts it in place, so nothing shifts later.
  customElements.define("price-age", class extends HTMLElement {
    connectedCallback() {
      sayAge(this);
    }
  });
})();
