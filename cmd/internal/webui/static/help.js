// How to play, in the numbers and names of the ruleset on the page.
/** @import {Child} from "./dom.js" */
import { byId, dialog, fill, html } from "./dom.js";
import { linked, rulesetInUse, term } from "./glossary.js";
import { counted } from "./words.js";

/** @param {string} title @param {Child[]} body */
const section = (title, ...body) => html("section", {}, html("h3", {}, title), ...body);

/** @param {string} title @param {string} text */
const paragraph = (title, text) => section(title, html("p", {}, ...linked(text)));

export function showHelp() {
  const { periods, period_seconds: seconds, shot_clock: shotClock, bonus_fouls: fouls, glossary, cards } = rulesetInUse();
  const fundamentals = cards.filter(({ fundamental }) => fundamental);
  const isFundamental = (/** @type {string} */ name) => fundamentals.some((card) => card.name === name);
  const ofKind = (/** @type {string[]} */ ...kinds) => glossary.filter(({ kind }) => kinds.includes(kind));
  const spelled = (/** @type {string} */ title, /** @type {typeof glossary} */ entries) =>
    section(title, html("ul", {}, ...entries.map(({ name, text }) => html("li", {}, html("b", {}, name, ". "), text))));
  const named = (/** @type {string} */ title, /** @type {typeof glossary} */ entries) =>
    entries.length > 0 && section(title, html("p", { class: "index" }, ...entries.map(({ name }) => term(name))));
  fill(byId("help-lead"), `Outscore the other coach in ${counted(periods, "period")} of ${counted(seconds, "second")}. You attack the basket on the right.`);
  fill(byId("help-rules"),
    paragraph("With the ball", `Each Action takes one second. The Shot Clock gives you ${shotClock} to shoot, or it is a Violation. Pass, drive and screen until a player is ` +
      "not Guarded. Near the basket is easier; beyond the stepped line is worth more. A defense that has just lined up is Set, and a completed pass gives Rhythm."),
    paragraph("On defense", "Answer each Action. Mostly you lay a Read face down: a guess that a shot, a pass or a move comes next. A right guess makes that roll harder. " +
      "Or send a defender, with Help toward the ball, or with Reach for a steal."),
    paragraph("Cards", "A Fundamental never runs out. Cards are stronger, but you draw only in Upkeep, at a Dead Ball or a Timeout. Then you may also substitute, and change each Scheme."),
    paragraph("Breaks and fouls", "Win a rebound or a steal and you may call a Fast Break before the defense is back, at the risk of tiring. " +
      `A foul on a shot gives Free Throws; so does any foul by a defense that already has ${fouls}, which is the Bonus.`));
  fill(byId("help-terms"),
    spelled("Fundamentals", ofKind("card").filter(({ name }) => isFundamental(name))), spelled("Statuses", ofKind("status")),
    named("Rules", ofKind("rule")), named("Cards", ofKind("card").filter(({ name }) => !isFundamental(name))),
    named("Schemes", ofKind("offense", "defense")), named("Teams and stars", ofKind("team", "player")));
  dialog("help").showModal();
}
