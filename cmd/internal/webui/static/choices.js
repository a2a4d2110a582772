// The choices that lead from a card to one of its legal actions: the mode, the target, and a second target.
/** @import {Card, Hex, Option, View} from "./types.js" */
import { rulesetInUse } from "./glossary.js";
import { bare, initials } from "./words.js";

/** @typedef {{label: string, name: string, slot?: number, hex?: Hex, options: Option[]}} Choice */

/** The directions of a dribble, on a court where the attack runs to the right. @type {Record<string, string>} */
const arrows = { n: "↑", ne: "↗", se: "↘", s: "↓", sw: "↙", nw: "↖" };

/** The mode of a card that an action plays, or else the card. @param {Card} card @param {Option} option */
const played = (card, option) => card.modes?.find(({ name }) => name === option.mode) ?? card;

/** @param {View} view @param {Option} option @param {string} kind @param {Hex | undefined} hex */
function target(view, option, kind, hex) {
  if (kind === "direction") return { label: arrows[String(option.direction)], name: String(option.direction), hex };
  const slot = Number(kind === "rival" ? option.rival_slot : kind === "other" ? option.other_slot : option.slot);
  const seat = kind === "rival" ? 1 - view.seat : view.seat;
  const { name } = view.teams[seat].players[slot - 1];
  return { label: initials(name, rulesetInUse().rosters[seat]), name: kind === "rival" ? `their ${bare(name)}` : name, slot, hex };
}

/** @param {View} view @param {Card} card @param {Option} option @returns {Omit<Choice, "options">[]} */
function path(view, card, option) {
  const way = played(card, option);
  const steps = [
    ...(option.mode ? [{ label: option.mode, name: option.mode }] : []),
    ...(way.target === "none" ? [] : [target(view, option, way.target, option.hex)]),
    ...(way.second ? [target(view, option, way.second, option.second_hex)] : []),
  ];
  return steps.length > 0 ? steps : [{ label: "Play", name: card.name }];
}

/** Sorts actions that agree in their first `made` choices by the next one.
 * @param {View} view @param {Card} card @param {Option[]} options @param {number} made */
export function nextChoices(view, card, options, made) {
  /** @type {Map<string, Choice & {last: boolean}>} */
  const choices = new Map();
  for (const option of options) {
    const steps = path(view, card, option);
    const choice = choices.get(steps[made].name) ?? { ...steps[made], last: made === steps.length - 1, options: [] };
    choice.options.push(option);
    choices.set(choice.name, choice);
  }
  return [...choices.values()];
}
