// Puts the engine's markup in place of the published report, and the published report back. It goes
// by ids, so a lab's own template may move a part or leave it out.
/* exported Placing */

class Placing {
  /** @type {(() => void)[]} */
  #undo = [];

  /** @param {PageData} page */
  constructor(page) {
    this.published = page.parts;
    this.publishedTitle = all("h1")[0]?.textContent ?? document.title;
  }

  restore() {
    while (this.#undo.length) this.#undo.pop()?.();
  }

  /**
   * @param {Redrawing} redrawing
   * @param {boolean} isReadersOwn false where only more rows of the published report are wanted
   */
  place({ report, problems }, isReadersOwn) {
    const reopen = rememberView();
    this.restore();
    this.#parts(report?.parts ?? []);
    if (isReadersOwn) this.#readersOwn({ report, problems });
    reopen();
  }

  /** @param {Redrawing} redrawing */
  #readersOwn({ report, problems }) {
    const title = report?.title ?? "No estimate for these inputs";
    this.#heading(title, report?.description ?? "", report?.summary ?? title);
    const answer = report ? parsed(report.answer) : noAnswer();
    (answer.querySelector(".answer") ?? answer).append(problemList(problems));
    this.#fill("#answer", answer);
    this.#fill("#disclosure .ties", parsed(report?.ties ?? ""));
    this.#fill(
      "#disclosure .tie-notes",
      ...(report?.tieNotes ?? []).map((note) => element("li", {}, parsed(note))),
    );
    for (const part of all("[data-published]")) this.set(part, "hidden", "");
    for (const summary of all("#embed > summary")) {
      this.#insert(
        summary,
        element("p", { class: "yours" }, "An embed shows the published inputs, not yours."),
      );
    }
  }

  /**
   * Sets an attribute until the page is next restored.
   * @param {Element} node
   * @param {string} name
   * @param {string} value
   */
  set(node, name, value) {
    const was = node.getAttribute(name);
    this.#undo.push(() =>
      was === null ? node.removeAttribute(name) : node.setAttribute(name, was),
    );
    node.setAttribute(name, value);
  }

  /**
   * @param {string} title
   * @param {string} description
   * @param {string} summary
   */
  #heading(title, description, summary) {
    const tab = document.title;
    const siteName = tab.startsWith(this.publishedTitle)
      ? tab.slice(this.publishedTitle.length)
      : "";
    this.#fill("head > title", title + siteName);
    this.#fill("h1", title);
    this.#fill(".embed #disclosure .ties + a", title);
    all(".lead h1 + p").forEach((published) => this.#remove(published));
    for (const heading of description ? all("h1").slice(0, 1) : []) {
      this.#insert(heading, element("p", { class: "yours" }, description));
    }
    for (const meta of all('meta[property="og:title"]')) this.set(meta, "content", title);
    for (const meta of all('meta[name="description"], meta[property="og:description"]')) {
      this.set(meta, "content", summary);
    }
  }

  /** @param {ReportPart[]} parts */
  #parts(parts) {
    const isWholeReport = all(".sections, .exhibit").length > 0;
    /** @type {string | undefined} */
    let previous;
    for (const part of parts) {
      const { id, title, body } = part;
      if (previous && isWholeReport && !this.published.includes(id)) this.#add(part, previous);
      const section = document.getElementById(id);
      if (!section) continue;
      const heading = section.querySelector(":scope > :is(h2, h3, summary)");
      this.#replaceChildren(
        section,
        heading?.cloneNode(true) ?? element("h2", {}, title),
        parsed(body),
      );
      // An input's words may be in a table's title, as they are in its link.
      if (section.matches(".exhibit")) {
        all(":scope > :is(h2, h3)", section).forEach((each) => (each.textContent = title));
        this.#fill(`.fold:has(> #${CSS.escape(id)}) > summary`, title);
      }
      contentsLinks(id)
        .filter((link) => !link.textContent)
        .forEach((link) => link.append(title));
      previous = id;
    }
    for (const id of this.published) {
      if (!parts.some((part) => part.id === id)) this.#removePart(id);
    }
    for (const group of all("section.group[id]")) {
      if (!group.querySelector(".exhibit")) this.#removePart(group.id);
    }
    document.dispatchEvent(new Event("costlab:tables"));
  }

  /** @param {string} id */
  #removePart(id) {
    [...withFold(id), ...contentsLinks(id)].forEach((gone) => this.#remove(gone));
  }

  /**
   * Makes room for a part that the published report does not have.
   * @param {ReportPart} part
   * @param {string} previous
   */
  #add({ id, group, isFolded }, previous) {
    const home = document.getElementById(group);
    const section = element("section", { id, class: "exhibit" }, element(home ? "h3" : "h2", {}));
    const placed =
      home && isFolded
        ? element("details", { class: "fold" }, element("summary", {}), section)
        : section;
    for (const before of withFold(previous)) {
      const place = home ? (home.contains(before) ? before : home.firstElementChild) : null;
      this.#insert(place ?? before.closest(".group") ?? before, placed);
    }
    for (const link of home ? [] : contentsLinks(previous))
      this.#insert(link, element("a", { href: `#${id}` }));
  }

  /**
   * @param {string} selector
   * @param {(Node | string)[]} children
   */
  #fill(selector, ...children) {
    all(selector)
      .slice(0, 1)
      .forEach((node) => this.#replaceChildren(node, ...children));
  }

  /**
   * @param {Element} node
   * @param {(Node | string)[]} children
   */
  #replaceChildren(node, ...children) {
    const were = [...node.childNodes];
    this.#undo.push(() => node.replaceChildren(...were));
    node.replaceChildren(...children);
  }

  /**
   * @param {Element} previous
   * @param {Element} node
   */
  #insert(previous, node) {
    this.#undo.push(() => node.remove());
    previous.after(node);
  }

  /** @param {Element} node */
  #remove(node) {
    const place = new Comment();
    this.#undo.push(() => place.replaceWith(node));
    node.replaceWith(place);
  }
}

/** @param {string} id */
function contentsLinks(id) {
  return all(`.contents a[href="#${CSS.escape(id)}"]`);
}

/**
 * A part, or the fold that holds only it; none where the page lacks it.
 * @param {string} id
 */
function withFold(id) {
  return all(`#${CSS.escape(id)}`).map((part) => part.closest(".fold") ?? part);
}

/** @returns {() => void} opens the folds and hides the rows that the reader has, after a redraw */
function rememberView() {
  /** @type {() => [string, HTMLDetailsElement][]} */
  const folds = () =>
    all("#steps details, #answer details").map((fold) => [
      fold.querySelector("h3")?.textContent ?? "",
      /** @type {HTMLDetailsElement} */ (fold),
    ]);
  const wereOpen = new Map(folds().map(([name, fold]) => [name, fold.open]));
  const wasSifted = all("#ranking .sift :checked").length > 0;
  return () => {
    for (const [name, fold] of folds()) fold.open = wereOpen.get(name) ?? fold.open;
    for (const box of all("#ranking .sift input")) Object.assign(box, { checked: wasSifted });
  };
}

function noAnswer() {
  const sentence = element(
    "p",
    { class: "answer-sentence" },
    "There is no figure until this is mended:",
  );
  const fragment = new DocumentFragment();
  fragment.append(element("div", { class: "answer" }, sentence));
  return fragment;
}

/** @param {Problem[]} problems */
function problemList(problems) {
  const items = problems.map(({ message, isError }) =>
    element("li", {}, isError ? "" : element("b", {}, "Warning: "), message),
  );
  return items.length ? element("ul", { class: "answer-problems" }, ...items) : "";
}
