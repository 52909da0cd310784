// Turns the Embed control into a choice of part and form, with a snippet to copy.
(() => {
  "use strict";

  /**
   * @typedef {(part: string) => boolean} Has whether the site can give the part in some form
   * @typedef {object} Form
   * @property {string} title
   * @property {Has} has
   * @property {(part: string) => string} [file] its name under embed/
   * @property {(file: string, part: string) => string | Promise<string>} snippet
   */

  const control = /** @type {HTMLDetailsElement} */ (document.getElementById("embed"));
  const { id, title = "" } = control.dataset;
  const all = "all" in control.dataset;
  const site = new URL(control.dataset.site ?? "", location.href).href;
  const page = `${site}scenarios/${id}/index.html`;
  const folder = `${site}scenarios/${id}/embed/`;
  /** Safe in an HTML attribute and in a Markdown label. */
  const label = title.replace(/[&<>"[\]\\*_`$|{}]/g, (found) => `&#${found.charCodeAt(0)};`);

  /** @type {Has} */
  const isWritten = (part) => all || part === "answer";
  /** @type {Has} */
  const isProse = (part) => part !== "calculator";

  /** @type {Form["snippet"]} */
  const iframe = (file, part) =>
    `<iframe data-costlab src="${folder}${file}${themes.value}" title="${label}"` +
    ` width="100%" height="${part === "answer" ? 440 : 640}" frameborder="0"` +
    `${part === "calculator" ? ' allow="clipboard-write"' : ""}></iframe>\n` +
    `<script async src="${site}assets/embed.js"></script>`;

  /**
   * The fragment itself; or its address, where the page may not fetch, as from disk.
   * @param {string} file
   */
  async function contents(file) {
    const response =
      location.protocol === "file:" ? null : await fetch(`embed/${file}`).catch(() => null);
    // A lab with no base_url has relative links in its fragments.
    return response?.ok ? (await response.text()).replaceAll("../../../", site) : folder + file;
  }

  /** @type {(title: string, ending: string, has?: Has) => Form} */
  const fragment = (title, ending, has = () => all) => ({
    title,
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
      snippet: (file) => `[![${label}](${folder}${file})](${page})`,
    },
    {
      title: "One file to attach",
      has: (part) => all && part === "report",
      file: () => "standalone.html",
      snippet: (file) => folder + file,
    },
    {
      title: "Block for costlab embed",
      has: isProse,
      snippet: (_, part) => `<!-- costlab:begin ${id} ${part} -->\n<!-- costlab:end -->`,
    },
  ];

  /**
   * @template {keyof HTMLElementTagNameMap} Name
   * @param {Name} name
   */
  const inControl = (name) => [...control.querySelectorAll(name)];

  const options = [...inControl("select")[0].options];
  control.replaceChildren(inControl("summary")[0]);
  control.insertAdjacentHTML(
    "beforeend",
    `<div class="fields">
      <label class="field">Part<select></select></label>
      <label class="field">Form<select></select></label>
      <label class="field">Theme<select>
        <option value="">The reader’s</option>
        <option value="?theme=light">Light</option>
        <option value="?theme=dark">Dark</option>
      </select></label>
    </div>
    <textarea readonly rows="6" aria-label="Snippet"></textarea>
    <div class="actions">
      <button type="button" class="button">Copy</button><a></a><small role="status"></small>
    </div>`,
  );
  const [parts, forms, themes] = inControl("select");
  const [, , themeField] = inControl("label");
  const [snippet] = inControl("textarea");
  const [link] = inControl("a");
  const [status] = inControl("small");
  let latest = 0;

  async function update() {
    const part = parts.value;
    FORMS.forEach((form, i) => (forms.options[i].disabled = !form.has(part)));
    if (!FORMS[forms.selectedIndex].has(part)) {
      forms.selectedIndex = FORMS.findIndex((form) => form.has(part));
    }
    const form = FORMS[forms.selectedIndex];
    const file = form.file?.(part) ?? "";
    themeField.hidden = form.snippet !== iframe;
    Object.assign(link, { hidden: !file, href: `embed/${file}`, textContent: `Open ${file}` });
    status.textContent = "";
    const turn = ++latest;
    const text = await form.snippet(file, part);
    if (turn === latest) snippet.value = text;
  }

  async function copy() {
    snippet.select();
    try {
      await navigator.clipboard.writeText(snippet.value);
      status.textContent = "Copied.";
    } catch {
      status.textContent = "Selected. Copy it with your keyboard.";
    }
  }

  const openIfLinked = () => (control.open ||= location.hash === "#embed");

  parts.append(...options);
  parts.value = "answer";
  forms.append(...FORMS.map((form) => new Option(form.title)));
  inControl("button")[0].addEventListener("click", copy);
  control.addEventListener("change", update);
  addEventListener("hashchange", openIfLinked);
  openIfLinked();
  update();
})();
