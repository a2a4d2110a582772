// The faces of cards and Fundamentals.
/** @import {Card, Option} from "./types.js" */
import { html } from "./dom.js";
import { picture } from "./glossary.js";
import { icon } from "./icons.js";
import { cardText, odds } from "./words.js";

/** A few words on some actions: the summary of one, or the best odds among several. @param {Option[]} options */
export function summary(options) {
  const useful = options.filter(({ idle }) => !idle);
  if (options.length === 1 || useful.length === 0) return options[0]?.summary ?? "";
  const rolled = useful.filter((option) => option.chance !== undefined).sort((a, b) => Number(b.chance) - Number(a.chance));
  if (rolled.length === 0) return "";
  return (rolled.some((option) => option.chance !== rolled[0].chance) ? "up to " : "") + odds(rolled[0]);
}

/** @param {Card} card @returns {string[]} */
function drawings(card) {
  if (card.modes) return card.modes.map((mode) => drawings(mode)[0]);
  return card.reaction ? ["reaction"] : card.effects.length > 0 ? card.effects : ["modifier"];
}

const sideNames = { offense: "Offense", defense: "Defense", either: "Either side" };

/** @param {Card} card @param {Option[]} options Its legal actions. @param {number} copies How many are in the hand.
 * @param {"" | "idle" | "idle blocked"} use Idle if it is for the other end of the court, and blocked if its needs are not met. */
export function cardButton(card, options, copies, use) {
  const { does, needs } = cardText(card);
  const name = html("span", { class: "title" }, card.name);
  const figure = summary(options);
  const futile = options.length > 0 && options.every(({ idle }) => idle);
  const icons = drawings(card).slice(0, 4).map(icon);
  const art = picture(card.name);
  const attributes = {
    class: `${card.fundamental ? "fundamental" : "card"} ${card.defensive ? "defensive" : "offensive"} ${use}${futile ? " futile" : ""}${does.length > 100 ? " wordy" : ""}`,
    "data-card": card.name, "aria-disabled": String(options.length === 0), "aria-description": card.text,
  };
  if (card.fundamental) return html("button", attributes, icons[0], html("span", {}, name, figure && html("span", { class: "odds" }, figure)));
  return html("button", attributes,
    html("span", { class: "art" }, ...(art ? [art] : icons), copies > 1 && html("span", { class: "copies" }, `×${copies}`)),
    name,
    html("span", { class: "text" }, use.includes("blocked") && needs ? html("i", {}, needs) : does),
    html("span", { class: "odds" }, figure || (use.includes("blocked") ? "Not now" : sideNames[card.side])));
}
