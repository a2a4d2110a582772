// The players on court, with their ratings and Statuses.
/** @import {OnCourt, Player, Ruleset, View} from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { counted, initials, sideName, statuses } from "./words.js";

/** @type {[Exclude<keyof Player, "name">, string][]} */
const ratings = [["speed", "Spd"], ["finishing", "Fin"], ["shooting", "Sht"], ["passing", "Pas"], ["defense", "Def"], ["rebounding", "Reb"], ["stamina", "Sta"]];

/** @param {string} status */
export const statusBadge = (status) => html("span", { class: `status ${status}`, role: "img", title: statuses[status], "aria-label": statuses[status] },
  status === "beaten" ? "×" : status[0].toUpperCase());

/** @param {Player} player */
export const ratingsText = (player) => ratings.map(([key, short]) => `${short} ${player[key]}`).join(" · ");

/** @param {Ruleset} ruleset @param {number} seat @param {OnCourt} standing @param {boolean} hasBall */
function row(ruleset, seat, standing, hasBall) {
  const player = /** @type {Player} */ (ruleset.rosters[seat].find(({ name }) => name === standing.name));
  return html("tr", { class: hasBall && "holder" },
    html("th", { scope: "row", title: player.name }, html("div", {},
      html("span", { class: "badge", "aria-hidden": "true" }, initials(player.name)),
      html("span", { class: "name" }, player.name), ...standing.statuses.map(statusBadge))),
    ...ratings.map(([key]) => html("td", { class: player[key] >= 3 && "strong" }, player[key])));
}

/** @param {Ruleset} ruleset @param {string[]} names @param {View} view @param {number} first The seat on top. */
export function showRosters(ruleset, names, view, first) {
  fill(byId("rosters"), ...[first, 1 - first].map((seat) => {
    const team = view.teams[seat];
    return html("section", { class: `panel team seat${seat}` },
      html("h2", {}, html("span", { class: "name" }, `${sideName(ruleset, seat)} · ${names[seat]}`),
        html("small", { title: `Discards: ${team.discard.join(", ") || "none"}` }, `${counted(team.hand_size, "card")} in hand`)),
      html("p", {}, "Offense ", html("b", {}, team.offense), " · Defense ", html("b", {}, team.defense)),
      html("table", {},
        html("tr", {}, html("td"), ...ratings.map(([key, short]) => html("th", { scope: "col" }, html("abbr", { title: key }, short)))),
        ...team.players.map((player, i) => row(ruleset, seat, player, view.possession === seat && view.ball === i + 1))));
  }));
}
