// The panel that explains: what a choice would do, or else what the last one did.
/** @import {Child} from "./dom.js" */
/** @import {Card, GameEvent, Option} from "./types.js" */
import { checkView, eventView, noteView } from "./dice.js";
import { byId, fill, html, rewind } from "./dom.js";
import { entryOf, linked, term } from "./glossary.js";
import { icon } from "./icons.js";

/** @param {Child} title @param {Child[]} body */
export function showInsight(title, ...body) {
  fill(byId("insight"), html("h2", {}, title), ...body);
  rewind(byId("insight"));
}

/** @param {Card} card */
const cardTitle = ({ name }) => term(name, { class: "heading" }, name, icon("info"));

/** @param {Card} card */
const flavour = ({ note }) => note && html("p", { class: "flavour" }, note);

/** @param {Option} option */
export const optionView = ({ notes = [], checks = [] }) => [...notes.map(noteView), ...checks.map((check) => checkView(check))];

/** Tells of a card whose target is yet to be chosen. @param {Card} card @param {Option[]} options @param {string | false} obstacle */
export function explainCard(card, options, obstacle) {
  showInsight(cardTitle(card), html("p", {}, ...linked(entryOf(card.name, "card")?.text ?? card.text, card.name)), flavour(card),
    obstacle && noteView({ kind: "idle", text: obstacle }),
    options.length <= 6 && html("ul", { class: "ways" }, ...options.map(({ text, summary, idle }) =>
      html("li", { class: idle && "idle" }, html("span", {}, text.slice(card.name.length).replace(/^: /, "")), html("b", {}, summary)))));
}

/** @param {Option} option @param {Card} [card] The one that it plays. */
export function explainOption(option, card) {
  const way = card?.modes?.find(({ name }) => name === option.mode) ?? card;
  showInsight(card ? cardTitle(card) : option.text, card && way && !card.fundamental && html("p", {}, ...linked(way.text, card.name)),
    ...optionView(option), card && flavour(card));
}

/** The kinds of event with which a coach's decision begins. */
const openers = ["play", "defend", "read", "lay", "fast_break", "reset", "timeout"];
const headlines = ["play", "defend", "react", "steal", "violation", "out", "loose_ball", "period", "foul", "shooting_foul", "offensive_foul"];

/** Tells what has mattered since a seat's last decision. @param {GameEvent[]} events All so far. @param {number} seat */
export function explainLastPlay(events, seat) {
  const from = events.findLastIndex((event) => event.seat === seat && openers.includes(event.kind));
  const told = events.slice(Math.max(0, from))
    .filter((event, i) => event.period > 0 && (event.why || (headlines.includes(event.kind) && (i > 0 || from < 0))));
  const shown = told.length > 0 ? told : events.slice(from, from + 1);
  showInsight("The last play", ...shown.map((event) => eventView(event, false)),
    from < 0 && html("p", { class: "note" }, "Point at a choice, or tap it once, to see what it would do. Each roll is explained here afterwards."));
}
