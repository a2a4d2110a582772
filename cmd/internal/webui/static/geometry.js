// Where hexes lie in the drawing, whose origin is the centre of the court.
/** @import {Hex} from "./types.js" */
/** @typedef {[number, number]} Point */

const radius = 30;
const rowHeight = (radius * Math.sqrt(3)) / 2;
const [middleColumn, middleRow] = [7, 8];

export const halfLength = (1.5 * middleColumn + 1) * radius;
export const halfWidth = (middleRow + 1) * rowHeight;
/** @type {Hex} */
export const basket = [2 * middleColumn, middleRow];

/** The steps to a hex's neighbours. Neighbour i lies beyond the edge from corner i to corner i + 1. */
export const neighbourSteps = [[1, 1], [0, 2], [-1, 1], [-1, -1], [0, -2], [1, -1]];

/** @param {Hex} hex @param {boolean} turned Whether the attack runs to the left. @returns {Point} */
export function centre([column, row], turned = false) {
  const sign = turned ? -1 : 1;
  return [sign * (column - middleColumn) * 1.5 * radius, sign * (row - middleRow) * rowHeight];
}

/** @param {Point} point @param {number} size @returns {string[]} */
export function corners([x, y], size = radius) {
  return neighbourSteps.map((_, i) => {
    const angle = (i * Math.PI) / 3;
    return `${(x + size * Math.cos(angle)).toFixed(1)},${(y + size * Math.sin(angle)).toFixed(1)}`;
  });
}

/** @param {Point} point @param {number} [size] */
export const outline = (point, size) => `M${corners(point, size).join("L")}Z`;
