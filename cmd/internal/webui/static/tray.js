// Choosing an Action: first a Fundamental or a card, then its mode and targets.
/** @import {Picker} from "./picker.js" */
/** @import {Card, Option} from "./types.js" */
import { cardButton, summary } from "./cards.js";
import { nextChoices } from "./choices.js";
import { all, byId, fill, html, prompt, rewind } from "./dom.js";
import { showTerm } from "./glossary.js";
import { isTap } from "./input.js";
import { explainCard } from "./insight.js";
import { bare, odds } from "./words.js";

export class Tray {
  #picker;
  /** @type {Map<Card, HTMLElement>} */
  #buttons = new Map();

  /** Lays out the seat's Actions, those for this end of the court first. @param {Picker} picker */
  constructor(picker) {
    this.#picker = picker;
    const [{ view, seat }, { cards }] = [picker.state, picker.board.ruleset];
    const copies = (/** @type {Card} */ card) => view.hand.filter((name) => name === card.name).length;
    const held = cards.filter((card) => copies(card) > 0).sort((a, b) => Number(this.#inTurn(b)) - Number(this.#inTurn(a)));
    fill(byId("fundamentals"), ...cards.filter((card) => card.fundamental && this.#inTurn(card)).map((card) => this.#button(card, 0)));
    fill(byId("hand"), ...held.map((card) => this.#button(card, copies(card))), held.length === 0 &&
      html("p", { class: "note" }, "No cards in hand. You draw at a Dead Ball, or in a Timeout."));
    rewind(byId("hand"));
    fill(byId("piles"), `${view.teams[seat].deck_size} in the deck`);
  }

  /** Tells whether a card is for the end of the court that the seat plays now. @param {Card} card */
  #inTurn(card) {
    const { view, seat } = this.#picker.state;
    return card.side === "either" || card.defensive === (view.possession !== seat);
  }

  /** @param {Card} card */
  #options(card) {
    return this.#picker.state.legal.filter((option) => option.card === card.name);
  }

  /** @param {Card} card @param {number} copies */
  #button(card, copies) {
    const [picker, options] = [this.#picker, this.#options(card)];
    const use = !this.#inTurn(card) ? "idle" : options.length === 0 && picker.find("play") ? "idle blocked" : "";
    const button = cardButton(card, options, copies, use);
    button.addEventListener("click", (event) => (options.length === 0 ? showTerm(card.name) : picker.isLive && this.#pick(card, isTap(event))));
    picker.watch(button, () => this.#explain(card));
    this.#buttons.set(card, button);
    return button;
  }

  /** Puts the question of the turn. */
  ask() {
    const { view, seat, clock } = this.#picker.state;
    const holder = view.teams[view.possession].players[view.ball - 1].name;
    const last = view.game_clock === 1 || (view.shot_clock === 1 && view.break_clock === null);
    if (view.possession !== seat) prompt("Your defense.", `Their ${bare(holder)} has the ball. Guess their next Action with a Read, or send a defender.`);
    else prompt(last ? "Last second!" : view.break_clock === null ? "Your ball." : "Fast Break!", clock);
  }

  /** Puts the keyboard on a card, or else on the first Action that can be played. @param {string} [name] */
  focus(name) {
    const usable = all('#tray [aria-disabled="false"]');
    (usable.find((button) => button.dataset.card === name) ?? usable[0] ?? byId("timeout")).focus({ preventScroll: true });
  }

  /** @param {Card} card */
  #explain(card) {
    const [picker, options] = [this.#picker, this.#options(card)];
    if (options.length === 1) return picker.explain(options[0]);
    const obstacle = options.length === 0 && (this.#inTurn(card) ? "Not possible now." : `Keep it for ${card.defensive ? "defense" : "offense"}.`);
    prompt(`${card.name}.`, obstacle || `Pick it, and then its ${card.modes ? "mode" : card.target === "direction" ? "direction" : "target"}.`);
    explainCard(card, options, obstacle);
    picker.board.court.mark(picker.state.view, card.modes || card.second ? [] : options.map((option) => ({ option })));
  }

  /** @param {Card} card @param {boolean} tapped */
  #pick(card, tapped) {
    const [picker, options] = [this.#picker, this.#options(card)];
    const again = picker.selected === this.#buttons.get(card);
    if (again && picker.advised?.card === card.name) picker.play(picker.advised);
    else if (card.target === "none" && !card.modes && (again || !tapped)) picker.play(options[0]);
    else if (!again) this.aim(card.name);
  }

  /** Selects a card, and asks for its first choice. @param {string | undefined} name */
  aim(name) {
    for (const [card, button] of this.#buttons) {
      if (card.name !== name) continue;
      this.#picker.select(button);
      button.scrollIntoView({ block: "nearest", inline: "nearest" });
      this.#offer(card, this.#options(card), []);
    }
  }

  /** @param {Card} card @param {Option[]} options Those that are left. @param {string[]} made The choices so far. */
  #offer(card, options, made) {
    this.#picker.offer(nextChoices(this.#picker.state.view, card, options, made.length).map((choice, i) => {
      const { label, hex, options: left, last } = choice;
      const aim = { label, hex, options: left, key: choice.slot ?? i + 1, figure: left.length > 1 ? summary(left) : left[0].idle ? "no use" : odds(left[0]) };
      return last ? aim : {
        ...aim,
        next: () => this.#offer(card, left, [...made, choice.name]),
        explain: () => {
          prompt(`${card.name}: ${[...made, choice.name].join(", ")}, then…`);
          explainCard(card, left, false);
        },
      };
    }));
  }

  /** A digit picks a Fundamental, or one of the choices on offer. @param {string} digit */
  press(digit) {
    (this.#picker.selected ? all("#targets button").find((button) => button.dataset.key === digit) : all("#fundamentals button")[Number(digit) - 1])?.click();
  }
}
