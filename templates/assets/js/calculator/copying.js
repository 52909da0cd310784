// The buttons that take the reader's inputs away: as a link, or as a scenario file.
/* exported copyButtons */

/**
 * @param {Inputs} inputs
 * @param {(message: string) => void} announce
 */
function copyButtons(inputs, announce) {
  const text = element("textarea", {
    readonly: "readonly",
    "aria-label": "What was copied",
    hidden: "hidden",
  });

  /**
   * The text is shown too, since a page in a frame or from disk may not reach the clipboard.
   * @param {string} label
   * @param {() => string} write
   * @param {string} advice
   */
  function button(label, write, advice) {
    const node = element("button", { type: "button", class: "button" }, label);
    node.addEventListener("click", async () => {
      if (inputs.read().problems.size)
        return announce("Nothing was copied. Mend the marked value first.");
      text.value = write();
      text.rows = text.value.split("\n").length + 1;
      text.hidden = false;
      try {
        await navigator.clipboard.writeText(text.value);
        announce(`Copied. ${advice}`);
      } catch {
        text.focus();
        text.select();
        announce(`Copy the selected text. ${advice}`);
      }
    });
    return node;
  }

  return {
    text,
    buttons: [
      button(
        "Copy link",
        () => inputs.writeAddress(location.href),
        "The link opens this page with these inputs.",
      ),
      button(
        "Copy as a scenario file",
        () => scenarioFile(inputs),
        "Save it in this lab as a .yaml file, and run costlab estimate on it.",
      ),
    ],
  };
}
