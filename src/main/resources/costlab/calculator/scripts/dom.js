// Builds parts of the page. Only the engine's markup enters it as HTML; all else enters as text.
/* exported element, button, parsed, all */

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
 * @param {string} label
 * @param {() => void} onClick
 */
function button(label, onClick) {
  const node = element("button", { type: "button", class: "button" }, label);
  node.addEventListener("click", onClick);
  return node;
}

/** @param {string} markup */
function parsed(markup) {
  return Object.assign(document.createElement("template"), { innerHTML: markup }).content;
}

/**
 * An embed or a lab's own template may lack a part, and then there are none.
 * @param {string} selector
 * @param {ParentNode} within
 */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}
