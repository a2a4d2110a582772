// All that play and review have in common: the court, the scoreboard, the teams and the play-by-play.
/** @import {GameEvent, Ruleset, View} from "./types.js" */
import { Court } from "./court.js";
import { byId, fill, html } from "./dom.js";
import { showRosters } from "./rosters.js";
import { showScoreboard } from "./scoreboard.js";
import { clock, periodName } from "./words.js";

/** @param {string} kind @param {string} name @param {string} meaning */
const modifier = (kind, name, meaning) => html("span", { class: `modifier ${kind}` }, html("b", {}, name), html("span", {}, " ", meaning));

/** @param {GameEvent} event */
export const scored = ({ points, face = 0, need = 0 }) => Boolean(points) && face >= need;

/** @param {GameEvent} event */
const isTold = (event) => event.period > 0 && event.kind !== "move" && (event.kind !== "draw" || Boolean(event.card));

export class Board {
  /** @param {Ruleset} ruleset @param {string[]} names @param {number} seat The seat that attacks to the right. */
  constructor(ruleset, names, seat) {
    this.ruleset = ruleset;
    this.names = names;
    this.seat = seat;
    this.court = new Court(ruleset, seat);
    for (const id of ["log", "callout", "banner", "modifiers"]) fill(byId(id));
  }

  /** @param {{view: View, in_force: string[][]}} moment */
  show({ view, in_force: inForce }) {
    this.court.show(view);
    showScoreboard(this.ruleset, this.names, view);
    showRosters(this.ruleset, this.names, view, this.seat, inForce);
    fill(byId("modifiers"),
      view.read_down && modifier("read", `${view.read ?? "A Read"} is face down`, view.read ? "" : "and makes one kind of roll harder than shown"),
      view.reaction && modifier("read", `${view.reaction} is face down`, "and waits for its moment"),
      view.teams[1 - view.seat].reacting && modifier("read", "A reaction is face down", "and is not in the odds"),
      view.open_read && modifier("read", "A Read is face up", "and is in the odds"),
      ...[...new Set(view.teams.flatMap(({ running = [] }) => running.map(({ source }) => source)))].map((source) => modifier("set", source, "is in force")),
      view.rhythm && modifier("rhythm", "Rhythm", "helps the next shot or drive"),
      view.set && modifier("set", "Set defense", "hinders the first Action"),
      view.break_clock !== null && modifier("rhythm", "Fast Break", "makes runs longer"));
  }

  /** Adds to the play-by-play. @param {GameEvent[]} events */
  tell(events) {
    byId("log").prepend(...events.filter(isTold).reverse().map((event) =>
      html("li", { class: `seat${event.seat} ${event.kind}${scored(event) ? " scored" : ""}` },
        html("time", {}, `${periodName(this.ruleset, event.period)} ${clock(event.game_clock)}`),
        html("span", {}, event.text),
        scored(event) && html("b", {}, event.score.join("–")))));
  }
}
