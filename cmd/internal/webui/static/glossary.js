// Names that open their text: cards, Statuses, Schemes, players, teams and rules.
/** @import {Attributes, Child} from "./dom.js" */
/** @import {Formation, Hex, OnCourt, Player, Ruleset} from "./types.js" */
import { byId, dialog, fill, html, svg } from "./dom.js";
import { drawFloor } from "./floor.js";
import { centre, halfLength, halfWidth } from "./geometry.js";
import { spendPress } from "./input.js";
import { statusName } from "./words.js";

/** @type {[Exclude<keyof Player, "name">, string][]} */
export const ratings = [["speed", "Spd"], ["finishing", "Fin"], ["shooting", "Sht"], ["passing", "Pas"], ["defense", "Def"], ["rebounding", "Reb"], ["stamina", "Sta"]];

/** @type {Record<string, string>} */
const kinds = { card: "Card", status: "Status", offense: "Offensive Scheme", defense: "Defensive Scheme", player: "Player", team: "Team", rule: "Rule" };

/** @type {Ruleset} */
let ruleset;
/** @type {Map<string, string>} */
let pictures = new Map();
let names = /(?!)/gu;

/** Sets the ruleset whose names the page explains. @param {Ruleset} described @param {Record<string, string>} addresses Of its cards' pictures. */
export function useRuleset(described, addresses) {
  [ruleset, pictures] = [described, new Map(Object.entries(addresses))];
  const patterns = ruleset.glossary.map(({ name }) => name).filter((name) => name !== "Action")
    .sort((a, b) => b.length - a.length).map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  names = new RegExp(`(?<![\\p{L}\\p{N}])(${patterns.join("|")})(?=s?(?![\\p{L}\\p{N}]))`, "gu");
}

export const rulesetInUse = () => ruleset;

/** @param {string} card */
export const picture = (card) => pictures.has(card) && html("img", { class: "picture", src: pictures.get(card), alt: "" });

/** @param {string} name @param {string} kind */
export const entryOf = (name, kind) => ruleset.glossary.find((entry) => entry.name === name && entry.kind === kind);

/** A button that opens a name's text. @param {string} name @param {Attributes} attributes @param {Child[]} label By default the name. */
export const term = (name, attributes = {}, ...label) => html("button", {
  type: "button", tabindex: -1, "data-term": name, onclick: () => showTerm(name), ...attributes, class: `term ${attributes.class ?? ""}`,
}, ...(label.length > 0 ? label : [name]));

/** Makes a button of the first mention of each name in a text. @param {string} text @param {string[]} except */
export function linked(text, ...except) {
  const seen = new Set(except);
  return text.split(names).map((part, i, parts) => {
    const isVerb = ruleset.cards.some(({ name, fundamental }) => fundamental && name === part) && /(^|[.:] )$/.test(parts[i - 1]);
    if (i % 2 === 0 || seen.has(part) || isVerb) return part;
    seen.add(part);
    return term(part);
  });
}

/** How a Scheme lines up against one of the other kind. @param {Ruleset} described @param {string} offense @param {string} defense @returns {Formation} */
export function formationOf({ offenses, defenses }, offense, defense) {
  const index = offenses.findIndex(({ name }) => name === offense);
  return { offense: offenses[index].hexes, defense: defenses.find(({ name }) => name === defense)?.against?.[index] ?? [], ball: offenses[index].ball_handler };
}

/** Draws a Scheme on half a court, against the first of the other kind. @param {string} name @param {string} kind */
function diagram(name, kind) {
  const [offense, defense] = kind === "offense" ? [name, ruleset.defenses[0].name] : [ruleset.offenses[0].name, name];
  const formation = formationOf(ruleset, offense, defense);
  const tokens = (/** @type {Hex[]} */ hexes, /** @type {boolean} */ own) => hexes.map((hex, i) =>
    svg("g", { class: `token seat${Number(!own)}`, transform: `translate(${centre(hex)})` }, svg("circle", { class: "disc", r: 20 }), svg("text", {}, i + 1)));
  const caption = `${name} in blue, against ${kind === "offense" ? defense : offense}`;
  return html("figure", {}, svg("svg", { class: "diagram", viewBox: `0 ${-halfWidth} ${halfLength} ${2 * halfWidth}`, "aria-hidden": "true" },
    drawFloor(ruleset, 0), ...tokens(formation.offense, kind === "offense"), ...tokens(formation.defense, kind === "defense")), html("figcaption", { class: "note" }, caption));
}

/** @param {Ruleset["glossary"][number]} entry */
function section({ name, kind, text, note }) {
  const isFundamental = kind === "card" && ruleset.cards.some((card) => card.name === name && card.fundamental);
  return html("section", {}, html("h3", {}, isFundamental ? "Fundamental" : kinds[kind]), kind === "card" && picture(name),
    text && html("p", {}, ...linked(text, name)), note && html("p", { class: "flavour" }, note), /^(offense|defense)$/.test(kind) && diagram(name, kind));
}

/** @param {string} title @param {Child[]} body */
function show(title, ...body) {
  fill(byId("term-title"), title);
  fill(byId("term-body"), ...body);
  for (const button of byId("term-body").querySelectorAll("button")) button.tabIndex = 0;
  if (!dialog("term").open) dialog("term").showModal();
  byId("term-close").focus({ preventScroll: true });
  spendPress();
}

/** @param {string} name */
export function showTerm(name) {
  show(name, ...ruleset.glossary.filter((entry) => entry.name === name).map(section));
}

/** @param {string} title @param {string[]} cards With repeats. */
export function showPile(title, cards) {
  show(title, cards.length === 0 && html("p", {}, "None."), html("div", { class: "slips" }, ...slips(cards)));
}

/** Small cards that open their text. @param {string[]} cards With repeats. @param {string} [stressed] */
export const slips = (cards, stressed) => [...new Set(cards)].map((name) => {
  const [copies, side] = [cards.filter((other) => other === name).length, ruleset.cards.find((card) => card.name === name)?.defensive ? "defensive" : "offensive"];
  return term(name, { class: `slip ${side}${name === stressed ? " selected" : ""}` }, name, copies > 1 && ` ×${copies}`);
});

/** @param {number} seat @param {Pick<OnCourt, "name" | "statuses">} player */
export function showPlayer(seat, { name, statuses }) {
  const player = ruleset.rosters[seat].find((other) => other.name === name);
  const { text, note } = entryOf(name, "player") ?? {};
  show(name,
    html("dl", { class: "ratings" }, ...ratings.map(([key]) => html("div", {}, html("dt", {}, key), html("dd", {}, player?.[key])))),
    text && html("p", {}, ...linked(text, name)), note && html("p", { class: "flavour" }, note),
    ...statuses.map((key) => statusName(ruleset, key)).map((status) => html("p", {}, html("b", {}, status, ". "), entryOf(status, "status")?.text)));
}
