// Building elements. Children are nodes or text, never markup, so a user's names stay text.

/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */
/** @typedef {Node | string | number | false | null | undefined} Child */

/** @template {Element} T @param {T} node @param {Attributes} attributes @param {Child[]} children */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, ...children);
  return node;
}

/** Replaces a node's children, skipping those that are false or missing. @param {Element} node @param {Child[]} children */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child instanceof Node ? child : child || child === 0 ? String(child) : [])));
}

/** @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export const html = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const dialog = (id) => /** @type {HTMLDialogElement} */ (byId(id));

/** @param {string} id */
export const control = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} selector @param {ParentNode} root */
export const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);

/** @type {WeakSet<EventTarget>} */
const scrolled = new WeakSet();
addEventListener("scroll", ({ target }) => target && scrolled.add(target), true);

/** Scrolls a panel back to its start. Doing so lays the page out, which is slow, so one that has not moved is left alone. @param {Element} panel */
export function rewind(panel) {
  if (scrolled.delete(panel)) panel.scrollTo(0, 0);
}

/** Names what the page waits for. The style sheets and the tests read it.
 * @param {"loading" | "busy" | "action" | "break" | "upkeep" | "taught" | "over" | "review"} screen */
export function setScreen(screen) {
  document.body.dataset.screen = screen;
}

/** @param {string} headline @param {Child[]} detail */
export function prompt(headline, ...detail) {
  fill(byId("prompt-text"), html("strong", {}, headline), " ", html("span", {}, ...detail));
}
