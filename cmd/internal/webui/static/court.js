// What stands on the court: players, the ball, and the marks of the actions on offer.
/** @import {Point} from "./geometry.js" */
/** @import {Formation, Hex, OnCourt, Option, Ruleset, View} from "./types.js" */
import { byId, fill, svg } from "./dom.js";
import { drawFloor } from "./floor.js";
import { basket, centre, halfLength, outline } from "./geometry.js";
import { showPlayer } from "./glossary.js";
import { initials, percent, sides, statusClass, statusMark, statusName } from "./words.js";

/** @typedef {{node: SVGGElement, seat: number, name: string, at: Point}} Token */
/** @typedef {{option: Partial<Option>, label?: string, tone?: string, pick?: (event: PointerEvent) => void, dwell?: (event: PointerEvent) => unknown}} Mark */

const root = byId("court");
const stage = byId("stage");

// On a phone the camera closes in on one half, by as much as the stage has room for.
new ResizeObserver(([{ contentRect: room }]) => {
  const { width, height } = /** @type {SVGSVGElement} */ (/** @type {Element} */ (root)).viewBox.baseVal;
  const fit = (/** @type {number} */ shown) => Math.min(room.width / shown, room.height / height);
  const close = fit(0.52 * width);
  stage.style.setProperty("--zoom", String(close / fit(width) || 1));
  stage.style.setProperty("--pan", `${Math.max(0, width - room.width / close) / 2 || 0}px`);
}).observe(stage);

/** @param {SVGElement} node @param {Point} point */
function put(node, [x, y]) {
  node.style.transform = `translate(${x}px, ${y}px)`;
}

/** @param {Ruleset} ruleset @param {number} seat @param {OnCourt} player */
function face(ruleset, seat, player) {
  return [
    svg("title", {}, [player.name, ...player.statuses.map((status) => statusName(ruleset, status))].join(", ")),
    svg("circle", { class: "shadow", r: 21, cy: 3 }),
    svg("circle", { class: "disc", r: 20 }),
    svg("text", {}, initials(player.name, ruleset.rosters[seat])),
    ...player.statuses.map((status, i) => svg("g", { class: statusClass(status), transform: `translate(${13 * i - 15},-16)` },
      svg("circle", { r: 8 }), svg("text", {}, statusMark(status)))),
  ];
}

/** The hex that stands for an action, if any does. @param {Partial<Option>} option */
export const targetOf = ({ hex, rolls = [], shifts = [] }) => hex ?? (rolls.some(({ kind }) => kind === "shot") ? basket : shifts.at(0)?.to);

/** A run, which stops short of the hex's centre. @param {Point} from @param {Point} to @param {string} tone */
function arrow([x0, y0], [x1, y1], tone) {
  const [length, angle] = [Math.hypot(x1 - x0, y1 - y0) - 8, (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI];
  return svg("path", { class: `run ${tone}`, d: `M0,0H${length}m-10,-7l10,7l-10,7`, transform: `translate(${x0},${y0}) rotate(${angle})` });
}

export class Court {
  /** @type {Token[]} */
  #tokens = [];
  /** @type {Token | undefined} */
  #holder;
  #under = svg("g");
  #over = svg("g");
  #players = svg("g");
  #ball = svg("g", { class: "ball" }, svg("circle", { r: 9 }), svg("path", { d: "M-9 0H9M0-9V9M-6-6.5Q-1 0-6 6.5M6-6.5Q1 0 6 6.5" }));
  #halfCourt;
  #seat;
  #ruleset;

  /** @param {Ruleset} ruleset @param {number} seat The seat that attacks to the right. */
  constructor(ruleset, seat) {
    this.#seat = seat;
    this.#ruleset = ruleset;
    this.#halfCourt = new Set(ruleset.court.filter((h) => h.half_court).map((h) => String(h.hex)));
    fill(root, svg("g", { class: "camera" }, drawFloor(ruleset, seat), this.#under, this.#players, this.#over));
    stage.dataset.camera = "whole";
  }

  /** @param {Hex} hex @param {number} possession */
  #point(hex, possession) {
    return centre(hex, possession !== this.#seat);
  }

  /** @param {number} seat @param {string | undefined} name */
  #find(seat, name) {
    return this.#tokens.find((token) => token.seat === seat && token.name === name);
  }

  /** @param {View} view */
  show(view) {
    const standing = view.teams.flatMap((team, seat) => team.players.map((player) => ({ seat, player })));
    this.#tokens = standing.map(({ seat, player }, i) => {
      const node = this.#tokens[i]?.node ?? svg("g");
      const token = { node, seat, name: player.name, at: this.#point(player.hex, view.possession) };
      node.setAttribute("class", `token seat${seat}${player.statuses.includes("beaten") ? " faded" : ""}`);
      fill(node, ...face(this.#ruleset, seat, player));
      node.onclick = () => showPlayer(seat, player);
      put(node, token.at);
      return token;
    });
    const holder = view.teams[view.possession].players[view.ball - 1];
    this.give(view.possession, holder.name);
    if (!this.#ball.isConnected) fill(this.#players, ...this.#tokens.map((token) => token.node), this.#ball);
    const settled = standing.every(({ player }) => this.#halfCourt.has(String(player.hex)));
    stage.dataset.camera = !settled ? "whole" : view.possession === this.#seat ? "right" : "left";
    root.setAttribute("aria-label", `${sides[view.possession]}'s ${holder.name} has the ball. ` +
      standing.map(({ seat, player }) => `${sides[seat]} ${player.name} at ${player.hex.join(", ")}`).join("; "));
    this.mark(view, []);
  }

  /** Lines both teams up as a Scheme would. @param {View} view @param {Formation} formation @param {number} possession */
  preview(view, { offense, defense, ball }, possession) {
    const teams = view.teams.map((team, seat) =>
      ({ ...team, players: team.players.map((player, i) => ({ ...player, hex: (seat === possession ? offense : defense)[i] })) }));
    this.show({ ...view, possession, ball, teams: [teams[0], teams[1]] });
  }

  /** @param {number} seat @param {string | undefined} name @param {Hex} hex @param {number} possession */
  move(seat, name, hex, possession) {
    const token = this.#find(seat, name);
    if (!token) return;
    put(token.node, (token.at = this.#point(hex, possession)));
    if (token === this.#holder) this.give(seat, name);
  }

  /** Hands a player the ball. @param {number} seat @param {string | undefined} name */
  give(seat, name) {
    this.#holder = this.#find(seat, name);
    for (const token of this.#tokens) token.node.classList.toggle("holder", token === this.#holder);
    if (this.#holder) put(this.#ball, [this.#holder.at[0] + 17, this.#holder.at[1] + 14]);
  }

  /** Sends the ball through the air. @param {number} possession @param {Hex} hex */
  toss(possession, hex = basket) {
    this.give(possession, undefined);
    put(this.#ball, this.#point(hex, possession));
  }

  /** Fades all but the holder, until the next show. */
  spotlight() {
    for (const token of this.#tokens) token.node.classList.toggle("faded", token !== this.#holder);
  }

  /** Lights the targets of some actions of the View's seat, in place of those lit before. @param {View} view @param {Mark[]} marks */
  mark(view, marks) {
    const height = (/** @type {Mark} */ { option }) => this.#point(targetOf(option) ?? basket, view.possession)[1];
    // In a review, the labels of the two plays point away from each other.
    const played = marks.find(({ tone }) => tone === "mistaken");
    const lowest = played && marks.reduce((low, mark) => (height(mark) > height(low) ? mark : low), played);
    const drawn = marks.map((mark) => this.#draw(view, mark, mark === lowest));
    fill(this.#under, ...drawn.flatMap(({ under }) => under));
    fill(this.#over, ...drawn.map(({ over }) => over));
  }

  /** @param {View} view @param {Mark} mark @param {boolean} below Where its label goes, if there is room. */
  #draw(view, { option, label = option.chance === undefined ? "" : percent(option.chance), tone = "", pick, dwell }, below) {
    const point = (/** @type {Hex} */ hex) => this.#point(hex, view.possession);
    const holder = view.teams[view.possession].players[view.ball - 1];
    const rolls = (option.rolls ?? []).map((roll) => roll.kind);
    const shifts = option.shifts ?? [];
    const target = targetOf(option);
    if (!target) return { under: [], over: null };
    const [x, y] = point(target);
    const trail = (/** @type {Hex} */ from, /** @type {Hex} */ to) => svg("path", { class: `trail ${tone}`, d: `M${point(from)}L${point(to)}` });
    const landing = (/** @type {Hex} */ start) => shifts.find(({ from }) => String(from) === String(start))?.to ?? start;
    const shooter = landing(rolls.includes("pass") ? target : holder.hex);
    const under = [
      svg("path", { class: `glow ${tone}`, d: outline([x, y], 29) }),
      ...shifts.flatMap(({ seat, from, to }) => (seat === view.seat ? arrow(point(from), point(to), tone) : [])),
      ...(rolls.includes("pass") ? [trail(holder.hex, shooter)] : []),
      ...(rolls.includes("shot") && (tone || !option.hex) ? [trail(shooter, basket)] : []),
    ];
    const width = 12 + 8.2 * label.length;
    const lift = y < -190 || (below && y < 190) ? -31 : 31;
    const middle = Math.max(width / 2 - halfLength, Math.min(x, halfLength - width / 2));
    const over = svg("g", { class: `target ${tone}${pick ? " live" : ""}`, "data-action": (pick && option.name) || null, onclick: pick, onpointermove: dwell },
      svg("path", { d: outline([x, y], 28) }),
      label && svg("rect", { x: middle - width / 2, y: y - lift - 10, width, height: 20, rx: 10 }),
      label && svg("text", { x: middle, y: y - lift }, label));
    return { under, over };
  }
}
