// The rows, columns and key of a ranking, in the markup of parts/table.ftlh.
/* exported emptyRanking, rankingRow, rankingKey */

/**
 * For a page that was published with no row to show.
 * @param {CostModel} model
 * @param {string} title
 */
function emptyRanking(model, title) {
  /** @param {Gap} gap */
  const styleOf = (gap) => (gap === model.objective ? "k" : figureUnit(gap, model) ? "" : "t");
  const columns = [
    ["Rank", ""],
    ...model.columns.map(({ heading, slot }) => [heading, styleOf(slot)]),
    ["Notes", "t n"],
  ];
  const headings = columns.map(([heading, style]) =>
    element("th", { scope: "col", class: style }, heading),
  );
  return element(
    "div",
    { class: "scroll", role: "group", "aria-label": title, tabindex: "0", hidden: "hidden" },
    element(
      "table",
      { class: "data" },
      element("thead", {}, element("tr", {}, ...headings)),
      element("tbody", {}),
    ),
  );
}

/**
 * The unit of a column of figures; nothing for one of words.
 * @param {Gap} gap
 * @param {CostModel} model
 */
function figureUnit(gap, { quantities, units }) {
  if (typeof gap === "string" || quantities[gap].choices) return undefined;
  const unit = units[quantities[gap].unit];
  return unit.style === "TRUTH" ? undefined : unit;
}

/**
 * @param {RankedRow} row
 * @param {string[]} styles the class of each column
 */
function rankingRow({ rank, isHeadline, outcome }, styles) {
  const { model } = outcome.evaluation;
  const cells = [
    [bare(rank, { singular: "", plural: "", style: "PLAIN" }, READING_DIGITS)],
    ...model.columns.map(({ slot }) => {
      const unit = figureUnit(slot, model);
      const value = unit
        ? bare(outcome.evaluation.value(Number(slot)), unit, READING_DIGITS)
        : gapOf(slot, outcome);
      return typeof value === "string" ? [value] : labelNodes(value, false);
    }),
    tagsOf(outcome).flatMap(({ words, isWarning }) => [
      element("span", { class: isWarning ? "tag warn" : "tag" }, words),
      " ",
    ]),
  ];
  return element(
    "tr",
    { "aria-current": isHeadline ? "true" : "" },
    ...cells.map((nodes, i) =>
      i === 1 && styles[i].startsWith("t")
        ? element("th", { scope: "row", class: styles[i] }, ...nodes)
        : element("td", { class: styles[i] }, ...nodes),
    ),
  );
}

/**
 * What the highlight and each different tag mean.
 * @param {RankedRow[]} rows
 */
function rankingKey(rows) {
  const terms = new Map([["The one that the answer quotes.", "Highlighted row"]]);
  for (const { words, meaning } of rows.flatMap((row) => tagsOf(row.outcome))) {
    if (!terms.has(meaning)) terms.set(meaning, capitalised(words));
  }
  return [...terms].flatMap(([meaning, words]) => [
    element("dt", {}, words),
    element("dd", {}, meaning),
  ]);
}
