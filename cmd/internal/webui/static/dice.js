// Rolls and remarks, before a choice and after it.
/** @import {Check, GameEvent, Note} from "./types.js" */
import { html } from "./dom.js";
import { linked, term } from "./glossary.js";
import { percent, signed } from "./words.js";

/** @param {number} face @param {boolean} made */
export const die = (face, made) => html("span", { class: `die ${made ? "good" : "bad"}`, role: "img", "aria-label": `rolled ${face}` }, face);

/** @param {Check} check */
const headline = ({ label, face, made, need, chance }) => (face === undefined
  ? [html("b", {}, `${label} needs ${need}`), ` on the d20: ${percent(chance)}`]
  : [die(face, Boolean(made)), html("b", {}, ` ${label} needed ${need}`)]);

/** The terms that add up to a roll's number. @param {Check} check */
const parts = (check) => html("ul", { class: "parts" }, ...check.parts.map(({ name, value, term: entry }, i) =>
  html("li", { class: i === 0 || value === 0 ? "" : value < 0 ? "helps" : "hinders" },
    (i === 0 || value !== 0) && html("b", {}, i === 0 ? value : signed(value)), " ", entry ? term(entry, {}, name) : name)));

/** @param {Check} check @param {boolean} folded Whether its terms wait for a click. */
export function checkView(check, folded = false) {
  if (check.kind.startsWith("no_") || check.kind === "in_bounds") return html("div", { class: "check" }, check.text);
  return folded
    ? html("details", { class: "check" }, html("summary", { tabindex: -1 }, ...headline(check)), parts(check))
    : html("div", { class: "check" }, html("span", {}, ...headline(check)), parts(check));
}

/** @param {Note} note */
export const noteView = ({ kind, text }) => html("p", { class: `remark ${kind}` }, ...linked(text));

/** The rolls that no coach chooses. */
const asides = ["stamina", "scramble"];

/** What happened, and why. @param {GameEvent} event @param {boolean} folded */
export const eventView = ({ text, say = text, why }, folded) => html("div", { class: why?.checks ? "told rolled" : "told" }, html("p", {}, ...linked(say)), " ",
  ...(why?.checks ?? []).map((check) => checkView(check, folded || asides.includes(check.kind))), ...(why?.notes ?? []).flatMap((note) => [noteView(note), " "]));
