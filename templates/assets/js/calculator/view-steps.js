// Redraws parts/steps.ftlh.
/* exported stepsView */

/** @returns {View} */
function stepsView() {
  if (!document.getElementById("steps")) {
    const heading = element("h2", {}, "The arithmetic, step by step");
    const empty = element("div", { class: "working" });
    find(".sections").prepend(element("section", { id: "steps" }, heading, empty));
  }
  const working = new Region("#steps .working");
  /** @type {Map<string | undefined, boolean>} by title; a section that is new starts open */
  const isOpen = new Map();

  /** @param {WorkedSection} section */
  function sectionNode({ title, steps }) {
    const last = steps[steps.length - 1];
    const outcome = element(
      "span",
      { class: "outcome" },
      `${last.title} `,
      element("b", {}, last.result),
    );
    return element(
      "details",
      { open: isOpen.get(title) === false ? "" : "open" },
      element("summary", {}, element("h3", {}, title), " ", outcome),
      element("ol", { class: "steps" }, ...steps.map(stepNode)),
    );
  }

  /** @param {WorkedStep} step */
  function stepNode({ title, formula, numbers, result, notes }) {
    const lines = [
      ["formula", formula],
      ["numbers", numbers],
      ["result", result],
      ...notes.map((note) => ["note", note]),
    ];
    return element(
      "li",
      {},
      element("b", {}, title),
      ...lines
        .filter(([, text]) => text)
        .map(([role, text]) => element("p", { class: role }, text)),
    );
  }

  return (live) => {
    for (const section of working.node.querySelectorAll("details")) {
      isOpen.set(section.querySelector("h3")?.textContent, section.open);
    }
    const { intro = [], sections } = live?.estimate.working ?? {};
    working.show(
      sections && [element("p", { class: "intro" }, ...prose(intro)), ...sections.map(sectionNode)],
    );
    const isEmpty = !working.node.querySelector("details");
    find("#steps").hidden = isEmpty;
    find('.contents [href="#steps"]').hidden = isEmpty;
  };
}
