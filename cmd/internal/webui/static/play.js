// One game against a bot: it shows each decision, and asks for the person's.
/** @import {Backend, Option, Ruleset, State, View} from "./types.js" */
/** @import {Form} from "./upkeep.js" */
import { animate } from "./animate.js";
import { Board } from "./board.js";
import { showBoxScore, verdict } from "./boxscore.js";
import { showBreakCall } from "./breakcall.js";
import { byId, control, dialog, fill, html, isShortcut, prompt, setScreen } from "./dom.js";
import { pause } from "./speed.js";
import { Tray } from "./tray.js";
import { showUpkeep } from "./upkeep.js";
import { odds, percent } from "./words.js";

/** @type {Record<string, "action" | "break" | "upkeep">} */
const screens = { offense: "action", defense: "action", break_call: "break", dead_ball: "upkeep", timeout: "upkeep" };

/** Tells whether the teams have lined up anew, which needs a moment to be seen. @param {View} before @param {View} after */
const linedUp = (before, after) => after.phase === "offense" && (before.phase !== "defense" || before.possession !== after.possession);

export class Play {
  #backend;
  #board;
  #state;
  #signal;
  #fail;
  /** @type {Tray} */
  #tray;
  /** @type {string | undefined} The card played last, where the keyboard returns. */
  #lastCard;

  /** @param {Backend} backend @param {Ruleset} ruleset @param {State} state With all its events.
   * @param {AbortSignal} signal Takes the game off the page. @param {(error: unknown) => void} fail */
  constructor(backend, ruleset, state, signal, fail) {
    this.#backend = backend;
    this.#state = state;
    this.#signal = signal;
    this.#fail = (/** @type {unknown} */ error) => signal.aborted || fail(error);
    this.#board = new Board(ruleset, state.names.with(state.seat, "You"), state.seat);
    this.#board.tell(state.events);
    this.#tray = this.#show(state);
    byId("hint").addEventListener("click", () => this.#hint().catch(this.#fail), { signal });
    byId("timeout").addEventListener("click", () => this.#play(this.#timeout()), { signal });
    byId("open-box").addEventListener("click", () => this.#showBox(), { signal });
    document.addEventListener("keydown", (event) => isShortcut(event) && this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.#wait(true));
    this.#wait(true);
    this.#proceed().catch(this.#fail);
  }

  get seat() {
    return this.#state.seat;
  }

  get isRunning() {
    return !this.#state.over;
  }

  /** @param {State} state */
  #show(state) {
    this.#state = state;
    this.#board.show(state);
    return (this.#tray = new Tray(this.#board, state, (option) => this.#play(option)));
  }

  /** @param {Promise<State>} answer */
  async #follow(answer) {
    const state = await answer;
    await animate(this.#board, state.events, this.#signal);
    this.#signal.throwIfAborted();
    const before = this.#state.view;
    this.#show(state);
    if (linedUp(before, state.view) && state.mover !== state.seat) await pause(600);
    this.#signal.throwIfAborted();
  }

  async #proceed() {
    while (!this.#state.over && this.#state.mover !== this.#state.seat) {
      this.#wait(true);
      prompt(`${this.#state.names[this.#state.mover]} to move.`);
      await this.#follow(this.#backend.botAct(this.#state.next));
    }
    if (!this.#state.over) return this.#ask();
    this.#wait(true);
    setScreen("over");
    prompt(`${verdict(this.#state, this.#state.seat)}.`, "The box score has the review and the replay.");
    this.#showBox();
  }

  /** Takes no more input. @param {boolean} closing Whether the dialogs go too. */
  #wait(closing) {
    setScreen("busy");
    control("hint").disabled = control("timeout").disabled = true;
    fill(byId("targets"));
    this.#board.court.mark(this.#state.view, []);
    if (closing) dialog("upkeep").open = dialog("break").open = false;
  }

  /** @param {Option | undefined} option */
  #play(option) {
    if (!option || document.body.dataset.screen === "busy") return;
    this.#lastCard = option.card ?? this.#lastCard;
    this.#wait(["done", "break", "reset", "timeout"].includes(option.kind));
    prompt(`${option.text}.`);
    this.#follow(this.#backend.act(option.name, this.#state.next)).then(() => this.#proceed()).catch(this.#fail);
  }

  #timeout() {
    return this.#state.legal.find((option) => option.kind === "timeout");
  }

  /** @param {Option} [advised] */
  #ask(advised) {
    const [state, { ruleset }] = [this.#state, this.#board];
    /** @type {Form["button"]} */
    const button = (option, kind, ...label) => html("button", {
      class: option && option === advised ? `${kind} advised` : kind, disabled: !option, "data-action": option?.name, onclick: () => this.#play(option),
    }, ...label);
    const screen = screens[state.view.phase];
    setScreen(screen);
    control("hint").disabled = false;
    control("timeout").disabled = !this.#timeout();
    control("timeout").classList.toggle("advised", advised?.kind === "timeout");
    if (screen === "upkeep") showUpkeep(ruleset, state, button, advised);
    else if (screen === "break") showBreakCall(ruleset, state, button);
    else this.#tray.ask();
    const stressed = document.querySelector("#timeout.advised, dialog[open] .advised");
    if (stressed instanceof HTMLElement) stressed.focus();
    else if (screen !== "action") /** @type {HTMLElement} */ (byId(screen).querySelector(".primary, .usual")).focus({ preventScroll: true });
    else if (advised) this.#tray.advise(advised);
    else this.#tray.focus(this.#lastCard);
  }

  async #hint() {
    const state = this.#state;
    const { action, win_chance: chance } = await this.#backend.hint().catch((error) => {
      if (state === this.#state && document.body.dataset.screen !== "busy") throw error;
      return { action: "", win_chance: null }; // The person moved on while the hint was on its way.
    });
    const option = state.legal.find(({ name }) => name === action);
    if (!option || state !== this.#state || this.#signal.aborted || document.body.dataset.screen === "busy") return;
    this.#ask(option);
    prompt("Hint:", html("mark", {}, option.text), odds(option) && ` (${odds(option)})`, ". ", chance !== null && `Your chance to win is about ${percent(chance)}.`);
  }

  #showBox() {
    showBoxScore(this.#board.ruleset, { ...this.#state, names: this.#board.names }, this.#state.over ? verdict(this.#state, this.#state.seat) : "Box score");
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const tool = { h: "hint", t: "timeout" }[event.key.toLowerCase()];
    if (tool) byId(tool).click();
    else if (document.body.dataset.screen === "action") this.#tray.onKey(event);
    else if (document.body.dataset.screen === "break" && /^Arrow(Left|Right)$/.test(event.key)) {
      byId("break").querySelectorAll("button")[Number(event.key === "ArrowRight")].focus();
    }
  }
}
