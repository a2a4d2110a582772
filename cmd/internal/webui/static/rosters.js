// The players on court, with their ratings, Statuses and abilities.
/** @import {OnCourt, Player, Ruleset, View} from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { counted, initials, sideName, statusClass, statusMark, statusText } from "./words.js";

/** @type {[Exclude<keyof Player, "name">, string][]} */
const ratings = [["speed", "Spd"], ["finishing", "Fin"], ["shooting", "Sht"], ["passing", "Pas"], ["defense", "Def"], ["rebounding", "Reb"], ["stamina", "Sta"]];

/** @param {Ruleset} ruleset @param {string} status */
export function statusBadge(ruleset, status) {
  const text = statusText(ruleset, status);
  return html("span", { class: statusClass(status), role: "img", title: text, "aria-label": text }, statusMark(status));
}

/** @param {Ruleset} ruleset @param {string} player */
export const abilityOf = ({ abilities = {} }, player) => (Object.hasOwn(abilities, player) ? abilities[player] : "");

/** Lists the abilities of the team, its Schemes and its players on court, and then what it has lying or running.
 * @param {Ruleset} ruleset @param {View} view @param {number} seat @param {string[]} inForce */
function abilities(ruleset, view, seat, inForce) {
  const team = view.teams[seat];
  const holders = [
    ruleset.teams.find(({ name }) => name === ruleset.matchup[seat]),
    ruleset.offenses.find(({ name }) => name === team.offense),
    ruleset.defenses.find(({ name }) => name === team.defense),
    ...team.players.map(({ name }) => ({ name, ability: abilityOf(ruleset, name) })),
  ];
  const items = [
    ...inForce.map((sentence) => html("li", { class: "in-force" }, sentence)),
    ...holders.flatMap((holder) => (holder?.ability ? html("li", {}, html("b", {}, holder.name), " ", holder.ability) : [])),
  ];
  return items.length > 0 && html("ul", { class: "abilities" }, ...items);
}

/** @param {Player} player */
export const ratingsText = (player) => ratings.map(([key, short]) => `${short} ${player[key]}`).join(" · ");

/** @param {Ruleset} ruleset @param {number} seat @param {OnCourt} standing @param {boolean} hasBall */
function row(ruleset, seat, standing, hasBall) {
  const player = /** @type {Player} */ (ruleset.rosters[seat].find(({ name }) => name === standing.name));
  return html("tr", { class: hasBall && "holder" },
    html("th", { scope: "row", title: player.name }, html("div", {},
      html("span", { class: "badge", "aria-hidden": "true" }, initials(player.name)),
      html("span", { class: "name" }, player.name), ...standing.statuses.map((status) => statusBadge(ruleset, status)))),
    ...ratings.map(([key]) => html("td", { class: player[key] >= 3 && "strong" }, player[key])));
}

/** @param {Ruleset} ruleset @param {string[]} names @param {View} view @param {number} first The seat on top. @param {string[][]} inForce */
export function showRosters(ruleset, names, view, first, inForce) {
  fill(byId("rosters"), ...[first, 1 - first].map((seat) => {
    const team = view.teams[seat];
    return html("section", { class: `panel team seat${seat}` },
      html("h2", {}, html("span", { class: "name" }, `${sideName(ruleset, seat)} · ${names[seat]}`),
        html("small", { title: `Discards: ${team.discard.join(", ") || "none"}` }, `${counted(team.hand_size, "card")} in hand`)),
      html("p", {}, "Offense ", html("b", {}, team.offense), " · Defense ", html("b", {}, team.defense)),
      html("table", {},
        html("tr", {}, html("td"), ...ratings.map(([key, short]) => html("th", { scope: "col" }, html("abbr", { title: key }, short)))),
        ...team.players.map((player, i) => row(ruleset, seat, player, view.possession === seat && view.ball === i + 1))),
      abilities(ruleset, view, seat, inForce[seat]));
  }));
}
