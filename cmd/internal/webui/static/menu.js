// The menu: the kept games, and the choice of a new one.
/** @import {Choice, Kept, Setup} from "./types.js" */
import { byId, control, dialog, fill, html } from "./dom.js";
import { icon } from "./icons.js";
import { spendPress } from "./input.js";
import { recall, remember } from "./storage.js";
import { coachName, gameTime } from "./words.js";

/** @type {Record<string, string>} */
const aboutBots = {
  easy: "A beginner. Start here.", medium: "A fair test, once you know the game.", hard: "Strong, and hard to read.",
  pro: "The coach itself. It plays any rules, at any level.", scripted: "Follows a few rules of thumb.", random: "Picks at random.",
};
/** @type {Record<string, string>} */
const aboutRules = { standard: "Two equal teams. The one to learn on.", league: "Teams with their own stars, cards and Schemes." };
const kindNames = { game: "Game", drill: "Drill", retry: "Second try", lesson: "Lesson" };

/** @param {Record<string, string>} texts @param {string} name */
const about = (texts, name) => (Object.hasOwn(texts, name) ? texts[name] : "");

/** @param {string} name @param {string[]} values @param {string} chosen */
const radios = (name, values, chosen) => values.map((value) => html("label", {},
  html("input", { type: "radio", name, value, checked: value === (values.includes(chosen) ? chosen : values[0]) }), html("span", {}, coachName(value))));

export class Menu {
  #setup;
  #form = /** @type {HTMLFormElement} */ (byId("start").querySelector("form"));

  /** @param {Setup} setup */
  constructor(setup) {
    this.#setup = setup;
    const form = this.#form;
    fill(byId("rulesets"), ...radios("rules", setup.offers.map(({ ruleset }) => ruleset.name), ""));
    byId("rules-field").hidden = setup.offers.length < 2;
    byId("start-drill").hidden = !setup.position;
    fill(byId("style"), html("option", { value: "" }, "balanced"), ...setup.styles.map((style) => html("option", { selected: style === recall("style") }, style)));
    Object.assign(control("level"), { max: setup.max_level, value: recall("level") ?? setup.max_level });
    form.seat.value = setup.seat;
    form.addEventListener("input", ({ target }) => {
      const { name } = /** @type {HTMLInputElement} */ (target);
      if (name === "rules") this.#listRivals();
      if (name === "rules" || name === "seat") this.#listTeams();
      this.#describe();
    });
    this.#listRivals();
    this.#listTeams();
    this.#describe();
  }

  get #offer() {
    return this.#setup.offers.find(({ ruleset }) => ruleset.name === this.#form.rules.value) ?? this.#setup.offers[0];
  }

  get #rival() {
    return this.#offer.rivals.find(({ name }) => name === this.#form.bot.value) ?? this.#offer.rivals[0];
  }

  #listRivals() {
    fill(byId("rivals"), ...radios("bot", this.#offer.rivals.map(({ name }) => name), ""));
  }

  /** A team that the person chose stays chosen. */
  #listTeams() {
    const [{ teams, matchup }, seat] = [this.#offer.ruleset, Number(this.#form.seat.value)];
    byId("teams-field").hidden = teams.every(({ name }) => name === "home" || name === "away") && !this.#setup.team;
    for (const [id, side] of /** @type {const} */ ([["own-team", seat], ["their-team", 1 - seat]])) {
      const chosen = control(id).value || (id === "own-team" && this.#setup.team);
      fill(byId(id), html("option", { value: "" }, matchup[side] ? `As seated: ${matchup[side]}` : "Drawn by lot"),
        ...teams.map(({ name }) => html("option", { value: name, selected: name === chosen }, name)));
    }
  }

  #describe() {
    const [{ ruleset }, { name, team, dials }, theirs] = [this.#offer, this.#rival, control("their-team")];
    fill(byId("about-rules"), about(aboutRules, ruleset.name));
    fill(byId("about-rival"), about(aboutBots, name));
    byId("dials").hidden = !dials;
    fill(byId("level-text"), `Level ${control("level").value} of ${this.#setup.max_level}`);
    if (team || theirs.disabled) theirs.value = team ?? "";
    theirs.disabled = Boolean(team);
    for (const id of ["own-team", "their-team"]) {
      const chosen = ruleset.teams.find((other) => other.name === control(id).value);
      const stars = chosen?.roster.filter((player) => Object.hasOwn(ruleset.abilities ?? {}, player.name)).map((player) => player.name) ?? [];
      fill(byId(`about-${id}`), chosen?.text, " ", chosen?.ability, stars.length > 0 && ` Stars: ${stars.join(", ")}.`);
    }
  }

  /** What the form says. A drill is always under the first ruleset. @param {"game" | "drill"} kind @returns {Choice} */
  choice(kind) {
    const [first] = this.#setup.offers;
    if (kind === "drill" && this.#offer !== first) {
      this.#form.rules.value = first.ruleset.name;
      byId("rulesets").querySelector("input")?.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const [{ name, dials }, seat, level, style] = [this.#rival, Number(this.#form.seat.value), Number(control("level").value), control("style").value];
    const teams = [control("own-team").value, control("their-team").value];
    remember("level", String(level));
    remember("style", style);
    return {
      kind, ruleset: this.#offer.ruleset.name, bot: name, seat, teams: seat === 0 ? teams : teams.reverse(),
      ...(dials && level < this.#setup.max_level && { level }), ...(dials && style && { style }),
    };
  }

  /** @param {Kept[]} games The newest first. @param {{open: (id: string) => unknown, forget: (id: string) => unknown}} actions
   * @param {boolean} occupied Whether a game or a review lies behind the menu. */
  open(games, actions, occupied) {
    const isNew = games.length === 0 && !recall("taught");
    fill(byId("kept"), ...games.map((game) => keptRow(game, actions)));
    byId("kept-field").hidden = games.length === 0;
    byId("start-cancel").hidden = !occupied;
    byId("learn").classList.toggle("inviting", isNew);
    if (!dialog("start").open) dialog("start").showModal();
    const waiting = !occupied && games[0] && !games[0].glance.over;
    (waiting ? byId("kept").querySelector("button") : byId("tip-off"))?.focus({ preventScroll: true });
  }
}

/** @param {Kept} game @param {Parameters<Menu["open"]>[1]} actions */
function keptRow({ id, choice, glance }, { open, forget }) {
  const when = new Date(glance.time).toLocaleString(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  const score = `${glance.score[choice.seat]}–${glance.score[1 - choice.seat]}`;
  const drop = html("button", { type: "button", class: "drop", "aria-label": "Delete this game" }, icon("close"));
  drop.addEventListener("click", () => {
    spendPress();
    if (drop.classList.toggle("sure")) fill(drop, "Delete?");
    else forget(id);
  });
  return html("li", {},
    html("button", { type: "button", class: glance.over ? "" : "running", "data-game": id, onclick: () => (spendPress(), open(id)) },
      html("b", {}, glance.over ? `Final, ${score}` : `Continue: ${score}, ${gameTime(glance, glance)}`),
      html("small", {}, `${kindNames[choice.kind]} against ${coachName(choice.bot)} · ${choice.ruleset} · ${when}`)),
    drop);
}
