// Puts the calculator on the page, and redraws the page whenever an input changes.

/** @param {HTMLElement} block the page's own data */
function startCalculator(block) {
  const scenario = new Scenario(
    JSON.parse(block.textContent),
    Reflect.get(globalThis, "costlabData"),
  );
  const inputs = new Inputs(scenario);
  const publishedValues = inputs.read().values;
  const caption = find("#answer .answer-caption").textContent;
  const publishedFigure = answerFigure();
  const views = [
    answerView(scenario.model),
    stepsView(),
    rankingView(scenario, () => scenario.estimate(publishedValues)),
    restView(scenario.form),
  ];

  const status = element("p", { class: "calculator-status", role: "status" });
  const form = calculatorForm(inputs, update);
  const copying = copyButtons(inputs, (message) => status.replaceChildren(message));
  const reset = element("button", { type: "button", class: "button" }, "Reset");
  reset.addEventListener("click", () => {
    inputs.reset();
    update();
    status.textContent = "Back to the published inputs.";
  });
  const limits = element(
    "p",
    { class: "calculator-limits", "data-yours": "true", hidden: "hidden" },
    "Charts, tables and remarks that hold only for the published inputs are hidden until you reset.",
  );
  const section = element(
    "section",
    { id: "calculator", "aria-labelledby": "calculator-title" },
    element(
      "header",
      {},
      element("h2", { id: "calculator-title" }, "Put in your own numbers"),
      element("p", {}, "You can write 34B, 500k or 35%."),
    ),
    ...form.nodes,
    element("p", { class: "calculator-limits" }, scenario.form.heldFixed),
    status,
    element("div", { class: "calculator-actions" }, reset, ...copying.buttons),
    copying.text,
    limits,
  );
  block.before(section);

  /** @returns {string} what to tell the reader, who may not have the answer in view */
  function recalculate() {
    const { values, problems } = inputs.read();
    form.show(problems);
    const mistaken = scenario.controls.find(({ key }) => problems.has(key));
    if (mistaken) return notUpdated(`${mistaken.words}: ${problems.get(mistaken.key)}`);
    const changed = inputs.changed().filter(({ key }) => !inputs.isReplaced(key));
    const changes = changed.map((control) =>
      describeChange(control, values.get(control.key) ?? NaN),
    );
    try {
      const live = changed.length
        ? { estimate: scenario.estimate(values), changes: changes.join("; ") }
        : undefined;
      views.forEach((view) => view(live));
      if (!live) return "";
      if (!live.estimate.rows.length)
        return `There is no figure for these inputs. ${live.estimate.nearestMiss}`;
      return `${caption}: ${answerFigure()} for your inputs; ${publishedFigure} as published.`;
    } catch (error) {
      if (error instanceof OverflowError) return notUpdated(error.message);
      throw error;
    }
  }

  /** @param {string} reason */
  function notUpdated(reason) {
    document.body.classList.add("not-updated");
    return `The figures are not updated. ${reason}`;
  }

  function update() {
    const top = section.getBoundingClientRect().top;
    document.body.classList.remove("not-updated");
    status.textContent = recalculate();
    copying.text.hidden = true;
    // The answer above may have changed height, and the field in hand must not move.
    if (section.contains(document.activeElement))
      scrollBy(0, section.getBoundingClientRect().top - top);
    history.replaceState(null, "", inputs.writeAddress(location.href));
  }

  inputs.readAddress(location.href);
  update();
}

/**
 * "Average load: 5 requests per second".
 * @param {Control} control
 * @param {number} value
 */
function describeChange({ words, number, choices = [], blank = "not given" }, value) {
  if (Number.isNaN(value)) return `${words}: ${blank}`;
  return `${words}: ${number ? withUnit(value, number.unit, OPERAND_DIGITS) : choices[value]}`;
}

function answerFigure() {
  return `${find("#answer .answer-figure strong").textContent} ${find("#answer .answer-unit").textContent}`.trim();
}

// Every deferred script has run by then: the shared data, tables.js and the rest of this one.
document.addEventListener("DOMContentLoaded", () => startCalculator(find("#calculator-data")));
