// The empty court: boards, paint, hexes and lines.
/** @import {CourtHex, Ruleset} from "./types.js" */
import { svg } from "./dom.js";
import { basket, centre, corners, halfLength, halfWidth, neighbourSteps, outline } from "./geometry.js";

const bounds = { x: -halfLength, y: -halfWidth, width: 2 * halfLength, height: 2 * halfWidth };

/** @param {CourtHex[]} hexes */
const area = (hexes) => hexes.map(({ hex }) => outline(centre(hex))).join("");

function boards() {
  const [rows, length, shades] = [36, 138, 5];
  const height = bounds.height / rows;
  const paths = Array.from({ length: shades }, () => "");
  for (let row = 0; row < rows; row++) {
    for (let x = bounds.x - ((row * 53) % length), board = 0; x < halfLength; x += length, board++) {
      const [from, to] = [Math.max(x, bounds.x), Math.min(x + length, halfLength)];
      paths[(row * row + 3 * board + row) % shades] += `M${from},${bounds.y + row * height}H${to}v${height}H${from}Z`;
    }
  }
  return paths.map((d, shade) => svg("path", { d, class: "boards", "fill-opacity": shade * 0.028 }));
}

/** The edges between hexes from which a shot is worth a different number of points. @param {CourtHex[]} court */
function pointLines(court) {
  const points = new Map(court.map((h) => [String(h.hex), h.points]));
  return court.flatMap(({ hex, points: own }) => {
    const around = corners(centre(hex));
    return neighbourSteps.map(([right, down], i) =>
      (points.get(String([hex[0] + right, hex[1] + down])) ?? 0) > own ? `M${around[i]}L${around[(i + 1) % 6]}` : "");
  }).join("");
}

/** One end, drawn on the right. @param {CourtHex[]} court @param {number} seat The seat that attacks it. @param {boolean} turned */
function end(court, seat, turned) {
  const far = Math.max(...court.map((h) => h.points));
  const [x] = centre(basket);
  return svg("g", { class: `seat${seat}`, transform: turned && "rotate(180)" },
    svg("path", { class: "inside", d: area(court.filter((h) => h.points < far && h.half_court)) }),
    svg("path", { class: "line paint", d: `M${halfLength},-52H${x - 68}v104H${halfLength}` }),
    svg("path", { class: "line", d: `M${x - 68},-52a52,52 0 0 0 0,104` }),
    svg("path", { class: "line arc", d: pointLines(court) }),
    svg("path", { class: "backboard", d: `M${x + 19},-25v50M${x + 19},0h-7` }),
    svg("circle", { class: "hoop", cx: x, r: 12 }));
}

/** @param {Ruleset} ruleset @param {number} seat The seat that attacks to the right. */
export function drawFloor({ court }, seat) {
  return svg("g", {},
    svg("rect", { class: "apron", x: bounds.x - 12, y: bounds.y - 12, width: bounds.width + 24, height: bounds.height + 24, rx: 14 }),
    svg("rect", { class: "wood", ...bounds }),
    ...boards(),
    svg("path", { class: "grid", d: area(court) }),
    end(court, seat, false),
    end(court, 1 - seat, true),
    svg("path", { class: "line", d: `M0,${-halfWidth}V-52M0,52V${halfWidth}` }),
    svg("circle", { class: "line middle", r: 52 }),
    svg("text", { class: "brand" }, "HALFCOURT"),
    svg("rect", { class: "line", ...bounds }));
}
