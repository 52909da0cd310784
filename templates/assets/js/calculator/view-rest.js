// The rest of the page. What is not worked out again is hidden or marked, so that no published
// figure can pass for one of the reader's own.
/* exported restView */

/**
 * @param {FormDeclaration} form
 * @returns {View}
 */
function restView(form) {
  const redone = `#steps, #disclosure, #related${form.order ? ", #ranking" : ""}`;
  const others = [...document.querySelectorAll(".sections > *")].filter(
    (part) => !part.matches(redone),
  );
  for (const part of others) {
    if (part.matches("#notes, #sources")) {
      const mark = element(
        "p",
        { class: "yours", "data-yours": "true", hidden: "hidden" },
        "For the published inputs, not yours.",
      );
      part.querySelector("h2")?.after(mark);
    } else {
      part.toggleAttribute("data-published", true);
      find(`.contents a[href="#${CSS.escape(part.id)}"]`).dataset.published = "";
    }
  }

  const reasons = element("ul", { class: "points" });
  const leftOut = element(
    "section",
    { id: "left-out", hidden: "hidden" },
    element("h2", {}, "Left out, for your inputs"),
    reasons,
  );
  (document.querySelector(".sections #ranking") ?? find(".sections #steps")).after(leftOut);
  const ties = new Region("#disclosure .ties");
  const notes = new Region("#disclosure .tie-notes");

  return (live) => {
    document
      .querySelectorAll("[data-published]")
      .forEach((part) => part.toggleAttribute("hidden", !!live));
    document
      .querySelectorAll("[data-yours]")
      .forEach((part) => part.toggleAttribute("hidden", !live));

    const { leftOut: excluded = [], providers = [] } = live?.estimate ?? {};
    leftOut.hidden = !excluded.length;
    reasons.replaceChildren(...excluded.map((reason) => element("li", {}, reason)));

    // The published ties stay: a provider may stand behind a figure without being in the ranking.
    const named = providers.length ? [...form.tied, ...providers] : undefined;
    ties.show(named && prose(disclosureOf(named)));
    notes.show(
      named &&
        tiedAmong(named)
          .filter(({ note }) => note)
          .map((provider) => element("li", {}, ...prose([provider, `: ${provider.note}`]))),
    );
  };
}
