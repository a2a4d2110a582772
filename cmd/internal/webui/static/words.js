// Turning the game's data into the words and figures that the page shows.
/** @import {Card, Option, Ruleset} from "./types.js" */

export const sides = ["Home", "Away"];

/** Names a seat by its team, with the seat too where that alone would mislead. @param {Ruleset} ruleset @param {number} seat */
export function sideName({ matchup }, seat) {
  const [team, keys] = [matchup[seat], sides.map((side) => side.toLowerCase())];
  if (!team || team === keys[seat]) return sides[seat];
  return team === matchup[1 - seat] || keys.includes(team) ? `${sides[seat]} (${team})` : team;
}

/** Spells out a bot's level and style. @param {string} name */
export const coachName = (name) => name.replace(/,level=(\d+)/, " level $1").replace(",style=", ", ");

/** Returns the coaches' names as the page shows them. @param {string[]} names @param {number} [own] The person's seat. */
export const coachNames = (names, own) => names.map((name, seat) => (seat === own ? "You" : coachName(name)));

/** @param {Ruleset} ruleset @param {string} status As a View writes it. */
export const statusName = (ruleset, status) => ruleset.statuses.find(({ key }) => key === status)?.name ?? status;

/** @param {number} value @param {number} decimals */
export const signed = (value, decimals = 0) => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(decimals);

/** @param {string} text */
export const sentence = (text) => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).replace(/([^.!?])$/, "$1.");

/** A ruleset's own Statuses share one look. @param {string} status */
export const statusClass = (status) => `status ${["hot", "cold", "tired", "beaten"].includes(status) ? status : "own"}`;

/** @param {string} status */
export const statusMark = (status) => (status === "beaten" ? "×" : [...status][0].toUpperCase());

/** @param {number} chance */
export const percent = (chance) => `${Math.round(chance * 100)}%`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

/** A name as it stands after "your" or "their". @param {string} name */
export const bare = (name) => name.replace(/^the\s+(?=\S)/i, "");

/** Takes one more letter if a teammate has the same ones. @param {string} name @param {{name: string}[]} team */
export function initials(name, team) {
  const words = (/** @type {string} */ whole) => (bare(whole).match(/[\p{L}\p{N}]+/gu) ?? [whole]).slice(0, 2).map((word) => [...word]);
  const short = (/** @type {string} */ whole) => words(whole).map(([first]) => first).join("").toUpperCase();
  return short(name) + (team.some((other) => other.name !== name && short(other.name) === short(name)) ? (words(name).at(-1)?.[1] ?? "") : "");
}

/** @param {{periods: number}} ruleset @param {number} period */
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

/** @param {{periods: number}} ruleset @param {{period: number, game_clock: number}} moment */
export const gameTime = (ruleset, moment) => `${periodName(ruleset, moment.period)} ${clock(moment.game_clock)}`;
