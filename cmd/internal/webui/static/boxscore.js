// The box score, which is also the last screen of a game.
/** @import {Box, Ruleset, State} from "./types.js" */
import { byId, dialog, fill, html } from "./dom.js";
import { counted, sideName } from "./words.js";

/** @typedef {Pick<State, "winner" | "forfeit" | "box"> & {names: string[], score: number[]}} Result */

const columns = [["Pts", "points"], ["FG", "field goals"], ["3P", "threes"], ["FT", "Free Throws"], ["Reb", "rebounds"], ["Stl", "steals"], ["PF", "fouls"]];

/** @param {string} name @param {Record<string, string | number>} line */
function row(name, line) {
  const made = (/** @type {string} */ key) => `${line[`${key}_made`]}/${line[key]}`;
  const cells = [line.points, made("shots"), made("threes"), made("free_throws"), line.rebounds, line.steals, line.fouls];
  return html("tr", {}, html("th", { scope: "row" }, name), ...cells.map((cell) => html("td", {}, cell)));
}

/** @param {Box} box @param {number} seat @param {string} name @param {number} score A drill's counts the points that it began with. */
function teamTable({ team, players }, seat, name, score) {
  return html("section", { class: `team seat${seat}` },
    html("h3", {}, html("span", { class: "name" }, name), html("b", {}, score)),
    html("table", {},
      html("tr", {}, html("td"), ...columns.map(([short, title]) => html("th", { scope: "col" }, html("abbr", { title }, short)))),
      ...players.map((player) => row(player.name, player)),
      row("Team", { ...team, rebounds: team.offensive_rebounds + team.defensive_rebounds })),
    html("p", { class: "note" },
      [counted(team.possessions, "possession"), counted(team.turnovers, "turnover"), counted(team.fast_breaks, "Fast Break"), counted(team.timeouts, "Timeout")].join(" · ")));
}

/** @param {Result} game @param {number} [seat] The person's. */
export function verdict({ names, winner, forfeit, score: both }, seat) {
  const score = both.toSorted((a, b) => b - a).join("–");
  if (winner === null) return `A draw, ${score}`;
  const who = winner === seat ? "You win" : `${names[winner]} wins`;
  return forfeit ? `${who} by forfeit` : `${who}, ${score}`;
}

/** @param {Ruleset} ruleset @param {Result} game @param {string} title */
export function showBoxScore(ruleset, { names, forfeit, box, score }, title) {
  fill(byId("box-title"), title);
  fill(byId("box-lead"), forfeit);
  fill(byId("box-teams"), ...box.map((team, seat) => teamTable(team, seat, `${sideName(ruleset, seat)} · ${names[seat]}`, score[seat])));
  dialog("box").showModal();
}
