// The score, the clocks, fouls and Timeouts.
/** @import {Ruleset, View} from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { term } from "./glossary.js";
import { clock, counted, periodName, sideName } from "./words.js";

/** @param {Ruleset} ruleset @param {string} name @param {View} view @param {number} seat */
function side(ruleset, name, view, seat) {
  const { score, fouls, timeouts } = view.teams[seat];
  const pips = Array.from({ length: Math.min(ruleset.timeouts, 6) }, (_, i) => html("i", { class: i < timeouts && "lit" }));
  const left = `${counted(timeouts, "Timeout")} left`;
  const bonus = fouls >= ruleset.bonus_fouls;
  return html("div", { class: `side seat${seat}${view.possession === seat && view.phase !== "over" ? " attacking" : ""}` },
    html("div", { class: "who" },
      html("small", {}, sideName(ruleset, seat)),
      html("b", { title: name }, name),
      html("span", {},
        term("Bonus", { class: bonus ? "bonus" : "" }, counted(fouls, "foul")),
        term("Timeout", { class: "pips", "aria-label": left, title: left }, ...pips))),
    html("div", { class: "score", id: `score${seat}` }, score));
}

/** @param {Ruleset} ruleset @param {string[]} names @param {View} view @param {boolean} breakOver */
export function showScoreboard(ruleset, names, view, breakOver) {
  const over = view.phase === "over";
  const onBreak = view.break_clock !== null && !breakOver;
  const seconds = onBreak ? Math.min(Number(view.break_clock), view.game_clock) : breakOver ? ruleset.shot_clock : view.shot_clock;
  fill(byId("scoreboard"),
    side(ruleset, names[0], view, 0),
    html("div", { class: "clocks" },
      html("div", {}, html("small", {}, over ? "Final" : periodName(ruleset, view.period)), html("b", {}, clock(view.game_clock))),
      !over && term(onBreak ? "Fast Break" : "Shot Clock", { class: `shot-clock ${onBreak ? "running" : seconds <= 2 ? "low" : ""}` },
        html("small", {}, onBreak ? "Break" : "Shot"), html("b", {}, seconds))),
    side(ruleset, names[1], view, 1));
}

/** Puts up a basket before the rest of the board has caught up. @param {number[]} score */
export function showScore(score) {
  score.forEach((points, seat) => fill(byId(`score${seat}`), points));
}
