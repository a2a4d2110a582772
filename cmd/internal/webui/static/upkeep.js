// The choices of a Dead Ball, a Timeout, or the pause before Free Throws. They take the hand's place, and leave the court in view.
/** @import {Child} from "./dom.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Option} from "./types.js" */
import { all, byId, fill, html, prompt } from "./dom.js";
import { entryOf, linked, slips } from "./glossary.js";
import { showInsight } from "./insight.js";
import { counted, statusName } from "./words.js";

/** The sections, by the kinds of action that they offer. A phone shows one at a time. */
const tabs = { Cards: ["draw", "reshuffle", "redraw"], Players: ["substitute"], Offense: ["offense"], Defense: ["defense"] };

/** It lasts for one upkeep, and keeps what was chosen but not yet played. */
export class Upkeep {
  #tab = "Cards";
  /** @type {{place?: number, slot?: number}} */
  #swap = {};

  /** @param {Picker} picker */
  show(picker) {
    const { advised, state } = picker;
    const offering = (/** @type {Option[]} */ options) => Object.entries(tabs).find(([, kinds]) => options.some(({ kind }) => kinds.includes(kind)))?.[0];
    this.#tab = offering(advised ? [advised] : picker.find("done") ? [] : state.legal) ?? this.#tab; // A lesson may offer one section alone.
    if (advised?.kind === "substitute") this.#swap = { place: advised.place, slot: advised.slot };
    const sections = { Cards: cards(picker), Players: this.#substitution(picker), Offense: schemes(picker, "offense"), Defense: schemes(picker, "defense") };
    const turnTo = (/** @type {string} */ name) => {
      this.#tab = name;
      for (const node of all("[data-tab]")) node.setAttribute("aria-current", String(node.dataset.tab === name));
    };
    fill(byId("upkeep"),
      html("div", { class: "tabs" }, ...Object.keys(sections).map((name) => html("button", { "data-tab": name, onclick: () => (picker.rest(), turnTo(name)) }, name))),
      ...Object.entries(sections).map(([name, body]) => html("section", { "data-tab": name }, ...body)));
    turnTo(this.#tab);
    showRoutine(picker);
  }

  /** @param {Picker} picker @returns {Child[]} */
  #substitution(picker) {
    const [{ view, seat, legal }, { ruleset }] = [picker.state, picker.board];
    const options = legal.filter((option) => option.kind === "substitute");
    const heading = html("h2", {}, "Substitution");
    if (options.length === 0) return [heading, html("p", { class: "note" }, view.upkeep_done.includes("substitute") ? "Made." : "None is on offer.")];
    const coming = html("select", { id: "coming" }, ...[...new Set(options.map(({ place }) => Number(place)))].map((place) =>
      html("option", { value: place, selected: place === this.#swap.place }, ruleset.rosters[seat][place - 1].name)));
    const leaving = html("select", { id: "leaving" }, ...view.teams[seat].players.map(({ name, statuses }, i) =>
      html("option", { value: i + 1, selected: i + 1 === this.#swap.slot }, name, statuses.length > 0 && ` (${statuses.map((key) => statusName(ruleset, key)).join(", ")})`)));
    const form = html("div", { class: "swap" }, html("label", {}, "On", coming), html("label", {}, "Off", leaving), html("span"));
    const update = () => {
      const { place, slot } = (this.#swap = { place: Number(coming.value), slot: Number(leaving.value) });
      const option = options.find((other) => other.slot === slot && other.place === place);
      form.lastElementChild?.replaceWith(picker.button(option, { kind: "" }, "Swap"));
      return option;
    };
    form.addEventListener("change", () => {
      const option = update();
      picker.select(undefined);
      if (option) picker.explain(option);
    });
    update();
    return [heading, form];
  }
}

/** @param {Picker} picker @returns {Child[]} */
function cards(picker) {
  const { view, seat } = picker.state;
  const team = view.teams[seat];
  const button = (/** @type {string} */ kind, /** @type {string} */ label) => picker.button(picker.find(kind), { kind: "" }, label);
  return [
    html("h2", {}, "Cards", html("small", {}, `${team.deck_size} in the deck · ${counted(team.discard.length, "discard")}`)),
    html("div", { class: "row" }, button("reshuffle", "Shuffle"), button("draw", "Draw"), picker.find("redraw") && button("redraw", "Trade the hand")),
    html("div", { class: "slips" }, view.hand.length === 0 && html("p", { class: "note" }, "Your hand is empty."), ...slips(view.hand)),
  ];
}

/** @param {Picker} picker @param {"offense" | "defense"} kind @returns {Child[]} */
function schemes(picker, kind) {
  const [{ view, seat, legal }, { ruleset }] = [picker.state, picker.board];
  const own = ruleset.teams.find(({ name }) => name === ruleset.matchup[seat])?.[`${kind}s`] ?? ruleset[`${kind}s`].map(({ name }) => name);
  const buttons = own.map((name) => {
    const [option, active] = [legal.find((other) => other.kind === kind && other.scheme === name), name === view.teams[seat][kind]];
    const label = [html("b", {}, name), html("small", {}, active ? "In use" : option?.summary)];
    if (option) return picker.button(option, { kind: "scheme", confirm: `Use ${name}` }, ...label);
    const look = () => {
      picker.select(undefined);
      picker.preview(kind, name);
      prompt(`${name}.`, active ? "You use it now." : "You cannot change to it now.");
      showInsight(name, html("p", {}, ...linked(entryOf(name, kind)?.text ?? "", name)));
    };
    const button = html("button", { class: `scheme ${active ? "active" : "spent"}`, onclick: () => picker.isLive && look() }, ...label);
    picker.watch(button, look);
    return button;
  });
  return [html("h2", {}, kind === "offense" ? "Offensive Scheme" : "Defensive Scheme"), html("div", { class: "schemes" }, ...buttons)];
}

/** The gold button takes the next of the steps that fill the hand and play on. @param {Picker} picker */
function showRoutine(picker) {
  const { routine = [], legal, view } = picker.state;
  const [next, done] = [legal.find(({ name }) => name === routine[0]), picker.find("done")];
  const first = next !== done && next && picker.button(next, { kind: "primary", atOnce: true }, next.kind === "reshuffle" ? "Shuffle first" : next.summary);
  fill(byId("routine"), first, picker.button(done, { kind: first ? "" : "primary", atOnce: true }, view.free_throws ? "Shoot" : "Play on"));
}

/** @param {Picker} picker */
export function askUpkeep({ state: { view, step, legal, routine = [] } }) {
  if (view.free_throws && legal.every(({ kind }) => kind === "done" || kind === "timeout")) prompt(`${counted(view.free_throws, "Free Throw")} to come.`, "A Timeout may come first.");
  else if (view.phase === "dead_ball" && view.period === 1 && step < 12 && routine.length < 2) prompt("Before the first play.", "Look at the Schemes if you like, or just play on.");
  else prompt(view.phase === "timeout" ? "Timeout." : "Dead Ball.", routine.length > 1 ? "Refill your hand, change what you like, then play on." : "Change what you like, or just play on.");
}
