// The coach's words on one seat's game: luck against choices, the decisions that mattered, and the habits to work on.
/** @import {Mistake, Report} from "./types.js" */
import { html } from "./dom.js";
import { linked } from "./glossary.js";
import { optionView, showInsight } from "./insight.js";
import { gameTime, signed } from "./words.js";

/** @param {number} chance */
const share = (chance) => `${(100 * chance).toFixed(1)}%`;

/** @param {Report} report @param {number} seat @param {Mistake[]} mistakes @param {(frame: number) => void} jump */
export function verdicts({ frames, ruleset, seats, coach, has_judge: hasJudge }, seat, mistakes, jump) {
  const judged = seats[seat];
  const time = (/** @type {number} */ frame) => html("time", {}, gameTime(ruleset, frames[frame].view));
  const entry = (/** @type {Mistake} */ { frame, played_text: played, better_text: better, cost }, /** @type {number} */ rank) =>
    html("li", {}, html("button", { class: "entry mistake", "data-frame": frame, onclick: () => jump(frame) },
      html("span", { class: "pin" }, rank + 1), html("span", {}, time(frame), " ", played, html("small", {}, "Better: ", better)),
      html("b", { class: "loss" }, `−${share(cost)}`)));
  const luck = judged?.luck.moments?.map(({ frame, points, text }) => html("li", {}, html("button", { class: "entry", "data-frame": frame, onclick: () => jump(frame) },
    html("span", {}, time(frame), " ", text), html("b", { class: points < 0 ? "loss" : "gain" }, signed(points, 1))))) ?? [];
  const habits = judged?.habits ?? [];
  return [
    html("p", { class: "summary" }, judged?.summary),
    html("h2", {}, "Decisions that mattered", mistakes.length > 0 && html("small", {}, "win chance")),
    mistakes.length > 0 ? html("ol", {}, ...mistakes.map(entry)) : html("p", {}, "None was clearly worse than the coach's own."),
    judged && html("h2", {}, "The dice"), judged && html("p", {}, judged.luck.text),
    luck.length > 0 && html("details", {}, html("summary", {}, "The biggest swings, in points"), html("ul", {}, ...luck)),
    habits.length > 0 && html("h2", {}, "To work on"),
    ...habits.map(({ name, text, frames: examples }) => html("p", { class: "habit" }, html("b", {}, name, ". "), ...linked(text),
      ...(examples ?? []).map((frame) => html("button", { class: "example", "data-frame": frame, onclick: () => jump(frame) }, time(frame))))),
    html("p", { class: "note" }, `As ${coach} judges it, from what this seat could see`, hasJudge ? "." : ", going by the score and the clock."),
  ];
}

/** @param {Mistake} mistake @param {string} title @param {(() => void) | undefined} next Shows the next one. */
export function explainMistake({ played_text: played, better_text: better, reason, points = 0, cost, margin, better: option }, title, next) {
  showInsight(html("span", { class: "pager" }, title, next && html("button", { id: "next-mistake", onclick: next }, "Next")),
    html("p", { class: "verdict mistaken" }, html("small", {}, "Played"), html("span", {}, ...linked(played))),
    html("p", { class: "verdict advised" }, html("small", {}, "Better"), html("span", {}, ...linked(better))),
    html("p", { class: "reason" }, ...linked(reason)),
    html("p", { class: "note" }, `It cost ${share(cost)} of the chance to win, give or take ${share(margin)}`, points >= 0.05 && `: about ${points.toFixed(1)} points`, "."),
    html("details", {}, html("summary", { tabindex: -1 }, "The better play in detail"), ...optionView(option)));
}
