// Turning the game's data into the words and figures that the page shows.
/** @import {Card, Option, Ruleset} from "./types.js" */

export const sides = ["Home", "Away"];

/** Names a seat by its team, with the seat too where that alone would mislead. @param {Ruleset} ruleset @param {number} seat */
export function sideName({ matchup }, seat) {
  const [team, keys] = [matchup[seat], sides.map((side) => side.toLowerCase())];
  if (!team || team === keys[seat]) return sides[seat];
  return team === matchup[1 - seat] || keys.includes(team) ? `${sides[seat]} (${team})` : team;
}

/** @param {Ruleset} ruleset @param {string} status As a View writes it. */
export function statusText(ruleset, status) {
  const found = ruleset.statuses.find(({ key }) => key === status);
  return found ? `${found.name}: ${found.text}` : status;
}

/** A ruleset's own Statuses share one look. @param {string} status */
export const statusClass = (status) => `status ${["hot", "cold", "tired", "beaten"].includes(status) ? status : "own"}`;

/** @param {string} status */
export const statusMark = (status) => (status === "beaten" ? "×" : [...status][0].toUpperCase());

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} name */
export function initials(name) {
  const words = name.match(/[\p{L}\p{N}]+/gu) ?? [name];
  return words.slice(0, 2).map((word) => [...word][0]).join("").toUpperCase();
}

/** @param {Ruleset} ruleset @param {number} period */
export function periodName(ruleset, period) {
  if (period > ruleset.periods) return `OT${period - ruleset.periods}`;
  return `${ruleset.periods === 4 ? "Q" : "P"}${period}`;
}

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Parts a card's text into what it does and what it needs. @param {Card} card */
export function cardText(card) {
  if (card.modes) return { does: card.text, needs: undefined };
  const [does, needs] = card.text.split(/ (?=Needs )/);
  return { does, needs };
}

/** The odds at a glance, such as "45% for 3"; empty if nothing is rolled. @param {Option} option */
export function odds(option) {
  if (option.chance === undefined) return "";
  const shot = option.rolls?.find((roll) => roll.kind === "shot");
  return percent(option.chance) + (shot ? ` for ${shot.points}` : "");
}

/** Each roll in turn, such as "Odds: pass 90% (roll 3+), shot 45% (roll 12+).". @param {Option} option */
export function rollsText(option) {
  const told = (option.rolls ?? []).flatMap(({ kind, chance, need, reroll }) => {
    if (kind === "no_foul") return chance < 1 ? `${percent(1 - chance)} to draw a foul` : [];
    if (kind === "stamina") return [];
    return `${kind.replace("_", " ")} ${percent(chance)}${chance > 0 && chance < 1 ? ` (roll ${need}+${reroll ? `, a ${reroll} is re-rolled` : ""})` : ""}`;
  });
  return told.length > 0 ? `Odds: ${told.join(", ")}.` : "";
}
