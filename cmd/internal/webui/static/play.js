// One game against a bot: it shows each decision, and asks for the person's.
/** @import {Backend, Option, Sitting, State, View} from "./types.js" */
import { animate } from "./animate.js";
import { Board } from "./board.js";
import { showBoxScore, verdict } from "./boxscore.js";
import { askBreakCall, showBreakCall } from "./breakcall.js";
import { all, byId, control, html, prompt, setScreen } from "./dom.js";
import { showTerm } from "./glossary.js";
import { isShortcut, moveFocus, spendPress } from "./input.js";
import { explainLastPlay } from "./insight.js";
import { notify } from "./notice.js";
import { Picker } from "./picker.js";
import { isInstant, pause } from "./speed.js";
import { Tray } from "./tray.js";
import { askUpkeep, Upkeep } from "./upkeep.js";
import { coachNames, percent, sentence } from "./words.js";

/**
 * Steers a lesson.
 * @typedef {object} Guide
 * @property {(option: Option) => boolean} allows
 * @property {(state: State) => boolean} follow Hears of each decision, and returns false to stop the game there.
 */

/** @type {Record<string, "action" | "break" | "upkeep">} */
const screens = { offense: "action", defense: "action", break_call: "break", dead_ball: "upkeep", timeout: "upkeep" };

/** Tells whether the teams have lined up anew, which needs a moment to be seen. @param {View} before @param {View} after */
const linedUp = (before, after) => after.phase === "offense" && (before.phase !== "defense" || before.possession !== after.possession);

export class Play {
  #backend;
  #board;
  #events;
  #signal;
  #fail;
  #guide;
  /** @type {{picker: Picker, tray: Tray}} */
  #turn;
  /** Ends the listeners of one turn. */
  #asking = new AbortController();
  /** @type {Upkeep | undefined} */
  #upkeep;
  /** @type {string | undefined} The card played last, where the keyboard returns. */
  #lastCard;
  #unkept = false;

  /** @param {Backend} backend @param {Sitting} sitting @param {AbortSignal} signal Takes the game off the page.
   * @param {(error: unknown) => void} fail @param {Guide} [guide] */
  constructor(backend, sitting, signal, fail, guide) {
    const { ruleset, state } = (this.sitting = sitting);
    this.#backend = backend;
    this.#events = [...state.events];
    this.#signal = signal;
    this.#guide = guide;
    this.#fail = (/** @type {unknown} */ error) => signal.aborted || fail(error);
    this.#board = new Board(ruleset, coachNames(state.names, state.seat), state.seat);
    this.#board.tell(state.events);
    this.#turn = this.#show(state);
    byId("hint").addEventListener("click", () => this.#hint().catch(this.#fail), { signal });
    byId("open-box").addEventListener("click", () => this.#showBox(), { signal });
    document.addEventListener("keydown", (event) => isShortcut(event) && this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.#wait());
    this.#proceed().catch(this.#fail);
  }

  get isRunning() {
    return !this.#state.over;
  }

  get #state() {
    return this.#turn.picker.state;
  }

  get #at() {
    return { id: this.sitting.id, step: this.#state.step, since: this.#state.next };
  }

  /** @param {State} state @param {boolean} goesOn False at the end of a lesson. */
  #show(state, goesOn = true) {
    const picker = new Picker(this.#board, { ...state, legal: state.legal.filter((option) => this.#guide?.allows(option) ?? true) }, (option) => this.#play(option));
    this.#board.show(state);
    if (screens[state.view.phase] !== "upkeep" || state.mover !== state.seat) this.#upkeep = undefined;
    document.body.dataset.tray = state.mover !== state.seat || state.over || !goesOn ? "action" : screens[state.view.phase];
    if (state.unkept && !this.#unkept) notify(`This game is not being kept, so it may be lost if you leave it. ${sentence(state.unkept)}`);
    this.#unkept = Boolean(state.unkept);
    if (!isInstant() || state.over || !goesOn) explainLastPlay(this.#events, state.seat); // Else the next question does.
    return (this.#turn = { picker, tray: new Tray(picker) });
  }

  /** Returns false if a lesson ends here. @param {Promise<State>} answer */
  async #follow(answer) {
    const state = await answer;
    await animate(this.#board, state.events, this.#signal);
    this.#signal.throwIfAborted();
    const [before, goesOn] = [this.#state.view, this.#guide?.follow(state) ?? true];
    this.#events.push(...state.events);
    this.#show(state, goesOn);
    if (goesOn && linedUp(before, state.view) && state.mover !== state.seat) await pause(600);
    this.#signal.throwIfAborted();
    return goesOn;
  }

  /** @param {Promise<State>} [answer] To the person's decision. */
  async #proceed(answer) {
    this.#wait();
    let goesOn = !answer || (await this.#follow(answer));
    while (goesOn && !this.#state.over && this.#state.mover !== this.#state.seat) {
      prompt(`${this.#board.names[this.#state.mover]} to move.`);
      goesOn = await this.#follow(this.#backend.botAct(this.#at));
    }
    if (!goesOn) {
      prompt("Done.", "Read what happened, and go on with Next.");
      return setScreen("taught");
    }
    if (!this.#state.over) return this.#ask();
    setScreen("over");
    prompt(`${this.#verdict()}.`);
    this.#showBox();
  }

  /** Takes no more input. */
  #wait() {
    setScreen("busy");
    this.#asking.abort();
    control("hint").disabled = control("timeout").disabled = true;
    this.#turn.picker.isLive = false;
    this.#turn.picker.select(undefined);
    this.#turn.picker.clearCourt();
  }

  /** @param {Option} option */
  #play(option) {
    if (!this.#turn.picker.isLive) return;
    spendPress();
    this.#lastCard = option.card ?? this.#lastCard;
    this.#turn.picker.advised = undefined;
    this.#turn.picker.describe(option);
    this.#proceed(this.#backend.act(this.#at, option.name)).catch(this.#fail);
  }

  #ask() {
    const { picker, tray } = this.#turn;
    const screen = screens[this.#state.view.phase];
    setScreen(screen);
    picker.isLive = true;
    control("hint").disabled = Boolean(this.#guide);
    this.#offerTimeout();
    if (screen === "upkeep") (this.#upkeep ??= new Upkeep()).show(picker);
    if (screen === "break") showBreakCall(picker);
    picker.question = () => {
      ({ action: () => tray.ask(), break: () => askBreakCall(picker), upkeep: () => askUpkeep(picker) })[screen]();
      explainLastPlay(this.#events, this.#state.seat);
    };
    picker.question();
    if (screen === "action") tray.focus(this.#lastCard);
    else ["#routine .primary", "#break .usual", "#tray [data-option]"].flatMap((selector) => all(`${selector}:enabled`)).find((node) => node.offsetParent)?.focus({ preventScroll: true });
  }

  /** A Timeout is scarce, so a first press only tells what it buys. */
  #offerTimeout() {
    const [{ picker }, { signal }, button] = [this.#turn, (this.#asking = new AbortController()), control("timeout")];
    const option = picker.find("timeout");
    button.disabled = !option;
    if (!option) return;
    button.dataset.option = option.name;
    picker.watch(button, () => picker.explain(option), signal);
    button.addEventListener("click", () => {
      spendPress();
      if (picker.selected === button) picker.play(option);
      else picker.confirm(button, option);
    }, { signal });
  }

  async #hint() {
    const { picker, tray } = this.#turn;
    const hint = await this.#backend.hint(this.#at).catch((error) => (picker.isLive ? Promise.reject(error) : undefined));
    const option = picker.state.legal.find(({ name }) => name === hint?.action);
    if (!hint || !option || !picker.isLive) return;
    picker.rest();
    picker.advised = option;
    this.#upkeep?.show(picker);
    if (option.card) tray.aim(option.card);
    else picker.advise(option);
    prompt("Hint:", html("mark", {}, `${option.text}.`), " ", option.summary && html("em", {}, sentence(option.summary)),
      hint.win_chance !== null && html("small", {}, ` Your chance to win is about ${percent(Math.max(0.01, Math.min(hint.win_chance, 0.99)))}.`));
  }

  get #result() {
    return { ...this.#state, names: this.#board.names, score: this.#state.view.teams.map(({ score }) => score) };
  }

  #verdict() {
    return verdict(this.#result, this.#state.seat);
  }

  #showBox() {
    showBoxScore(this.#board.ruleset, this.#result, this.#state.over ? this.#verdict() : "Box score");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [{ picker, tray }, key] = [this.#turn, event.key.toLowerCase()];
    const card = (picker.selected ?? /** @type {HTMLElement | null} */ (document.activeElement))?.dataset.card;
    if (!picker.isLive) return;
    if (key === "h" || key === "t") byId(key === "h" ? "hint" : "timeout").click();
    else if (key === "i" && card) showTerm(card);
    else if (key === "escape") picker.cancel();
    else if (/^[1-9]$/.test(key) && document.body.dataset.screen === "action") tray.press(key);
    else moveFocus(event, picker.selected ? "#targets button" : ":is(#tray, #routine) :is(button, select)");
  }
}
