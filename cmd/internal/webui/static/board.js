// All that play and review have in common: the court, the scoreboard, the teams and the play-by-play.
/** @import {Child} from "./dom.js" */
/** @import {GameEvent, Ruleset, View} from "./types.js" */
import { Court } from "./court.js";
import { eventView } from "./dice.js";
import { byId, fill, html, rewind } from "./dom.js";
import { formationOf, term } from "./glossary.js";
import { showRosters } from "./rosters.js";
import { showScoreboard } from "./scoreboard.js";
import { gameTime } from "./words.js";

/** The play-by-play keeps this many lines: a few standard games. */
const maxLines = 4000;

/** @param {string} kind @param {string} entry Its name in the glossary. @param {string} name @param {Child} meaning */
const modifier = (kind, entry, name, meaning) => term(entry, { class: `modifier ${kind}` }, html("b", {}, name), html("span", {}, " ", meaning));

/** @param {GameEvent} event */
export const scored = ({ points, face = 0, need = 0 }) => Boolean(points) && face >= need;

/** @param {GameEvent} event */
const isTold = ({ period, kind, card, why }) => period > 0 && (why || (kind !== "move" && kind !== "modifier" && (kind !== "draw" || card)));

export class Board {
  /** @param {Ruleset} ruleset @param {string[]} names @param {number} seat The seat that attacks to the right. */
  constructor(ruleset, names, seat) {
    this.ruleset = ruleset;
    this.names = names;
    this.seat = seat;
    this.court = new Court(ruleset, seat);
    for (const id of ["log", "callout", "banner", "modifiers"]) fill(byId(id));
  }

  /** @param {{view: View, in_force: string[][], break_over?: boolean}} moment */
  show({ view, in_force: inForce, break_over: breakOver = false }) {
    showScoreboard(this.ruleset, this.names, view, breakOver);
    showRosters(this.ruleset, this.names, view, this.seat, inForce);
    this.showCourt(view, breakOver);
  }

  /** @param {View} view @param {boolean} [breakOver] */
  showCourt(view, breakOver) {
    this.court.show(view);
    fill(byId("modifiers"),
      view.read_down && modifier("read", view.read?.split(":")[0] ?? "Read", `${view.read ?? "A Read"} is face down`, !view.read && "and makes one kind of roll harder than shown"),
      view.reaction && modifier("read", view.reaction.split(":")[0], `${view.reaction} is face down`, "and waits for its moment"),
      view.teams[1 - view.seat].reacting && html("span", { class: "modifier read" }, html("b", {}, "A reaction is face down"), html("span", {}, " and is not in the odds")),
      view.open_read && modifier("read", "Read", "A Read is face up", "and is in the odds"),
      ...[...new Set(view.teams.flatMap(({ running = [] }) => running.map(({ source }) => source)))].map((source) => modifier("set", source, source, "is in force")),
      view.rhythm && modifier("rhythm", "Rhythm", "Rhythm", "helps the next shot or drive"),
      view.set && modifier("set", "Set", "Set defense", "hinders the first Action"),
      view.break_clock !== null && !breakOver && modifier("rhythm", "Fast Break", "Fast Break", "makes runs longer"));
  }

  /** Lines the teams up as a Scheme of the View's seat would. @param {View} view @param {"offense" | "defense"} kind @param {string} scheme */
  preview(view, kind, scheme) {
    const rival = view.teams[1 - view.seat];
    const [offense, defense] = kind === "offense" ? [scheme, rival.defense] : [rival.offense, scheme];
    this.court.preview(view, formationOf(this.ruleset, offense, defense), kind === "offense" ? view.seat : 1 - view.seat);
    fill(byId("modifiers"), html("span", { class: "modifier preview" }, html("b", {}, `Preview: ${scheme} against ${kind === "offense" ? defense : offense}`)));
  }

  /** Adds to the play-by-play, and brings its newest line into view. @param {GameEvent[]} events */
  tell(events) {
    const log = byId("log");
    log.prepend(...events.filter(isTold).slice(-maxLines).reverse().map((event) =>
      html("li", { class: `seat${event.seat} ${event.kind}${scored(event) ? " scored" : ""}` },
        html("time", {}, gameTime(this.ruleset, event), scored(event) && html("b", {}, event.score.join("–"))), eventView(event, true))));
    while (log.childElementCount > maxLines) log.lastElementChild?.remove();
    rewind(log);
  }
}
