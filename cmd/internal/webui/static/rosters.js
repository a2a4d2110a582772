// The players on court, with their ratings, Statuses and abilities.
/** @import {OnCourt, Player, Ruleset, View} from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { linked, ratings, showPile, showPlayer, term } from "./glossary.js";
import { counted, initials, sideName, statusClass, statusMark, statusName } from "./words.js";

/** @param {Ruleset} ruleset @param {string} status */
function statusBadge(ruleset, status) {
  const name = statusName(ruleset, status);
  return term(name, { class: statusClass(status), title: name, "aria-label": name }, statusMark(status));
}

/** @param {Ruleset} ruleset @param {string} player */
const abilityOf = ({ abilities = {} }, player) => (Object.hasOwn(abilities, player) ? abilities[player] : "");

/** Lists what the team has lying or running, and then the abilities of the team, its Schemes and its players on court.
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
    ...inForce.map((sentence) => html("li", { class: "in-force" }, ...linked(sentence))),
    ...holders.flatMap((holder) => (holder?.ability ? html("li", {}, html("b", {}, holder.name), " ", ...linked(holder.ability, holder.name)) : [])),
  ];
  return items.length > 0 && html("ul", { class: "abilities" }, ...items);
}

/** @param {Ruleset} ruleset @param {number} seat @param {OnCourt} standing @param {boolean} hasBall */
function row(ruleset, seat, standing, hasBall) {
  const player = /** @type {Player} */ (ruleset.rosters[seat].find(({ name }) => name === standing.name));
  return html("tr", { class: hasBall && "holder" },
    html("th", { scope: "row", title: player.name }, html("div", {},
      html("span", { class: "badge", "aria-hidden": "true" }, initials(player.name, ruleset.rosters[seat])),
      term(player.name, { class: "name", onclick: () => showPlayer(seat, standing) }), ...standing.statuses.map((status) => statusBadge(ruleset, status)))),
    ...ratings.map(([key]) => html("td", { class: player[key] >= 3 && "strong" }, player[key])));
}

/** @param {Ruleset} ruleset @param {string[]} names @param {View} view @param {number} first The seat on top. @param {string[][]} inForce */
export function showRosters(ruleset, names, view, first, inForce) {
  fill(byId("rosters"), ...[first, 1 - first].map((seat) => {
    const team = view.teams[seat];
    return html("section", { class: `panel team seat${seat}` },
      html("h2", {}, html("span", { class: "name" }, `${sideName(ruleset, seat)} · ${names[seat]}`),
        html("small", {}, `${team.hand_size} in hand · `,
          term("Discards", { onclick: () => showPile(`${sideName(ruleset, seat)}: discards`, team.discard) }, counted(team.discard.length, "discard")))),
      html("p", {}, "Offense ", term(team.offense), " · Defense ", term(team.defense)),
      html("table", {},
        html("tr", {}, html("td"), ...ratings.map(([key, short]) => html("th", { scope: "col" }, html("abbr", { title: key }, short)))),
        ...team.players.map((player, i) => row(ruleset, seat, player, view.possession === seat && view.ball === i + 1))),
      abilities(ruleset, view, seat, inForce[seat]));
  }));
}
