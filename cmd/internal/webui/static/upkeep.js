// The dialog of a Dead Ball, a Timeout, or the pause before Free Throws.
/** @import {Defense, Hex, Offense, Option, Ruleset, State} from "./types.js" */
/** @import {Child} from "./dom.js" */
import { dialog, fill, html, prompt, svg } from "./dom.js";
import { basket, centre } from "./geometry.js";
import { abilityOf, ratingsText } from "./rosters.js";
import { counted } from "./words.js";

/** @typedef {{ruleset: Ruleset, state: State, button: (option: Option | undefined, kind: string, ...label: Child[]) => HTMLElement}} Form */

/** @param {Hex[] | undefined} hexes Without any, it draws one defender on one attacker. */
function diagram(hexes) {
  const dot = (/** @type {number[]} */ [cx, cy], kind = "") => svg("circle", { cx, cy, r: 30, class: kind });
  return svg("svg", { class: "diagram", viewBox: "-245 -355 490 320", "aria-hidden": "true" }, svg("g", { transform: "rotate(-90)" },
    svg("path", { d: "M350,-190H310a165,190 0 0 0 0,380H350M350,-52H205v104H350" }),
    svg("circle", { class: "rim", cx: centre(basket)[0], r: 14 }),
    ...(hexes?.map((hex) => dot(centre(hex))) ?? [dot([105, 0], "rival"), dot([175, 0])])));
}

/** @param {string} name @param {number} bonus */
const signed = (name, bonus) => (bonus === 0 ? [] : [`${name} ${bonus > 0 ? "+" : "−"}${Math.abs(bonus)}`]);

/** @param {Offense | Defense} scheme */
function traits(scheme) {
  if ("pace" in scheme) return [`Pace ${scheme.pace}`, ...signed("rebounds", scheme.rebounds)];
  return [...(scheme.sag ? ["sags to the rim"] : []), ...signed("pressure", scheme.pressure), ...signed("rebounds", scheme.rebounds)];
}

const headings = {
  offense: ["Offensive Scheme", "Pace is the length of a Fast Break, in seconds"],
  defense: ["Defensive Scheme", "Pressure hinders drives and passes"],
};

/** @param {Form} form @param {"offense" | "defense"} kind */
function schemes({ ruleset, state, button }, kind) {
  const active = state.view.teams[state.seat][kind];
  const own = ruleset.teams.find(({ name }) => name === ruleset.matchup[state.seat])?.[`${kind}s`];
  return html("section", {}, html("h3", {}, headings[kind][0], " ", html("small", {}, headings[kind][1])),
    html("div", { class: "schemes" }, ...ruleset[`${kind}s`].filter(({ name }) => own?.includes(name) ?? true).map((scheme) => {
      const node = button(state.legal.find((option) => option.kind === kind && option.scheme === scheme.name), "scheme",
        diagram("pace" in scheme ? scheme.hexes : scheme.anchors), html("b", {}, scheme.name), html("small", {}, [...traits(scheme), ...(scheme.ability ? [scheme.ability] : [])].join("\n")));
      node.setAttribute("aria-pressed", String(scheme.name === active));
      return node;
    })));
}

/** @param {Form} form */
function cards({ ruleset, state, button }) {
  const team = state.view.teams[state.seat];
  const find = (/** @type {string} */ kind) => state.legal.find((option) => option.kind === kind);
  const room = Math.min(ruleset.hand_size - team.hand_size, team.deck_size);
  return html("section", {}, html("h3", {}, "Cards"), html("div", { class: "row" },
    button(find("draw"), find("draw") ? "primary" : "", room > 0 ? `Draw ${counted(room, "card")}` : team.deck_size > 0 ? "Hand is full" : "Deck is empty"),
    button(find("reshuffle"), "", team.discard.length > 0 ? `Shuffle in ${counted(team.discard.length, "discard")}` : "No discards"),
    find("redraw") && button(find("redraw"), "", "Trade the hand")));
}

/** @param {Form} form */
function substitution({ ruleset, state, button }) {
  const options = state.legal.filter((option) => option.kind === "substitute");
  const heading = html("h3", {}, "Substitution");
  if (options.length === 0) return html("section", {}, heading, html("p", { class: "note" }, state.view.upkeep_done.includes("substitute") ? "Made." : "Nobody is on the bench."));
  const [roster, players] = [ruleset.rosters[state.seat], state.view.teams[state.seat].players];
  const coming = html("select", { id: "coming", "aria-label": "Player who comes on" },
    ...[...new Set(options.map((option) => Number(option.place)))].map((place) => html("option", { value: place }, roster[place - 1].name)));
  const leaving = html("select", { id: "leaving", "aria-label": "Player who leaves" },
    ...players.map(({ name, statuses }, i) => html("option", { value: i + 1 }, name, statuses.length > 0 && ` (${statuses.join(", ")})`)));
  const [confirm, note] = [html("span"), html("p", { class: "note" })];
  const update = () => {
    fill(confirm, button(options.find(({ slot, place }) => slot === Number(leaving.value) && place === Number(coming.value)), "", "Swap"));
    const player = roster[Number(coming.value) - 1];
    fill(note, ratingsText(player), " ", abilityOf(ruleset, player.name));
  };
  update();
  return html("section", { onchange: update }, heading, html("div", { class: "row" }, coming, "for", leaving, confirm, note));
}

/** @param {Ruleset} ruleset @param {State} state @param {Form["button"]} button @param {Option} [advised] */
export function showUpkeep(ruleset, state, button, advised) {
  const [form, box] = [{ ruleset, state, button }, dialog("upkeep")];
  const opening = state.view.period === 1 && state.view.game_clock === ruleset.period_seconds;
  const find = (/** @type {string} */ kind) => state.legal.find((option) => option.kind === kind);
  const throws = state.view.free_throws ?? 0;
  const onlyPause = throws > 0 && state.legal.every(({ kind }) => kind === "done" || kind === "timeout");
  const title = onlyPause ? `${counted(throws, "Free Throw")} to come` : state.view.phase === "timeout" ? "Timeout" : opening ? "Before the first play" : "Dead Ball";
  const canDraw = Boolean(find("draw"));
  const scrolled = box.querySelector(".body")?.scrollTop ?? 0;
  const body = html("div", { class: "body" }, ...(onlyPause
    ? [html("section", {}, button(find("timeout"), "", "Call a Timeout"))]
    : [cards(form), substitution(form), schemes(form, "offense"), schemes(form, "defense")]));
  const note = onlyPause ? "A Timeout may come first." : opening ? "New to the game? Just play on." : "Each item may be used once. All are optional.";
  fill(box,
    html("div", { class: "head" },
      html("div", {}, html("h2", { id: "upkeep-title" }, title), html("p", { class: "note" }, note)),
      button(find("done"), canDraw ? "" : "primary", throws > 0 ? "Shoot the Free Throws" : "Play on")),
    body);
  if (advised?.kind === "substitute") {
    const [coming, leaving] = body.querySelectorAll("select");
    [coming.value, leaving.value] = [String(advised.place), String(advised.slot)];
    coming.dispatchEvent(new Event("change", { bubbles: true }));
  }
  box.open = true;
  body.scrollTop = scrolled;
  prompt(`${title}.`, onlyPause ? note : canDraw ? "Refill your hand, change what you like, then play on." : "Change what you like, or just play on.");
}
