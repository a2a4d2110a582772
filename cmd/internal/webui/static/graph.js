// The chance to win over a whole game, with the period breaks and the decisions that mattered.
/** @import {Mistake, Report} from "./types.js" */
import { byId, fill, html, svg } from "./dom.js";
import { gameTime, periodName } from "./words.js";

/** The room that a pin takes, in pixels. */
const pinWidth = 30;

/** @param {HTMLElement} node @param {number} x In percent. */
function place(node, x) {
  node.style.left = `${x}%`;
  return node;
}

/** Moves rising places apart by as little as it takes, within 0 to 100. @param {number[]} places @param {number} gap */
function spread(places, gap) {
  const moved = [...places];
  moved.forEach((x, i) => (moved[i] = Math.max(x, i === 0 ? gap / 2 : moved[i - 1] + gap)));
  for (let i = moved.length - 1; i >= 0; i--) moved[i] = Math.min(moved[i], (moved[i + 1] ?? 100 + gap / 2) - gap);
  return moved;
}

let placePins = () => {};
new ResizeObserver(() => placePins()).observe(byId("graph"));

/** Draws the graph with a seat's wins upward, and returns a function that moves its cursor to a frame.
 * @param {Report} report @param {number} seat @param {Mistake[]} mistakes @param {(frame: number) => void} jump */
export function drawGraph({ frames, ruleset }, seat, mistakes, jump) {
  const x = (/** @type {number} */ frame) => (100 * frame) / Math.max(1, frames.length - 1);
  const y = (/** @type {number} */ frame) => 100 * (seat === 0 ? 1 - frames[frame].win_chance : frames[frame].win_chance);
  const line = frames.map((_, i) => `${x(i).toFixed(2)},${y(i).toFixed(2)}`).join("L");
  const half = (/** @type {number} */ top, /** @type {number} */ winner) =>
    svg("svg", { y: top, width: 100, height: 50, viewBox: `0 ${top} 100 50` }, svg("path", { class: `lead seat${winner}`, d: `M0,50L${line}V50Z` }));
  const starts = frames.flatMap(({ view }, i) => (view.period === frames[i - 1]?.view.period ? [] : i));
  const [cursor, leaders] = [html("div", { class: "cursor" }), svg("path", { class: "leaders" })];
  fill(byId("graph"),
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": "The chance to win, decision by decision" },
      half(0, seat), half(50, 1 - seat), svg("path", { class: "even", d: "M0,50H100" }), leaders, svg("path", { class: "curve", d: `M${line}` })),
    ...starts.map((i) => place(html("span", { class: "period" }, periodName(ruleset, frames[i].view.period)), x(i))),
    cursor);
  const pins = mistakes.map(({ frame }, rank) => ({
    frame, node: html("button", { class: "pin", "data-frame": frame, "aria-label": `Decision ${rank + 1}, at ${gameTime(ruleset, frames[frame].view)}`, onclick: () => jump(frame) }, rank + 1),
  })).sort((a, b) => a.frame - b.frame);
  fill(byId("pins"), ...pins.map(({ node }) => node));
  placePins = () => {
    const places = spread(pins.map(({ frame }) => x(frame)), (100 * pinWidth) / (byId("graph").clientWidth || 1000));
    pins.forEach(({ node }, i) => place(node, places[i]));
    leaders.setAttribute("d", pins.map(({ frame }, i) => `M${places[i]},0L${x(frame)},${y(frame)}`).join(""));
  };
  placePins();
  return (/** @type {number} */ frame) => place(cursor, x(frame));
}
