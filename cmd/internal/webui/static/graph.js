// The chance to win over a whole game, with the period breaks and the costliest decisions.
/** @import {Report} from "./types.js" */
import { byId, fill, html, svg } from "./dom.js";
import { periodName } from "./words.js";

/** @param {HTMLElement} node @param {number} x @param {number} [y] Both in percent. */
function place(node, x, y) {
  node.style.left = `${x}%`;
  if (y !== undefined) node.style.top = `${y}%`;
  return node;
}

/** Draws the graph with a seat's wins upward, and returns a function that moves its cursor to a frame.
 * @param {Report} report @param {number} seat */
export function drawGraph({ frames, mistakes, names, ruleset }, seat) {
  const x = (/** @type {number} */ frame) => (100 * frame) / Math.max(1, frames.length - 1);
  const y = (/** @type {number} */ frame) => 100 * (seat === 0 ? 1 - frames[frame].win_chance : frames[frame].win_chance);
  const line = frames.map((_, i) => `${x(i).toFixed(2)},${y(i).toFixed(2)}`).join("L");
  const half = (/** @type {number} */ top, /** @type {number} */ winner) =>
    svg("svg", { y: top, width: 100, height: 50, viewBox: `0 ${top} 100 50` }, svg("path", { class: `lead seat${winner}`, d: `M0,50L${line}V50Z` }));
  const starts = frames.flatMap(({ view }, i) => (view.period === frames[i - 1]?.view.period ? [] : i));
  const cursor = html("div", { class: "cursor" });
  fill(byId("graph"),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": "The chance to win, decision by decision" },
      half(0, seat), half(50, 1 - seat), svg("path", { class: "even", d: "M0,50H100" }), svg("path", { class: "curve", d: `M${line}` })),
    ...starts.map((i) => place(html("span", { class: "period" }, periodName(ruleset, frames[i].view.period)), x(i))),
    html("span", { class: `end top seat${seat}` }, `▲ ${names[seat]}`),
    html("span", { class: `end bottom seat${1 - seat}` }, `▼ ${names[1 - seat]}`),
    cursor,
    ...mistakes.filter((m) => m.seat === seat).map((m, rank) => place(html("span", { class: "pin" }, rank + 1), x(m.frame), y(m.frame))));
  return (/** @type {number} */ frame) => place(cursor, x(frame));
}
