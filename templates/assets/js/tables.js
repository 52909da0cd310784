// Sorts and filters every table.data by what its cells show, so pages carry no second copy of
// their figures. Send "costlab:tables" to the document after adding a table.
(() => {
  "use strict";

  const FEWEST_ROWS_TO_SORT = 4;
  const FEWEST_ROWS_TO_FILTER = 15;
  const FEWEST_ROWS_TO_FOLD = 16;
  const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  /** @type {Record<string, number>} */
  const SCALES = { million: 1e6, billion: 1e9, trillion: 1e12 };
  const NUMBER = /^(−?)(?:[$€£₹]|[A-Z]{3}\u00a0)?([\d,.]+)(?: (million|billion|trillion)| × 10(⁻?)([⁰¹²³⁴-⁹]+))?/;
  const collator = new Intl.Collator("en", { numeric: true });

  /** @param {string} text such as "$1,043", "1.2 billion" or "1.36 × 10²⁰" */
  function number(text) {
    const [, minus, digits, scale, inverse, power = ""] = NUMBER.exec(text) ?? [];
    if (!digits) return null;
    const exponent = Number([...power].map((digit) => SUPERSCRIPTS.indexOf(digit)).join(""));
    const size = Number(digits.replaceAll(",", "")) * (SCALES[scale] ?? 1);
    return (minus ? -size : size) * 10 ** (inverse ? -exponent : exponent);
  }

  /** @param {string} text */
  function words(text) {
    return text.toLowerCase().split(/[\s,;()]+/).filter(Boolean);
  }

  /** @param {string} text such as "12 Nov 2026" */
  function day(text) {
    const [date, month, year] = text.split(" ");
    return year ? Date.UTC(Number(year), MONTHS.indexOf(month) / 3, Number(date)) : null;
  }

  /**
   * @param {HTMLTableCellElement} heading
   * @param {HTMLTableRowElement} row
   * @returns {string | number | null} null for what is blank or unknown, which always sorts last
   */
  function sortKey(heading, row) {
    const text = row.cells[heading.cellIndex].textContent.trim();
    if (heading.classList.contains("t")) return text || null;
    return heading.classList.contains("d") ? day(text) : number(text);
  }

  /**
   * The box in which a table scrolls, which carries its title.
   * @param {HTMLTableElement} table
   */
  function boxOf(table) {
    return /** @type {HTMLElement} */ (table.parentElement);
  }

  /**
   * Shows only the top of a long table, until the reader asks for more.
   * @param {HTMLTableElement} table
   * @returns {() => void} unfolds it
   */
  function fold(table) {
    const button = Object.assign(document.createElement("button"), {
      className: "button unfold",
      textContent: "Show more rows",
    });
    const unfold = () => {
      table.classList.remove("folded");
      button.remove();
    };
    button.addEventListener("click", () => {
      boxOf(table).focus({ preventScroll: true });
      unfold();
    });
    table.classList.add("folded");
    boxOf(table).after(button);
    return unfold;
  }

  /** @param {HTMLTableElement} table */
  function enhance(table) {
    const headings = [...table.rows[0].cells];
    // Equal keys keep the page's own order, which knows the digits that rounding hides.
    const rows = [...table.tBodies[0].rows];
    const input = Object.assign(document.createElement("input"), {
      type: "search",
      autocomplete: "off",
      placeholder: "Filter rows",
      ariaLabel: `Filter the rows of ${boxOf(table).ariaLabel}`,
    });
    const status = Object.assign(document.createElement("span"), { role: "status" });

    function sort() {
      const heading = headings.find((each) => each.ariaSort);
      if (!heading) return;
      const sign = heading.ariaSort === "ascending" ? 1 : -1;
      const keyed = rows.map((row) => ({ row, key: sortKey(heading, row) }));
      keyed.sort(({ key: a }, { key: b }) => {
        if (a === null || b === null) return Number(a === null) - Number(b === null);
        return sign * (typeof a === "string" ? collator.compare(a, `${b}`) : a - Number(b));
      });
      table.tBodies[0].append(...keyed.map(({ row }) => row));
    }

    /** Whole names come first, so that "A10" finds the A100 only where there is no A10. */
    function filter() {
      const wanted = words(input.value);
      const texts = rows.map((row) => words([...row.cells].map((cell) => cell.textContent).join(" ")));
      const holding = (/** @type {string} */ edge) =>
        texts.map((text) => wanted.every((word) => ` ${text.join(" ")} `.includes(edge + word + edge)));
      const whole = holding(" ");
      const kept = whole.includes(true) ? whole : holding("");
      rows.forEach((row, i) => (row.hidden = !kept[i]));
      const matching = kept.filter(Boolean).length;
      status.textContent = wanted.length ? `${matching} of the ${rows.length} rows shown match` : "";
    }

    for (const heading of headings.filter((each) => !each.classList.contains("n"))) {
      const button = document.createElement("button");
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const order = heading.ariaSort === "ascending" ? "descending" : "ascending";
        for (const each of headings) each.ariaSort = each === heading ? order : null;
        sort();
      });
    }
    if (rows.length >= FEWEST_ROWS_TO_FILTER) {
      const bar = Object.assign(document.createElement("div"), { className: "filter" });
      bar.append(input, status);
      boxOf(table).before(bar);
      input.addEventListener("input", filter);
    }
    if (rows.length >= FEWEST_ROWS_TO_FOLD && table.closest(".report .exhibit:not(#ranking)")) {
      input.addEventListener("input", fold(table));
    }
    remember(input);
  }

  /**
   * Keeps a filter with the page's entry in the history, so that Back brings the same rows.
   * @param {HTMLInputElement} input
   */
  function remember(input) {
    const key = `${input.ariaLabel}`;
    input.value = history.state?.[key] ?? "";
    if (input.value) input.dispatchEvent(new Event("input"));
    input.addEventListener("input", () => history.replaceState({ ...history.state, [key]: input.value }, ""));
  }

  /** @type {WeakSet<HTMLTableElement>} */
  const enhanced = new WeakSet();
  function enhanceNew() {
    for (const table of document.querySelectorAll("table")) {
      if (enhanced.has(table) || !table.matches(".data")) continue;
      enhanced.add(table);
      if (table.tBodies[0].rows.length >= FEWEST_ROWS_TO_SORT) enhance(table);
    }
  }
  document.addEventListener("costlab:tables", enhanceNew);
  enhanceNew();
})();
