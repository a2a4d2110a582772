// Line drawings on a 24 by 24 grid: one for each effect, for cards without any, and the review's buttons.
import { svg } from "./dom.js";

const ring = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** @type {Record<string, string>} */
const drawings = {
  shoot: `${ring(12, 5, 3)}M4 11h16M6 11l3 10M18 11l-3 10M12 11v10M8 16h8`,
  pass: `${ring(5, 12, 3)}M11 12h2M16 12h5M17 7l5 5-5 5`,
  dribble: `M2 6l5 14 5-10 3 5${ring(19, 8, 3)}`,
  drive: "M4 5l7 7-7 7M13 5l7 7-7 7",
  cut: "M3 20c9 0 5-13 17-13M16 3l5 4-4 5",
  screen: "M3 12h14M17 4v16M21 7v10",
  fake: "M5 20V9a5 5 0 0 1 10 0v7M11 13l4 4 4-4",
  clear: "M3 9h11a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3M3 19h6",
  read: `M2 12q10-13 20 0q-10 13-20 0${ring(12, 12, 2.5)}`,
  help: "M12 3l8 3v6q0 6-8 9q-8-3-8-9V6zM12 8v8M8 12h8",
  steal: "M13 2L5 14h6l-1 8 9-13h-6z",
  foul: `${ring(9, 14, 6)}M9 8h13v4l-7 1`,
  give: `${ring(12, 12, 9)}M12 8v8M8 12h8`,
  draw: "M6 3h12v18H6zM12 16V8M9 11l3-3 3 3",
  discard: "M6 3h12v18H6zM9 9l6 6M15 9l-6 6",
  move: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  clock: `${ring(12, 12, 9)}M12 7v5l4 2`,
  free_throw: `${ring(12, 7, 4)}M3 20h18M7 20a5 5 0 0 1 10 0`,
  reaction: "M6 3h12v18H6zM12 7v6M12 16v1",
  modifier: "M12 4v10M7 9h10M7 19h10",
  info: `${ring(12, 12, 9)}M12 11v6M12 7.5v.1`, close: "M6 6l12 12M18 6L6 18",
  first: "M6 5v14M18 5l-8 7 8 7", previous: "M15 5l-8 7 8 7", next: "M9 5l8 7-8 7", last: "M18 5v14M6 5l8 7-8 7",
};

/** @param {string} name */
export const icon = (name) => svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: drawings[name] }));
