// Redraws the ranking, for the reader's inputs or to show the rows that the page leaves out.
/* exported rankingView */

/**
 * @param {Scenario} scenario
 * @param {() => Estimate} published
 * @returns {View}
 */
function rankingView({ model, form, page }, published) {
  const section = find("#ranking");
  if (!form.order || !section.isConnected) return () => {};
  if (!section.querySelector("table")) {
    const summary = element("summary", {}, "How to read this table");
    const details = element(
      "details",
      { class: "key", hidden: "hidden" },
      summary,
      element("dl", {}),
    );
    section.append(emptyRanking(model, find("#ranking h2").textContent), details);
  }
  const [intro, body, key] = [".intro", "tbody", ".key dl"].map(
    (part) => new Region(`#ranking ${part}`),
  );
  const styles = [...section.querySelectorAll("thead th")].map((heading) => heading.className);

  const isCut = section.querySelector(".rest") !== null;
  if (!isCut)
    find("#ranking .scroll").after(
      element("p", { class: "rest", hidden: "hidden" }, element("span", {})),
    );
  const count = new Region("#ranking .rest span");
  const more = element("button", { type: "button", class: "button" }, "Show all rows");
  count.node.after(" ", more);
  find("#ranking .rest a").dataset.published = "";

  /** @type {Live | undefined} */
  let current;
  let showsAll = false;

  function draw() {
    const estimate = current?.estimate ?? (showsAll ? published() : undefined);
    const rows = estimate?.rows.filter((row, i) => showsAll || i < page.rows || row.isHeadline);
    const total = estimate?.rows.length ?? 0;
    intro.show(current && prose([`${form.order} `, ...disclosureOf(current.estimate.providers)]));
    body.show(rows?.map((row) => rankingRow(row, styles)));
    key.show(rows && rankingKey(rows));
    count.show(rows && [`Showing ${rows.length} of ${total} rows.`]);
    more.textContent = showsAll ? "Show the top rows" : "Show all rows";
    find("#ranking .rest").hidden = rows ? total <= page.rows : !isCut;
    for (const part of [".filter", ".scroll", ".key"]) {
      find(`#ranking ${part}`).hidden = !body.node.childElementCount;
    }
    find("#ranking table").dispatchEvent(new Event("rowschange"));
  }

  more.addEventListener("click", () => {
    showsAll = !showsAll;
    draw();
    more.scrollIntoView({ block: "nearest" });
  });
  // A filter that searched only the top rows would say that a provider has no offer.
  section.addEventListener("input", () => {
    if (!showsAll) {
      showsAll = true;
      draw();
    }
  });

  return (live) => {
    current = live;
    draw();
  };
}
