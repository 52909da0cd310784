// One field of the form: a box, a menu or a list to tick, with its label and its message.
/* exported formField */

/**
 * @typedef {object} Widget
 * @property {HTMLElement} node
 * @property {HTMLElement} focusable
 * @property {(text: string, hint: string, isSound: boolean) => void} show
 *
 * @typedef {object} Listener
 * @property {(control: Control, text: string) => void} changed
 * @property {(from: string, to: string) => Promise<boolean>} isUnfinished
 */

/** Longer than the gap between two keys, and short enough to feel like an answer. */
const PAUSE_MS = 600;

/** @type {Map<string, string>} */
const CHOICE_WORDS = new Map([
  ["true", "yes"],
  ["false", "no"],
]);

/**
 * @param {Control} control
 * @param {string} id
 * @param {Listener} listener
 */
function formField(control, id, listener) {
  const widget = (control.choices.length ? (control.isList ? tickList : menu) : box)(
    control,
    listener,
  );
  const hint = [control.subject, control.unit].filter(Boolean).join(", ");
  const label = element("label", { id: `${id}-label`, for: id }, control.label);
  if (hint) label.append(" ", element("span", {}, hint));
  const problem = element("p", { id: `${id}-problem`, class: "calculator-problem" });
  const help = element("p", { id: `${id}-help`, class: "calculator-help" }, control.help);
  const node = element(
    "div",
    { class: "calculator-field", "data-key": control.key },
    label,
    widget.node,
    element("div", {}, problem, help),
  );
  Object.assign(widget.focusable, { id, title: control.help });
  widget.focusable.setAttribute("aria-describedby", `${problem.id} ${help.id}`);

  return {
    control,
    node,

    /**
     * @param {Inputs} inputs
     * @param {string | undefined} assumed
     * @param {string | undefined} message
     */
    show(inputs, assumed, message) {
      widget.show(inputs.text(control), control.byDefault || (assumed ?? ""), !message);
      node.classList.toggle("changed", inputs.isChanged(control));
      widget.focusable.ariaInvalid = message ? "true" : null;
      problem.textContent = message ?? "";
    },
  };
}

/**
 * A value counts when the reader leaves the box or presses Enter. A pause is enough too, unless
 * what is there looks like the start of something else.
 * @type {(control: Control, listener: Listener) => Widget}
 */
function box(control, listener) {
  const node = element("input", {
    name: control.key,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  let lastSound = "";
  let isTyping = false;
  let timer = 0;

  function finish() {
    clearTimeout(timer);
    if (!isTyping) return;
    isTyping = false;
    listener.changed(control, node.value);
  }

  async function pause() {
    const typed = node.value;
    if (!(await listener.isUnfinished(lastSound, typed)) && node.value === typed) finish();
  }

  node.addEventListener("input", () => {
    isTyping = true;
    clearTimeout(timer);
    timer = setTimeout(pause, PAUSE_MS);
  });
  node.addEventListener("blur", finish);
  node.addEventListener("keydown", ({ key }) => key === "Enter" && finish());

  return {
    node,
    focusable: node,
    show(text, hint, isSound) {
      node.placeholder = hint || "Not given";
      if (isSound) lastSound = text || hint;
      const shown = control.isList ? itemsOf(node.value).join(", ") : node.value.trim();
      if (!isTyping && shown !== text) node.value = text;
    },
  };
}

/** @type {(control: Control, listener: Listener) => Widget} */
function menu(control, listener) {
  const node = element("select", { name: control.key });
  if (!control.byDefault) node.append(new Option("Not given", ""));
  node.append(...control.choices.map((each) => new Option(CHOICE_WORDS.get(each) ?? each, each)));
  node.addEventListener("change", () => listener.changed(control, node.value));
  return {
    node,
    focusable: node,
    show(text) {
      const wanted = text || control.byDefault;
      const known = [...node.options].find(
        ({ value, label }) => isSame(value, wanted) || isSame(label, wanted),
      );
      // An address may have another spelling, or a mistake, and the form says what the address does.
      (known ?? node.appendChild(new Option(wanted))).selected = true;
    },
  };
}

/** @type {(control: Control, listener: Listener) => Widget} */
function tickList(control, listener) {
  const opener = element("button", { type: "button", "aria-expanded": "false" });
  const list = element("div", {
    role: "group",
    "aria-label": control.label,
    hidden: "hidden",
    tabindex: "-1",
  });
  const node = element("div", { class: "calculator-ticks" }, opener, list);
  /** @param {string} choice */
  function tick(choice) {
    const input = element("input", {
      type: "checkbox",
      name: control.key,
      value: choice.replaceAll(",", ""),
    });
    list.append(element("label", {}, input, choice));
    return input;
  }
  const ticks = control.choices.map(tick);

  /** @param {boolean} isOpen */
  function open(isOpen) {
    list.hidden = !isOpen;
    opener.ariaExpanded = `${isOpen}`;
  }
  opener.addEventListener("click", () => open(opener.ariaExpanded !== "true"));
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(node) || open(false));
  }
  node.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    open(false);
    opener.focus();
  });
  list.addEventListener("change", () => {
    const ticked = ticks.filter(({ checked }) => checked).map(({ value }) => value);
    listener.changed(control, ticked.join(", ") || control.byDefault);
  });

  return {
    node,
    focusable: opener,
    show(text) {
      const items = itemsOf(text || control.byDefault);
      const unknown = items.filter((item) => !ticks.some(({ value }) => isSame(value, item)));
      ticks.push(...unknown.map(tick));
      for (const each of ticks) each.checked = items.some((item) => isSame(each.value, item));
      opener.textContent = items.join(", ") || "Any";
      opener.ariaLabel = `${control.label}: ${opener.textContent}`;
    },
  };
}

/**
 * @param {string} a
 * @param {string} b
 */
function isSame(a, b) {
  return a.toLowerCase() === b.toLowerCase();
}
