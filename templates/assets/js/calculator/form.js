// The form: the stated inputs first, the assumptions folded away, and a message beside a bad value.
/* exported calculatorForm */

/** More than this, and the first sight of the form is no longer an invitation. */
const MOST_UNFOLDED = 12;

/**
 * @param {Inputs} inputs
 * @param {() => void} onChange
 */
function calculatorForm(inputs, onChange) {
  const { controls, form } = inputs.scenario;
  const unfolded = controls.filter(({ isStated }) => isStated).slice(0, MOST_UNFOLDED);
  const fields = controls.map((control, i) =>
    formField(control, `calculator-${i}`, inputs, onChange),
  );
  const first = fields.filter(
    (_, i) => unfolded.includes(controls[i]) || controls[i].key === form.gpusKey,
  );
  const folded = fields.filter((field) => !first.includes(field));
  /** @param {typeof fields} some */
  const grid = (some) =>
    element("div", { class: "calculator-fields" }, ...some.map(({ node }) => node));
  const more = element(
    "details",
    {},
    element("summary", {}, "More inputs and assumptions"),
    grid(folded),
  );
  more.hidden = !folded.length;

  return {
    nodes: [grid(first), more],

    /** @param {Map<string, string>} problems by key */
    show(problems) {
      const changed = inputs.changed();
      fields.forEach((field, i) =>
        field.show(changed.includes(controls[i]), problems.get(controls[i].key)),
      );
      if (more.querySelector(".changed, [aria-invalid]") && !more.dataset.opened) {
        more.open = true;
        more.dataset.opened = "once";
      }
    },
  };
}

/**
 * @param {Control} control
 * @param {string} id
 * @param {Inputs} inputs
 * @param {() => void} onChange
 */
function formField(control, id, inputs, onChange) {
  const { key, words, help, choices, optional, published, blank = "Not given" } = control;
  const attributes = { id, name: key, title: help, "aria-describedby": `${id}-problem ${id}-help` };
  const mayBeBlank = optional || !published;
  const box = choices
    ? element(
        "select",
        attributes,
        ...(mayBeBlank ? [new Option(blank, "")] : []),
        ...choices.map((each) => new Option(each)),
      )
    : element("input", {
        ...attributes,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: "false",
        placeholder: mayBeBlank ? blank : "",
      });
  const hint = labelHint(control);
  const problem = element("p", { id: `${id}-problem`, class: "calculator-problem" });
  const node = element(
    "div",
    { class: control.isPicker ? "calculator-field wide" : "calculator-field" },
    element("label", { for: id }, words, hint && " ", hint && element("span", {}, hint)),
    box,
    element("div", {}, problem, element("p", { id: `${id}-help`, class: "calculator-help" }, help)),
  );
  box.addEventListener("input", () => {
    inputs.set(key, box.value);
    onChange();
  });

  return {
    node,

    /**
     * @param {boolean} isChanged
     * @param {string | undefined} message
     */
    show(isChanged, message) {
      const text = inputs.text(key);
      const shown = choices?.[Number(valueOfText(control, text))] ?? text;
      if (box.value.trim() !== shown) box.value = shown;
      node.hidden = inputs.isReplaced(key);
      node.classList.toggle("changed", isChanged);
      box.ariaInvalid = message ? "true" : null;
      problem.textContent = message ?? "";
    },
  };
}

/**
 * What a label leaves unsaid: the group of a key such as spot.restart_minutes, and the unit.
 * @param {Control} control
 */
function labelHint({ key, words, number }) {
  /** @param {string} word */
  const isSaid = (word) => words.toLowerCase().includes(word.toLowerCase());
  const group = /^([a-z]+)\.[a-z_]+$/.exec(key)?.[1] ?? "";
  const { singular = "", plural = "", style } = number?.unit ?? {};
  const [thing, ...per] = singular.split(/ ?\b(?=per )/);
  const unit = style === "MONEY" ? `$ ${plural}`.trim() : isSaid(thing) ? per.join(" ") : plural;
  return [group, unit].filter((part) => !isSaid(part)).join(", ");
}
