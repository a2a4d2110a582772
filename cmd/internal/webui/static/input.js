// What all screens ask of keys and pointers: arrows move the focus, and a repeated press counts once.
import { all } from "./dom.js";

/** A second press within this many milliseconds and pixels belongs to the first. */
const [repeatTime, repeatReach] = [500, 24];

/** @typedef {{time: number, key?: string, x: number, y: number}} Press */
/** @type {Press | undefined} */
let latest;
/** The press that changed what lies under the pointer or the focus. @type {Press | undefined} */
let spent;

/** Makes the page ignore a repeat of the press that is being handled. */
export function spendPress() {
  spent = latest;
}

/** @param {Event} event @param {Press} press @param {boolean} repeated Whether the system says so. */
function screenPress(event, press, repeated) {
  const same = spent && spent.key === press.key && Math.hypot(press.x - spent.x, press.y - spent.y) <= repeatReach;
  if (spent && same && (repeated || press.time - spent.time < repeatTime)) {
    spent = { ...spent, time: repeated ? press.time : spent.time };
    event.preventDefault();
    event.stopImmediatePropagation();
  } else [latest, spent] = [press, undefined];
}

addEventListener("keydown", (event) => screenPress(event, { time: event.timeStamp, key: event.key, x: 0, y: 0 }, event.repeat), true);
// A click with no count comes from a key or from a script.
addEventListener("click", (event) => event.detail > 0 && screenPress(event, { time: event.timeStamp, x: event.x, y: event.y }, event.detail === 2), true);

let touching = false;
addEventListener("pointerdown", (event) => (touching = event.pointerType !== "mouse"), true);

/** A finger cannot hover, so its first tap only explains. @param {MouseEvent} click */
export const isTap = (click) => touching && click.detail > 0;

/** Tells whether a key press is the board's to take. @param {KeyboardEvent} event */
export function isShortcut(event) {
  const inList = event.target instanceof HTMLSelectElement && !/^(Arrow(Left|Right)|Escape|h|\?)$/.test(event.key);
  return !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || inList || document.querySelector(".modal[open]"));
}

/** @param {HTMLElement} from @param {HTMLElement[]} nodes @param {number} sign 1 is down. */
function nearestBeyond(from, nodes, sign) {
  const start = from.getBoundingClientRect();
  const distance = (/** @type {HTMLElement} */ node) => {
    const box = node.getBoundingClientRect();
    const ahead = sign > 0 ? box.top - start.bottom : start.top - box.bottom;
    return ahead < -8 ? Infinity : 2 * ahead + Math.abs(box.x + box.width / 2 - start.x - start.width / 2);
  };
  return nodes.filter((node) => distance(node) < Infinity).sort((a, b) => distance(a) - distance(b))[0];
}

/** Left and right go through some controls in order; up and down go by their places on the screen.
 * @param {KeyboardEvent} event @param {string} selector */
export function moveFocus(event, selector) {
  const sign = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!sign) return;
  const nodes = all(selector).filter((node) => node.offsetParent && !node.matches(":disabled"));
  const index = nodes.findIndex((node) => node === document.activeElement);
  const beyond = index >= 0 && /Up|Down/.test(event.key) ? nearestBeyond(nodes[index], nodes, sign) : undefined;
  (beyond ?? nodes.at(index < 0 ? 0 : (index + sign) % nodes.length))?.focus();
  event.preventDefault();
}

// A panel of text is one stop for Tab. Up and down then visit the names and rolls in it.
addEventListener("keydown", (event) => {
  const panel = event.target instanceof Element && event.target.closest("[data-roving]");
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!panel || !step) return;
  const stops = all("button, summary", panel).filter((node) => node.checkVisibility());
  const next = stops[stops.findIndex((node) => node === event.target) + step];
  next?.focus();
  if (next) event.preventDefault();
  event.stopImmediatePropagation();
}, true);
