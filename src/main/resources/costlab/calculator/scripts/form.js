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
  const discounts = fields.filter(({ control }) => control.key.startsWith("discount."));
  const unfolded = first.flatMap((key) => fields.filter(({ control }) => control.key === key));
  const folded = fields.filter((field) => discounts.includes(field) || !unfolded.includes(field));

  // A discount moves into view when its provider leads, so each has a mark where it is kept.
  const inView = document.createComment("");
  const marks = new Map(discounts.map((field) => [field, document.createComment("")]));
  /** @param {Node[]} nodes */
  const grid = (nodes) => element("div", { class: "calculator-fields" }, ...nodes);
  const open = grid(unfolded.map((field) => (marks.has(field) ? inView : field.node)));
  const folds = [...new Set(folded.map(({ control }) => control.fold))].map((title) =>
    element(
      "details",
      {},
      element("summary", {}, title),
      grid(
        folded
          .filter(({ control }) => control.fold === title)
          .map((field) => marks.get(field) ?? field.node),
      ),
    ),
  );
  if (!inView.parentNode) open.append(inView);

  /** @param {string[]} keys of the discounts to have in view, among any others */
  function arrange(keys) {
    // Moving a field would take the focus from it.
    if (discounts.some(({ node }) => node.contains(document.activeElement))) return;
    const wanted = keys
      .flatMap((key) => discounts.filter(({ control }) => control.key === key))
      .map(({ node }) => node);
    marks.forEach((mark, { node }) => {
      if (!wanted.includes(node) && mark.nextSibling !== node) mark.after(node);
    });
    inView.before(...wanted.filter((node) => node.parentNode !== open));
    for (const fold of folds) fold.hidden = !fold.querySelector("input, select");
  }
  arrange(first);

  /** Once only, so that a reader can fold it away again. */
  function openChanged() {
    for (const fold of folds.filter((each) => !each.dataset.opened)) {
      if (!fold.querySelector(".changed, [aria-invalid]")) continue;
      fold.open = true;
      fold.dataset.opened = "once";
    }
  }

  return {
    nodes: [open, ...folds],

    /**
     * A value counts as its box is left, so this waits until the focus has arrived in the next.
     * @param {string[]} keys
     */
    lead: (keys) => setTimeout(arrange, 0, keys),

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
      // After any move that lead has asked for.
      setTimeout(openChanged);
    },
  };
}
