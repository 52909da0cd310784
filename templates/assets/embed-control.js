// Turns the Embed control into a choice of part and form, with a snippet to copy.
(() => {
  "use strict";

  /**
   * @typedef {object} Form
   * @property {string} title
   * @property {(part: string) => boolean} has whether the site can give the part in this form
   * @property {(part: string) => string} [file] its name under embed/
   * @property {(part: string, file: string) => string | Promise<string>} snippet
   */

  const control = document.getElementById("embed");
  const { id, title } = control.dataset;
  const all = "all" in control.dataset;
  const site = new URL(control.dataset.site || ".", location.href).href;
  const folder = `${site}scenarios/${id}/`;
  const address = (file) => `${folder}embed/${file}`;
  const isWritten = (part) => all || part === "answer";
  const isProse = (part) => part !== "calculator";

  /** Text that is safe in an HTML attribute and in a Markdown label. */
  const escaped = (text) =>
    text.replace(/[&<>"[\]\\*_`$|{}]/g, (character) => `&#${character.charCodeAt(0)};`);

  /** @type {(part: string, file: string) => string} */
  function iframe(part, file) {
    const query = themes.value && `?theme=${themes.value}`;
    return (
      `<iframe data-costlab src="${address(file)}${query}" title="${escaped(title)}"` +
      ` width="100%" height="${part === "answer" ? 440 : 640}" frameborder="0"></iframe>\n` +
      `<script async src="${site}assets/embed.js"></script>`
    );
  }

  /** The fragment itself; or its address, where the page may not fetch, as from disk. */
  async function contents(part, file) {
    const response = location.protocol !== "file:" && (await fetch(`embed/${file}`).catch(() => {}));
    // A lab with no base_url has relative links in its fragments.
    return response?.ok ? (await response.text()).replaceAll("../../../", site) : address(file);
  }

  /** @returns {Form} */
  const fragment = (name, ending, has = () => all) => ({
    title: name,
    has: (part) => isProse(part) && has(part),
    file: (part) => part + ending,
    snippet: contents,
  });

  /** @type {Form[]} */
  const FORMS = [
    { title: "Iframe", has: isWritten, file: (part) => `${part}.html`, snippet: iframe },
    fragment("Markdown", ".md", isWritten),
    fragment("MDX", ".mdx"),
    fragment("AsciiDoc", ".adoc"),
    fragment("HTML", ".fragment.html"),
    {
      title: "Badge",
      has: (part) => all && part === "answer",
      file: () => "badge.svg",
      snippet: (part, file) => `[![${escaped(title)}](${address(file)})](${folder}index.html)`,
    },
    {
      title: "One file to attach",
      has: (part) => all && part === "report",
      file: () => "standalone.html",
      snippet: (part, file) => address(file),
    },
    {
      title: "Block for costlab embed",
      has: isProse,
      snippet: (part) => `<!-- costlab:begin ${id} ${part} -->\n<!-- costlab:end -->`,
    },
  ];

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

  const field = (label, select) => element("label", { className: "field" }, label, select);
  const parts = Object.assign(control.querySelector("select"), { hidden: false, value: "answer" });
  const forms = element("select", {}, ...FORMS.map((form) => new Option(form.title)));
  const themes = element(
    "select",
    {},
    new Option("The reader's", ""),
    new Option("Light", "light"),
    new Option("Dark", "dark"),
  );
  const snippet = element("textarea", { readOnly: true, rows: 6, ariaLabel: "Snippet" });
  const copy = element("button", { type: "button", className: "button" }, "Copy");
  const link = element("a", {});
  const status = element("small", { role: "status" });
  let latest = 0;

  async function update() {
    const part = parts.value;
    FORMS.forEach((form, i) => (forms.options[i].disabled = !form.has(part)));
    if (!FORMS[forms.selectedIndex].has(part)) {
      forms.selectedIndex = FORMS.findIndex((form) => form.has(part));
    }
    const form = FORMS[forms.selectedIndex];
    const file = form.file?.(part) ?? "";
    themes.parentElement.hidden = form.snippet !== iframe;
    Object.assign(link, { hidden: !file, href: `embed/${file}`, textContent: `Open ${file}` });
    status.textContent = "";
    const turn = ++latest;
    const text = await form.snippet(part, file);
    if (turn === latest) snippet.value = text;
  }

  copy.addEventListener("click", async () => {
    snippet.select();
    try {
      await navigator.clipboard.writeText(snippet.value);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "Selected. Copy it with your keyboard.";
    }
  });
  control.addEventListener("change", update);
  const openIfLinked = () => (control.open ||= location.hash === "#embed");
  addEventListener("hashchange", openIfLinked);
  openIfLinked();
  const fields = [field("Part", parts), field("Form", forms), field("Theme", themes)];
  control
    .querySelector("p")
    .replaceWith(
      element("div", { className: "fields" }, ...fields),
      snippet,
      element("div", { className: "actions" }, copy, link, status),
    );
  update();
})();
