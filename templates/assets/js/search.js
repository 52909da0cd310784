// Searches the site from the index pages. The list is a script, since a page opened from disk may
// not fetch, and is loaded only when the reader turns to the field.
(() => {
  "use strict";

  /**
   * @typedef {[id: string, title: string, figure: string, caption: string, where: string,
   *   illustrative: boolean, words: string]} ScenarioEntry
   * @typedef {[path: string, title: string, type: string, about: string, words: string]} PageEntry
   * @typedef {{path: string, title: string, about: string, figure: string, caption: string,
   *   illustrative: boolean, name: string, text: string}} Entry
   */

  const MOST_RESULTS = 100;
  /** @type {[RegExp, string][]} Ways of saying one thing, whole or half typed, for the query and the entries alike. */
  const SPELLINGS = [
    [/(\d) ?(?:billion|bn)\b/g, "$1b"],
    [/(\d) ?million\b/g, "$1m"],
    [/(\d) ?trillion\b/g, "$1t"],
    [/(\d) ([bmt])\b/g, "$1$2"],
    [/\b(?:fine[- ]?t\w*|sft)\b/g, "finetune"],
    [/\b(?:servi\w*|inference|host(?:ing)?|deploy(?:ing|ment)?)\b/g, "serve"],
    [/\btraini\w*/g, "train"],
    [/([a-z]{3})(\d)/g, "$1 $2"],
  ];
  const FILLERS = new Set(
    "a an and at cheapest cost costs do does for how i is it much of on price prices pricing the to token tokens what with".split(" "),
  );
  const find = (/** @type {string} */ css) => /** @type {HTMLElement} */ (document.querySelector(css));
  const search = find("#search");
  const input = /** @type {HTMLInputElement} */ (find("#search input"));
  const root = search.dataset.root;
  /** @type {Entry[] | undefined} */
  let index;

  /**
   * @param {string} tag
   * @param {object} properties
   * @param {...(Node | string)} children
   */
  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  /** @param {Entry} entry */
  function line({ path, title, about, figure, caption, illustrative }) {
    const link = element("a", { href: root + path }, title);
    const flag = illustrative ? element("span", { className: "tag warn" }, "illustrative") : "";
    return element(
      "li",
      {},
      element("span", { className: "what" }, link, " ", flag),
      element("span", { className: "where" }, about),
      element("span", { className: "figure" }, element("b", {}, figure), element("small", {}, caption)),
    );
  }

  /** @param {string} text */
  function words(text) {
    const plain = SPELLINGS.reduce((said, [way, one]) => said.replace(way, one), text.toLowerCase());
    return plain.match(/[\p{L}\p{N}]+(?:\.\d\w*)?/gu) ?? [];
  }

  /**
   * Words between spaces, so that "7b" finds "7B" and not "27B". "CodeLlama" is also two words.
   * @param {string} text
   */
  function spaced(text) {
    const parted = text.replace(/(\p{Ll}{2})(\p{Lu})/gu, "$1 $2");
    return ` ${[...new Set([...words(text), ...words(parted)])].join(" ")} `;
  }

  /**
   * Whole words count most, then those in the title, then a title that is no more than the query.
   * @param {Entry} entry
   * @param {string[]} wanted
   */
  function score({ name, text }, wanted) {
    const within = (/** @type {string} */ all) => wanted.filter((word) => all.includes(` ${word} `)).length;
    return 4 * within(text) + within(name) + Number(name === ` ${wanted.join(" ")} `);
  }

  function show() {
    if (!index) return;
    const typed = words(input.value);
    const telling = typed.filter((word) => !FILLERS.has(word));
    const wanted = telling.length ? telling : typed;
    const found = index
      .filter(({ text }) => wanted.length && wanted.every((word) => text.includes(` ${word}`)))
      .map((entry) => ({ entry, score: score(entry, wanted) }))
      .sort((a, b) => b.score - a.score);
    const shown = found.slice(0, MOST_RESULTS);
    const cut = shown.length < found.length ? `; these are the first ${shown.length}` : "";
    find("#search ul").replaceChildren(...shown.map(({ entry }) => line(entry)));
    find("#search [role=status]").replaceChildren(
      ...(found.length ? [`${found.length.toLocaleString("en")} found${cut}.`] : wanted.length ? hint() : []),
    );
    find("#listing").hidden = found.length > 0;
  }

  function hint() {
    return [
      "Nothing has all of those words. Try fewer, such as a model’s name, a GPU or a provider, or ",
      element("a", { href: `${root}index.html` }, "price your own job"),
      ".",
    ];
  }

  function load() {
    const onload = () => {
      /** @type {PageEntry[]} */
      const pages = Reflect.get(window, "costlabPages");
      /** @type {ScenarioEntry[]} */
      const scenarios = Reflect.get(window, "costlabScenarios");
      index = [
        ...pages.map(([path, title, caption, about, more]) => ({
          ...{ path, title, about, figure: "", caption, illustrative: false },
          name: spaced(title),
          text: spaced(`${title} ${caption} ${about} ${more}`),
        })),
        ...scenarios.map(([id, title, figure, caption, about, illustrative, more]) => ({
          ...{ path: `scenarios/${id}/index.html`, title, about, figure, caption, illustrative },
          name: spaced(title),
          text: spaced(`${id} ${title} ${about} ${more}`),
        })),
      ];
      show();
    };
    document.head.append(element("script", { src: `${root}assets/js/scenarios.js`, onload }));
  }

  input.value = new URLSearchParams(location.search).get("q") ?? input.value;
  if (input.value) load();
  else input.addEventListener("focus", load, { once: true });
  input.addEventListener("input", () => {
    const address = new URL(location.href);
    if (input.value) address.searchParams.set("q", input.value);
    else address.searchParams.delete("q");
    history.replaceState(history.state, "", address);
    show();
  });
  search.hidden = false;
})();
