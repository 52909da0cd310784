// The reader's inputs as a scenario file: the published keys, changed as Overrides.java would.
/* exported scenarioFile */

/** @param {Inputs} inputs */
function scenarioFile(inputs) {
  const { scenario } = inputs;
  /** @type {FileNode} */
  let file = scenario.page.file;
  const changed = inputs.changed();
  for (const { key } of changed) {
    const text = inputs.text(key);
    for (const rival of text ? scenario.rivalsOf(key) : []) file = withKey(file, rival, "");
    file = withKey(file, key, text && key === scenario.form.gpusKey ? [text] : text);
  }
  const [, title] = scenario.page.file.entries.find(([key]) => key === "title") ?? [];
  if (title && changed.length) file = withKey(file, "title", `${title}, with other inputs`);
  return `${yamlLines(file).join("\n")}\n`;
}

/**
 * A copy with the value at a path such as "items.2.hours". An empty value stands for none.
 * @param {FileNode} parent
 * @param {string} path
 * @param {FileNode} value
 * @returns {FileNode}
 */
function withKey(parent, path, value) {
  if (!path) return value;
  const entries = new Map(
    typeof parent === "object" && "entries" in parent && !Array.isArray(parent)
      ? parent.entries
      : [],
  );
  // A name may hold a point, as in discount.Vast.ai.
  const step = entries.has(path) ? path : path.split(".")[0];
  const rest = path.slice(step.length + 1);
  if (Array.isArray(parent)) {
    return parent.map((item, i) => (i + 1 === Number(step) ? withKey(item, rest, value) : item));
  }
  // A list of one may be written as its only item.
  if (step === "1" && rest && !entries.has(step)) return withKey(parent, rest, value);
  return { entries: [...entries.set(step, withKey(entries.get(step) ?? "", rest, value))] };
}

/**
 * @param {FileNode} node
 * @returns {string[]}
 */
function yamlLines(node) {
  if (typeof node === "string") return [yamlScalar(node)];
  if (Array.isArray(node)) {
    return node.flatMap((item) => yamlLines(item).map((line, i) => (i ? "  " : "- ") + line));
  }
  const lines = node.entries
    .filter(([, value]) => value !== "")
    .flatMap(([key, value]) =>
      typeof value === "string"
        ? [`${yamlScalar(key)}: ${yamlScalar(value)}`]
        : [`${yamlScalar(key)}:`, ...yamlLines(value).map((line) => `  ${line}`)],
    );
  return lines.length ? lines : ["{}"];
}

/**
 * Bare where YAML can take it for nothing else, and otherwise quoted.
 * @param {string} text
 */
function yamlScalar(text) {
  if (/^\w([\w .,%()+/-]*[\w.%)])?$/.test(text) && !/^null$/i.test(text)) return text;
  return JSON.stringify(text).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff]/g,
    (unprintable) => `\\u${unprintable.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
