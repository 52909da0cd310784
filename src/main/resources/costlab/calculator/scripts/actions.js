// Takes the reader's inputs away: as a link, as a scenario file, or as the report's data.
/* exported takeAway */

/**
 * @param {() => string} link the address of the scenario's page, with the inputs
 * @param {(name: string) => Promise<string>} file empty where it cannot be made, which it then says
 * @param {(message: string) => void} announce
 */
function takeAway(link, file, announce) {
  const copied = element("textarea", {
    readonly: "readonly",
    "aria-label": "What was copied",
    hidden: "hidden",
  });

  /**
   * The text is shown too, since a page in a frame or from disk may not reach the clipboard.
   * @param {string} text
   * @param {string} advice
   */
  async function copy(text, advice) {
    if (!text) return;
    Object.assign(copied, { value: text, rows: text.split("\n").length + 1, hidden: false });
    try {
      await navigator.clipboard.writeText(text);
      announce(`Copied. ${advice}`);
    } catch {
      copied.focus();
      copied.select();
      announce(`Copy the selected text. ${advice}`);
    }
  }

  /** @param {string} name */
  async function download(name) {
    const text = await file(name);
    if (!text) return;
    const type = name.endsWith(".json") ? "application/json" : "text/csv";
    const href = URL.createObjectURL(new Blob([text], { type }));
    element("a", { href, download: name, target: "_self" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  document.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.download) download(target.dataset.download);
  });

  /** @type {(label: string, name: string) => HTMLButtonElement} */
  const downloader = (label, name) =>
    element("button", { type: "button", class: "button", "data-download": name }, label);
  const csv = downloader("Download CSV", "");

  return {
    copied,
    csv,
    buttons: [
      button("Copy link", () => copy(link(), "The link opens the report with these inputs.")),
      button("Copy as a scenario file", async () =>
        copy(
          await file("scenario.yaml"),
          "Save it in this lab as a .yaml file, and run costlab estimate on it.",
        ),
      ),
      downloader("Download JSON", "report.json"),
      csv,
    ],
  };
}
