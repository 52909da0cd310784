// Takes the home page's form to the calculator for the job that was chosen.
(() => {
  "use strict";

  const form = /** @type {HTMLFormElement} */ (document.querySelector("#own-job form"));
  const [model, job] = form.querySelectorAll("select");
  const [amount] = form.querySelectorAll("input");
  const chosen = () => job.selectedOptions[0].dataset;

  function describeAmount() {
    amount.placeholder = `${chosen().usual}`;
    amount.previousElementSibling?.replaceChildren(`${chosen().label}`);
  }

  job.addEventListener("change", () => {
    // A number of tokens is no number of requests.
    if (amount.previousElementSibling?.textContent !== chosen().label) amount.value = "";
    describeAmount();
  });
  // Back puts the reader's choices into the form again, with no change event.
  addEventListener("pageshow", () => setTimeout(describeAmount));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const address = new URL(job.value, location.href);
    address.searchParams.set("model", model.value);
    address.searchParams.set(`${chosen().key}`, amount.value.trim() || amount.placeholder);
    location.assign(address);
  });
})();
