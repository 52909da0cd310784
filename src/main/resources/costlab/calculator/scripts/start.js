// Puts the calculator on the page, and keeps the form, the address and the report in agreement.

const SCRIPT = "assets/js/calculator.js";
const ROOT = document.currentScript?.getAttribute("src")?.slice(0, -SCRIPT.length) ?? "";

/** @param {HTMLElement} block the page's own data */
function startCalculator(block) {
  /** @type {PageData} */
  const page = JSON.parse(block.textContent);
  const inputs = new Inputs(sharedData(page.form), page.stated);
  const placing = new Placing(page);
  const loadEngine = engineLoader(page, ROOT);
  const ownPage = new URL(`${ROOT}scenarios/${page.id}/index.html`, location.href).href;
  const published = all("#answer .answer-figure :is(strong, .answer-unit)").map(
    (part) => part.textContent,
  );
  const publishedCaption = all("#answer .answer-caption")[0]?.textContent ?? "";
  let showsAllRows = false;
  let assumed = page.assumed;
  /** @type {Engine | undefined} */
  let engine;

  const status = element("p", { class: "calculator-status", role: "status" });
  const unused = element("p", { class: "yours" });
  const form = calculatorForm(inputs, page.first, { changed, isUnfinished });
  const actions = takeAway(link, file, (message) => status.replaceChildren(message));
  const section = element(
    "section",
    { id: "calculator", "aria-labelledby": "calculator-title" },
    element(
      "header",
      {},
      element("h2", { id: "calculator-title" }, "Put in your own numbers"),
      element("p", {}, "You can write 34B, 500k or 35%. A grey value is assumed."),
    ),
    unused,
    ...form.nodes,
    element("div", { class: "calculator-actions" }, button("Reset", reset), ...actions.buttons),
    actions.copied,
    status,
  );
  const allRows = button("Show all rows", () => {
    showsAllRows = true;
    refresh().then(() => all("#ranking .scroll")[0]?.focus({ preventScroll: true }));
  });

  /** @returns {Promise<Engine | undefined>} nothing where it fails, which the status then says */
  async function withEngine() {
    if (engine) return engine;
    status.textContent = "Loading the calculator…";
    try {
      engine = await loadEngine();
      status.textContent = "";
    } catch {
      const again = button("Try again", preload);
      status.replaceChildren(
        "The calculator could not be loaded, so the figures are the published ones. ",
        again,
      );
    }
    return engine;
  }

  /** Any inputs that were waiting for the engine are then worked out. */
  async function preload() {
    if (!engine && (await withEngine()) && document.body.matches(".not-updated")) refresh();
  }

  /** @type {Listener["changed"]} */
  function changed(control, text) {
    inputs.set(control, text);
    refresh();
  }

  /** @type {Listener["isUnfinished"]} */
  async function isUnfinished(from, to) {
    if (!(await withEngine())) return true;
    const waits = !to.trim() || !!engine?.isLeap(from, to);
    if (waits) status.textContent = "Press Enter when you have finished typing.";
    return waits;
  }

  function reset() {
    inputs.reset();
    refresh();
    status.textContent = "Back to the published inputs.";
  }

  function link() {
    return inputs.writeAddress(document.body.matches(".embed") ? ownPage : location.href);
  }

  /** @param {string} name */
  async function file(name) {
    const text = (await withEngine())?.file(inputs.changes().flat(), name);
    if (text === "")
      status.textContent = "There is nothing to save until the marked value is mended.";
    return text ?? "";
  }

  async function refresh() {
    const address = inputs.writeAddress(location.href);
    if (address !== location.href) history.replaceState(null, "", address);
    const needsEngine = () => inputs.areChanged || showsAllRows;
    if (needsEngine() && !engine) {
      form.show(page.assumed, []);
      document.body.classList.add("not-updated");
      if (!(await withEngine())) return;
    }
    document.body.classList.remove("not-updated");
    const top = section.getBoundingClientRect().top;
    show(engine && needsEngine() ? redraw(engine) : undefined);
    // The answer above may have changed height, and the field in hand must not move.
    if (section.matches(":focus-within, :hover"))
      scrollBy(0, section.getBoundingClientRect().top - top);
  }

  /** @type {(engine: Engine) => Redrawing} */
  function redraw(engine) {
    try {
      return JSON.parse(engine.redraw(inputs.changes().flat(), showsAllRows, ROOT));
    } catch (error) {
      reportError(error);
      const message =
        "The calculator failed on these inputs. Try them with costlab estimate, and please report it.";
      return { report: null, problems: [{ key: "", message, isError: true }] };
    }
  }

  /** @param {Redrawing | undefined} redrawing nothing for the published report */
  function show(redrawing) {
    if (redrawing) placing.place(redrawing, inputs.areChanged);
    else placing.restore();
    const { report, problems = [] } = redrawing ?? {};
    // A bad value has no report, and the published one may be of another GPU.
    if (report !== null) assumed = report?.assumed ?? page.assumed;
    if (report !== null) form.lead(report?.discounts ?? page.first);
    form.show(assumed, problems);
    carryInputs();
    if (!showsAllRows) all("#ranking .rest")[0]?.append(allRows);
    actions.copied.hidden = true;
    actions.csv.dataset.download = report?.mainCsv ?? page.mainCsv;
    section.classList.toggle("refused", report === null);
    status.textContent = !inputs.areChanged
      ? ""
      : report
        ? `${report.figure} for your inputs; ${publishedBeside(report.figure)} as published.`
        : `No figure: ${problems[0]?.message}`;
  }

  /**
   * The published figure, with its caption where the reader's has another, such as other months.
   * @param {string} readers
   */
  function publishedBeside(readers) {
    const isSame = !publishedCaption || readers.startsWith(`${publishedCaption}:`);
    return (isSame ? "" : `${publishedCaption}: `) + published.join(" ").trim();
  }

  /** A neighbouring scenario opens with the reader's other inputs, and an embed's page with all. */
  function carryInputs() {
    all(".neighbours .choices").forEach((axis, i) => {
      for (const each of axis.querySelectorAll("a"))
        placing.set(each, "href", inputs.writeAddress(each.href, page.axes[i]));
    });
    for (const each of document.querySelectorAll("a")) {
      if (each.href === ownPage && each.closest(".embed")) placing.set(each, "href", link());
    }
  }

  function followAddress() {
    const before = `${inputs.changes()}`;
    inputs.readAddress(location.href);
    if (`${inputs.changes()}` !== before) refresh();
    unused.hidden = !inputs.unused.length;
    unused.textContent = `Not used, since this page has no such input: ${inputs.unused.join(", ")}.`;
  }

  block.before(section);
  for (const part of form.nodes) part.addEventListener("focusin", preload);
  addEventListener("popstate", followAddress);
  show(undefined);
  followAddress();
}

// Every deferred script has run by then: the form's data, tables.js and the rest of this one.
document.addEventListener("DOMContentLoaded", () =>
  all("#calculator-data").forEach(startCalculator),
);
