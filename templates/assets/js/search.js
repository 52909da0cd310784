// Searches every scenario from the index pages. The list is a script, since a page opened from
// disk may not fetch, and is loaded only when the reader turns to the field.
(() => {
  "use strict";

  /**
   * @typedef {[id: string, title: string, figure: string, caption: string, where: string,
   *   illustrative: boolean]} Entry
   */

  const MOST_RESULTS = 100;
  const find = (/** @type {string} */ css) => /** @type {HTMLElement} */ (document.querySelector(css));
  const search = find("#search");
  const input = /** @type {HTMLInputElement} */ (find("#search input"));
  const root = search.dataset.root;
  /** @type {{entry: Entry, text: string}[] | undefined} */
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
  function line([id, title, figure, caption, where, illustrative]) {
    const link = element("a", { href: `${root}scenarios/${id}/index.html` }, title);
    const flag = illustrative ? element("span", { className: "tag warn" }, "illustrative") : "";
    const answer = [element("b", {}, figure), element("small", {}, caption)];
    return element(
      "li",
      {},
      element("span", { className: "what" }, link, " ", flag),
      element("span", { className: "where" }, where),
      element("span", { className: "figure" }, ...answer),
    );
  }

  /**
   * Words, each after a space, so that "7b" finds "7B" and not "27B".
   * @param {string} text
   */
  function words(text) {
    return (text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.\d\w*)?/gu) ?? []).map((word) => ` ${word}`);
  }

  function show() {
    if (!index) return;
    const wanted = words(input.value);
    const active = wanted.length > 0;
    const found = index.filter(({ text }) => active && wanted.every((word) => text.includes(word)));
    const shown = found.slice(0, MOST_RESULTS);
    const cut = shown.length < found.length ? `; these are the first ${shown.length}` : "";
    find("#search ul").replaceChildren(...shown.map(({ entry }) => line(entry)));
    find("#search [role=status]").textContent = active
      ? `${found.length.toLocaleString("en")} found${cut}.`
      : "";
    find("#listing").hidden = active;
  }

  function load() {
    const onload = () => {
      index = Reflect.get(window, "costlabScenarios").map((/** @type {Entry} */ entry) => ({
        entry,
        text: words(`${entry[0]} ${entry[1]} ${entry[4]}`).join(""),
      }));
      show();
    };
    document.head.append(element("script", { src: `${root}assets/js/scenarios.js`, onload }));
  }

  input.value = new URLSearchParams(location.search).get("q") ?? input.value;
  if (input.value) load();
  else input.addEventListener("focus", load, { once: true });
  input.addEventListener("input", show);
  search.hidden = false;
})();
