// Choosing an Action: first a Fundamental or a card, then its mode and targets.
/** @import {Board} from "./board.js" */
/** @import {Card, Option, State} from "./types.js" */
import { cardButton, summary } from "./cards.js";
import { nextChoices, played } from "./choices.js";
import { byId, fill, html, prompt } from "./dom.js";
import { cardText, counted, rollsText } from "./words.js";

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

export class Tray {
  #board;
  #state;
  #play;
  /** @type {Card | null} */
  #selected = null;
  /** @type {Map<Card, HTMLElement>} */
  #buttons = new Map();

  /** Lays out the seat's Actions.
   * @param {Board} board @param {State} state @param {(option: Option) => void} play */
  constructor(board, state, play) {
    this.#board = board;
    this.#state = state;
    this.#play = play;
    const { view, seat } = state;
    const copies = (/** @type {Card} */ card) => view.hand.filter((name) => name === card.name).length;
    const held = board.ruleset.cards.filter((card) => copies(card) > 0).sort((a, b) => Number(this.#inTurn(b)) - Number(this.#inTurn(a)));
    fill(byId("fundamentals"), ...board.ruleset.cards.filter((card) => card.fundamental && this.#inTurn(card)).map((card) => this.#button(card, 0)));
    fill(byId("hand"), ...held.map((card) => this.#button(card, copies(card))), held.length === 0 &&
      html("p", { class: "note" }, "No cards left. You draw at the next Dead Ball, or in a Timeout."));
    fill(byId("piles"), `${view.teams[seat].deck_size} in the deck · ${counted(view.teams[seat].discard.length, "discard")}`);
    fill(byId("targets"));
  }

  /** Tells whether a card is for the end of the court that the seat plays now. @param {Card} card */
  #inTurn(card) {
    return card.side === "either" || card.defensive === (this.#state.view.possession !== this.#state.seat);
  }

  /** @param {Card} card */
  #options(card) {
    return this.#state.legal.filter((option) => option.card === card.name);
  }

  /** @param {Card} card */
  #use(card) {
    const { view, legal } = this.#state;
    if (view.phase === "dead_ball" || view.phase === "timeout") return "";
    if (!this.#inTurn(card)) return "idle";
    return this.#options(card).length === 0 && legal.some(({ kind }) => kind === "play") ? "idle blocked" : "";
  }

  /** @param {Card} card @param {number} copies */
  #button(card, copies) {
    const button = cardButton(card, this.#options(card), copies, this.#use(card));
    const live = (/** @type {() => void} */ show) => () => document.body.dataset.screen === "action" && !this.#selected && show();
    let touched = false;
    button.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
    button.addEventListener("click", () => document.body.dataset.screen === "action" && this.#pick(card, touched));
    button.addEventListener("pointermove", live(() => this.#explain(card)));
    button.addEventListener("keyup", (event) => /^(Tab|Arrow)/.test(event.key) && live(() => this.#explain(card))());
    button.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && live(() => this.ask())());
    this.#buttons.set(card, button);
    return button;
  }

  /** Shows the question of this turn, with nothing selected. */
  ask() {
    const { view, seat } = this.#state;
    const holder = view.teams[view.possession].players[view.ball - 1].name;
    const last = Math.min(view.break_clock ?? view.shot_clock, view.game_clock) === 1 && view.break_clock === null;
    if (view.possession !== seat) prompt("Your defense.", `Their ${holder} has the ball. Guess their next Action with a Read, or send a defender.`);
    else if (last) prompt("Last second!", `Your ${holder} has the ball. Shoot now.`);
    else prompt("Your ball.", `Your ${holder} has it. Pick a Fundamental or a card.`);
    this.#select(null);
    this.#board.court.mark(view, []);
  }

  /** Puts the keyboard on a card, or else on the first Action that can be played. @param {string} [name] */
  focus(name) {
    const usable = all('#tray [aria-disabled="false"]');
    (usable.find((button) => button.dataset.card === name) ?? usable[0])?.focus({ preventScroll: true });
  }

  /** @param {Card} card */
  #explain(card) {
    const options = this.#options(card);
    const obstacle = this.#inTurn(card) ? "Not possible now." : `Keep it for ${card.defensive ? "defense" : "offense"}.`;
    const aside = options.length === 0 ? obstacle : options.length === 1 && rollsText(options[0]);
    prompt(`${card.name}.`, card.text, " ", card.note && html("i", {}, card.note, " "), aside && html("em", {}, aside));
    this.#board.court.mark(this.#state.view, card.modes || card.second ? [] : options.map((option) => ({ option })));
  }

  /** A finger cannot hover, so its first touch only explains. @param {Card} card @param {boolean} touched */
  #pick(card, touched) {
    const options = this.#options(card);
    if (options.length > 0 && card.target === "none" && !card.modes && (!touched || card === this.#selected)) this.#play(options[0]);
    else if (card === this.#selected) this.ask();
    else this.#aim(card);
  }

  /** @param {Card} card @param {Option} [advised] */
  #aim(card, advised) {
    const options = this.#options(card);
    this.#explain(card);
    this.#select(options.length > 0 ? card : null);
    if (options.length > 0) this.#offer(card, options, [], advised);
  }

  /** Asks for the next choice. @param {Card} card @param {Option[]} options Those that are left.
   * @param {string[]} made The choices so far. @param {Option} [advised] An action to stress. */
  #offer(card, options, made, advised) {
    const { view } = this.#state;
    const offers = nextChoices(view, card, options, made.length).map((choice, i) => {
      const [first] = choice.options;
      const heading = choice.last ? `${first.text}.` : `${card.name}: ${[...made, choice.name].join(", ")}, then…`;
      const rolls = choice.last ? rollsText(first) : "";
      return {
        ...choice, heading, rolls, key: choice.slot ?? i + 1, action: choice.last && first.name,
        tone: advised && choice.options.includes(advised) ? "advised" : "",
        pick: () => (choice.last ? this.#play(first) : this.#offer(card, choice.options, [...made, choice.name], advised)),
        dwell: () => prompt(heading, cardText(played(card, first)).does, " ", html("em", {}, rolls)),
      };
    });
    this.#board.court.mark(view, offers.filter(({ last, hex }) => last || hex).map(({ options: [first], last, hex, tone, pick, dwell }) =>
      ({ option: last ? { ...first, hex } : { name: "", kind: first.kind, text: "", hex }, tone, pick, dwell })));
    const buttons = offers.map(({ label, heading, rolls, key, action, tone, pick, dwell, options: left }) => html("button", {
      class: `aim ${tone}`, "data-action": action, "data-key": key, onclick: pick,
      onfocus: dwell, onpointermove: dwell, "aria-label": `${heading} ${rolls}`,
    }, html("kbd", {}, key), html("b", {}, label), summary(left)));
    fill(byId("targets"), ...buttons, html("button", { "aria-label": "Cancel", onclick: () => this.#back() }, "✕"));
    buttons[Math.max(0, offers.findIndex(({ tone }) => tone))].focus({ preventScroll: true });
  }

  /** @param {Card | null} selected */
  #select(selected) {
    this.#selected = selected;
    for (const [card, button] of this.#buttons) button.classList.toggle("selected", card === selected);
    fill(byId("targets"));
  }

  #back() {
    const name = this.#selected?.name;
    this.ask();
    this.focus(name);
  }

  /** Selects a hinted Action, so that Enter plays it. @param {Option} option */
  advise(option) {
    for (const [card, button] of this.#buttons) {
      if (card.name !== option.card) continue;
      this.#aim(card, option);
      button.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const row = all(this.#selected ? "#targets button" : "#tray [data-card]");
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) row.at((row.indexOf(/** @type {HTMLElement} */ (document.activeElement)) + step) % row.length)?.focus();
    else if (event.key === "Escape" && this.#selected) this.#back();
    else if (!/^[1-9]$/.test(event.key)) return;
    else if (this.#selected) row.find((button) => button.dataset.key === event.key)?.click();
    else all("#fundamentals button")[Number(event.key) - 1]?.click();
    event.preventDefault();
  }
}
