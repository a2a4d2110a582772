// One decision's way from a first look to the last click. The cards, the upkeep and the break call all choose through it.
/** @import {Board} from "./board.js" */
/** @import {Child} from "./dom.js" */
/** @import {Hex, Option, State} from "./types.js" */
import { all, byId, fill, html, prompt } from "./dom.js";
import { icon } from "./icons.js";
import { isTap, spendPress } from "./input.js";
import { explainOption } from "./insight.js";
import { sentence } from "./words.js";

/**
 * A button of the last row. It plays its option, or else leads on to more choices.
 * @typedef {{label: string, figure?: string, key?: number, hex?: Hex, options: Option[], next?: () => void, explain?: () => void}} Aim
 */

export class Picker {
  /** The hinted action. @type {Option | undefined} */
  advised;
  /** Shows the question of the turn. */
  question = () => {};
  /** The button whose choices are on offer. @type {HTMLElement | undefined} */
  selected;
  /** Whether the person may choose now. Once it has been played, a turn's buttons stay dead. */
  isLive = false;
  #previewing = false;

  /** @param {Board} board @param {State} state @param {(option: Option) => void} play */
  constructor(board, state, play) {
    this.board = board;
    this.state = state;
    this.play = play;
  }

  /** @param {string} kind */
  find(kind) {
    return this.state.legal.find((option) => option.kind === kind);
  }

  /** Shows the turn with nothing selected. */
  rest() {
    this.select(undefined);
    this.clearCourt();
    this.question();
  }

  clearCourt() {
    if (this.#previewing) this.board.showCourt(this.state.view, this.state.break_over);
    this.#previewing = false;
    this.board.court.mark(this.state.view, []);
  }

  /** @param {"offense" | "defense"} kind @param {string} scheme */
  preview(kind, scheme) {
    this.#previewing = true;
    this.board.preview(this.state.view, kind, scheme);
  }

  /** @param {HTMLElement | undefined} button */
  select(button) {
    this.selected?.classList.remove("selected");
    (this.selected = button)?.classList.add("selected");
    fill(byId("targets"));
  }

  cancel() {
    const button = this.selected;
    this.rest();
    button?.focus({ preventScroll: true });
  }

  /** Says what an action would do. @param {Option} option */
  describe(option) {
    const told = option.summary && html("em", { class: option.idle && "idle" }, sentence(option.summary));
    if (option === this.advised) prompt("Hint:", html("mark", {}, `${option.text}.`), " ", told);
    else prompt(`${option.text}.`, told);
    explainOption(option, this.board.ruleset.cards.find(({ name }) => name === option.card));
  }

  /** Describes an action, and draws it on the court. @param {Option} option */
  explain(option) {
    this.describe(option);
    if (option.kind === "offense" || option.kind === "defense") return this.preview(option.kind, String(option.scheme));
    this.clearCourt();
    this.board.court.mark(this.state.view, [{ option }]);
  }

  /** Lets the mouse and the arrow keys look at a button before it is pressed.
   * @param {HTMLElement} button @param {() => void} look @param {AbortSignal} [signal] For a button that outlives the turn. */
  watch(button, look, signal) {
    let hovered = false;
    const isFree = () => this.isLive && !this.selected;
    button.addEventListener("pointermove", (event) => event.pointerType === "mouse" && !hovered && isFree() && ((hovered = true), look()), { signal });
    button.addEventListener("pointerleave", () => hovered && ((hovered = false), isFree() && this.rest()), { signal });
    button.addEventListener("keyup", (event) => /^(Tab|Arrow)/.test(event.key) && isFree() && look(), { signal });
  }

  /** A button for an action without targets. @param {Option | undefined} option
   * @param {{kind: string, confirm?: string, atOnce?: boolean}} how A finger must confirm it, unless it plays at once; with a label to confirm by, all must.
   * @param {Child[]} label */
  button(option, { kind, confirm, atOnce }, ...label) {
    const button = html("button", { class: kind, disabled: !option, "data-option": option?.name }, ...label);
    if (!option) return button;
    this.watch(button, () => this.explain(option));
    button.addEventListener("click", (event) => {
      if (!this.isLive) return;
      if (atOnce || button === this.selected || !(confirm || isTap(event))) this.play(option);
      else this.confirm(button, option, confirm);
      if (!isTap(event)) spendPress(); // So a double click looks, and does not choose.
    });
    return button;
  }

  /** Explains an action, and asks for a second press. @param {HTMLElement} button @param {Option} option */
  confirm(button, option, label = option.text) {
    this.select(button);
    this.offer([{ label, options: [option], explain: () => this.explain(option) }]);
  }

  /** Fills the last row, and lights its targets on the court. @param {Aim[]} aims */
  offer(aims) {
    const worth = (/** @type {Aim} */ { options }) => Math.max(...options.map((option) => (option === this.advised ? 9 : option.idle ? -1 : option.chance ?? 0)));
    let current = aims.reduce((best, aim) => (worth(aim) > worth(best) ? aim : best));
    const isAdvised = (/** @type {Aim} */ aim) => aim.options.some((option) => option === this.advised);
    const look = (/** @type {Aim} */ aim) => {
      current = aim;
      buttons.forEach((button, i) => button.classList.toggle("current", aims[i] === aim));
      if (aim.explain) aim.explain();
      else this.describe(aim.options[0]);
      if (aim.explain && !aim.next) return;
      this.board.court.mark(this.state.view, aims.filter(({ next, hex }) => !next || hex).map((other) => ({
        option: other.next ? { hex: other.hex } : { ...other.options[0], hex: other.hex },
        tone: isAdvised(other) ? "advised" : other === aim ? "current" : "",
        pick: (/** @type {MouseEvent} */ event) => take(other, event), dwell: dwell(other),
      })));
    };
    const dwell = (/** @type {Aim} */ aim) => (/** @type {PointerEvent} */ event) => event.pointerType === "mouse" && aim !== current && look(aim);
    const take = (/** @type {Aim} */ aim, /** @type {MouseEvent} */ event) => {
      if (!aim.next) return isTap(event) && aim !== current ? look(aim) : this.play(aim.options[0]);
      spendPress();
      aim.next();
    };
    const buttons = aims.map((aim) => html("button", {
      class: `aim${isAdvised(aim) ? " advised" : ""}${aim.options.every(({ idle }) => idle) ? " futile" : ""}`,
      "data-action": !aim.next && aim.options[0].name, "data-key": aim.key, "aria-label": !aim.next && `${aim.options[0].text}. ${aim.options[0].summary}`,
      onclick: (event) => take(aim, event), onpointermove: dwell(aim),
      onfocus: ({ target }) => aim !== current && target.matches(":focus-visible") && look(aim),
    }, aim.key && html("kbd", {}, aim.key), html("b", {}, aim.label), aim.figure && html("span", {}, aim.figure)));
    fill(byId("targets"), ...buttons, html("button", { class: "cancel", "aria-label": "Cancel", onclick: () => (spendPress(), this.cancel()) }, icon("close")));
    look(current);
    buttons[aims.indexOf(current)].focus({ preventScroll: true });
  }

  /** Selects the hinted action's own button, so that Enter plays it. @param {Option} option */
  advise(option) {
    const button = all("[data-option]").find((node) => node.dataset.option === option.name && node.offsetParent);
    if (button) this.confirm(button, option);
  }
}
