// Builds and swaps parts of the page. Text only ever enters it as text.
/* exported element, find, prose, labelNodes, Region */

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Record<string, string>} attributes those that are empty are left out
 * @param {(Node | string)[]} children
 */
function element(name, attributes, ...children) {
  const node = document.createElement(name);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (value) node.setAttribute(attribute, value);
  }
  node.append(...children.filter((child) => child !== ""));
  return node;
}

/**
 * An embed or a lab's own template may lack a part; what is drawn for it then goes nowhere.
 * @param {string} selector
 * @returns {HTMLElement}
 */
function find(selector) {
  return document.querySelector(selector) ?? element("div", {});
}

/**
 * The only code that prints a provider, and it prints the tie with it.
 * @param {Label} label
 * @param {boolean} isInSentence
 */
function labelNodes({ text, words = text, url = "", sponsored, tie }, isInSentence) {
  const name = /^https?:\/\//i.test(url)
    ? element("a", { href: url, rel: sponsored ? "sponsored" : "" }, words)
    : words;
  return tie
    ? [name, " ", element("span", { class: "tie" }, isInSentence ? `(${tie})` : tie)]
    : [name];
}

/** @param {Prose} spans */
function prose(spans) {
  return spans.flatMap((span) => (typeof span === "string" ? span || [] : labelNodes(span, true)));
}

/** A part of the page that can show something else, and then what was published again. */
class Region {
  /** @param {string} selector */
  constructor(selector) {
    this.node = find(selector);
    this.published = [...this.node.childNodes];
  }

  /** @param {(Node | string)[] | undefined} nodes nothing for what was published */
  show(nodes) {
    this.node.replaceChildren(...(nodes ?? this.published));
  }
}
