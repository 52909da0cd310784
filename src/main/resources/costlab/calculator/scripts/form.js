// The form: the inputs that matter most first, and the rest folded away.
/* exported calculatorForm */

/**
 * @param {Inputs} inputs
 * @param {string[]} first
 * @param {Listener} listener
 */
function calculatorForm(inputs, first, listener) {
  const fields = [...inputs.controls.values()].map((control, i) =>
    formField(control, `calculator-${i}`, listener),
  );
  /** @param {typeof fields} some */
  const grid = (some) =>
    element("div", { class: "calculator-fields" }, ...some.map(({ node }) => node));
  const unfolded = first.flatMap((key) => fields.filter(({ control }) => control.key === key));
  const folded = fields.filter((field) => !unfolded.includes(field));
  const folds = [...new Set(folded.map(({ control }) => control.fold))].map((title) =>
    element(
      "details",
      {},
      element("summary", {}, title),
      grid(folded.filter(({ control }) => control.fold === title)),
    ),
  );

  return {
    nodes: [grid(unfolded), ...folds],

    /**
     * @param {Record<string, string>} assumed
     * @param {Problem[]} problems
     */
    show(assumed, problems) {
      for (const field of fields) {
        const { key } = field.control;
        const error = problems.find((problem) => problem.isError && problem.key === key);
        field.show(inputs, assumed[key], error?.message);
      }
      // Once only, so that a reader can fold it away again.
      for (const fold of folds.filter((each) => !each.dataset.opened)) {
        if (!fold.querySelector(".changed, [aria-invalid]")) continue;
        fold.open = true;
        fold.dataset.opened = "once";
      }
    },
  };
}
