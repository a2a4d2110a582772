// Stepping through a finished game, with the coach's verdicts.
/** @import {Mistake, Report} from "./types.js" */
import { animate } from "./animate.js";
import { Board } from "./board.js";
import { showBoxScore, verdict } from "./boxscore.js";
import { explainMistake, verdicts } from "./coach.js";
import { targetOf } from "./court.js";
import { eventView } from "./dice.js";
import { all, byId, control, fill, html, prompt, setScreen } from "./dom.js";
import { slips } from "./glossary.js";
import { drawGraph } from "./graph.js";
import { icon } from "./icons.js";
import { isShortcut, spendPress } from "./input.js";
import { showInsight } from "./insight.js";
import { isInstant, pause } from "./speed.js";
import { coachNames, gameTime, percent, sentence, sideName } from "./words.js";

/** How many decisions back the play-by-play reaches. */
const toldFrames = 40;

/**
 * @typedef {object} Errands
 * @property {(frame: number, seat: number) => unknown} retry Plays on from a frame.
 * @property {(seat: number) => unknown} judge Has the coach go over a seat that the report leaves out.
 */

export class Review {
  #report;
  #own;
  #names;
  #errands;
  #index = 0;
  /** @type {{board: Board, mistakes: Mistake[], moveCursor: (frame: number) => unknown}} */
  #drawn;
  /** @type {AbortController | undefined} Stops the autoplay. */
  #playing;

  /** @param {Report} report @param {{own?: number, seat: number, frame?: number}} start The person's seat, if any, and what is shown first.
   * @param {Errands} errands @param {AbortSignal} signal Takes the review off the page. */
  constructor(report, { own, seat, frame }, errands, signal) {
    this.#report = report;
    this.#own = own;
    this.#names = coachNames(report.names, own);
    this.#errands = errands;
    const last = report.frames.length - 1;
    const moves = { first: () => 0, previous: () => this.#index - 1, next: () => this.#index + 1, last: () => last };
    for (const [id, target] of Object.entries(moves)) {
      fill(byId(id), icon(id));
      byId(id).addEventListener("click", () => this.#jump(target()), { signal });
    }
    control("scrubber").max = String(last);
    control("scrubber").addEventListener("input", () => this.#jump(Number(control("scrubber").value)), { signal });
    byId("autoplay").addEventListener("click", () => (this.#playing ? this.#jump(this.#index) : this.#autoplay()), { signal });
    byId("retry").addEventListener("click", () => (spendPress(), this.#stop(), errands.retry(this.#index, this.#drawn.board.seat)), { signal });
    byId("open-box").addEventListener("click", () => showBoxScore(report.ruleset, this.#result, this.#verdict()), { signal });
    document.addEventListener("keydown", (event) => isShortcut(event) && this.#onKey(event), { signal });
    signal.addEventListener("abort", () => this.#stop());
    setScreen("review");
    this.#drawn = this.#draw(seat);
    this.#jump(frame ?? this.#drawn.mistakes[0]?.frame ?? report.seats[seat]?.luck.moments?.[0]?.frame ?? 0);
    byId("insight").prepend(html("p", { class: "summary" }, report.seats[seat]?.summary)); // A phone has the coach's panel out of sight.
  }

  /** What a later Review needs to go on from here. */
  get place() {
    return { own: this.#own, seat: this.#drawn.board.seat, frame: this.#index };
  }

  get #result() {
    return { ...this.#report, names: this.#names, score: this.#report.frames.at(-1)?.view.teams.map(({ score }) => score) ?? [] };
  }

  #verdict() {
    return verdict(this.#result, this.#own);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const id = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last", r: "retry", R: "retry" }[event.key];
    const node = id ? byId(id) : /^[1-9]$/.test(event.key) && all("#coach .mistake")[Number(event.key) - 1];
    if (!node) return;
    event.preventDefault();
    node.click();
  }

  /** Lays the page out from one seat's side. @param {number} seat */
  #draw(seat) {
    const { ruleset, seats } = this.#report;
    const mistakes = this.#report.mistakes.filter((mistake) => mistake.seat === seat);
    const turnTo = (/** @type {number} */ other) => {
      if (!seats[other]) return this.#errands.judge(other);
      this.#drawn = this.#draw(other);
      this.#jump(this.#drawn.mistakes[0]?.frame ?? this.#index);
      all("#coach .tabs button")[other].focus();
    };
    const visit = (/** @type {number} */ frame) => {
      this.#jump(frame);
      scrollTo(0, 0); // On a phone the court is above.
    };
    fill(byId("coach"),
      html("div", { class: "tabs" }, ...this.#names.map((name, other) =>
        html("button", { class: `seat${other}`, "aria-current": String(other === seat), onclick: () => turnTo(other) }, `${sideName(ruleset, other)} · ${name}`))),
      ...verdicts(this.#report, seat, mistakes, visit));
    return { board: new Board(ruleset, this.#names, seat), mistakes, moveCursor: drawGraph(this.#report, seat, mistakes, visit) };
  }

  #stop() {
    this.#playing?.abort();
    this.#playing = undefined;
    fill(byId("autoplay"), "Play");
  }

  /** @param {number} index */
  #jump(index) {
    this.#stop();
    this.#show(Math.max(0, Math.min(this.#report.frames.length - 1, index)));
    for (const id of ["log", "callout", "banner"]) fill(byId(id));
    this.#drawn.board.tell(this.#report.frames.slice(Math.max(0, this.#index - toldFrames), this.#index + 1).flatMap((frame) => frame.events));
  }

  async #autoplay() {
    const { frames } = this.#report;
    if (this.#index === frames.length - 1) this.#jump(0);
    const { signal } = (this.#playing = new AbortController());
    fill(byId("autoplay"), "Pause");
    try {
      while (this.#index < frames.length - 1) {
        await animate(this.#drawn.board, frames[this.#index + 1].events, signal);
        signal.throwIfAborted();
        this.#show(this.#index + 1);
        await (isInstant() ? new Promise(requestAnimationFrame) : pause(450));
      }
      if (!signal.aborted) this.#stop();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** @param {number} index */
  #show(index) {
    const [{ board, moveCursor, mistakes }, { frames, ruleset, forfeit }] = [this.#drawn, this.#report];
    const { view, played, win_chance: homeChance } = frames[(this.#index = index)];
    const mistake = mistakes.find(({ frame }) => frame === index);
    board.show(frames[index]);
    moveCursor(index);
    control("scrubber").value = String(index);
    control("retry").disabled = !played;
    fill(byId("chance"), `${this.#names[board.seat]} ${percent(board.seat === 0 ? homeChance : 1 - homeChance)} · step ${index + 1} of ${frames.length}`);
    for (const entry of all("[data-frame]")) entry.setAttribute("aria-current", String(entry.dataset.frame === String(index)));
    if (played) prompt(`${this.#names[view.seat]}:`, `${mistake?.played_text ?? played.text}. `, played.summary && html("em", {}, sentence(played.summary)));
    else prompt(`${this.#verdict()}.`, forfeit);
    if (mistake) this.#showMistake(mistake);
    else {
      const outcome = (frames[index + 1] ?? frames[index]).events.filter(({ kind, why }) => why || (kind !== "move" && kind !== "modifier"));
      board.court.mark(view, played ? [{ option: played }] : []);
      showInsight(played ? "What came of it" : "The last play", ...outcome.map((event) => eventView(event, false)));
    }
    fill(byId("held-title"), view.seat === this.#own ? "Your hand" : `Hand of ${sideName(ruleset, view.seat)}`);
    fill(byId("held"), view.hand.length === 0 && html("p", { class: "note" }, "Empty."), ...slips(view.hand, played?.card));
  }

  /** Draws both plays. One that has no place on the court marks the ball. @param {Mistake} mistake */
  #showMistake(mistake) {
    const [{ board, mistakes }, { view, played }] = [this.#drawn, this.#report.frames[mistake.frame]];
    const scheme = mistake.plan.find(({ formation }) => formation);
    const holder = view.teams[view.possession].players[view.ball - 1].hex;
    const mark = (/** @type {Mistake["better"]} */ option, /** @type {string} */ tone) => {
      const name = option.card ?? { timeout: "Timeout", break: "Fast Break", reset: "Reset", substitute: "Substitute" }[/** @type {string} */ (option.kind)];
      return name ? [{ option: targetOf(option) ? option : { hex: holder }, tone, label: `${tone === "advised" ? "✓" : "✕"} ${name}` }] : [];
    };
    if (scheme) board.preview(view, scheme.kind === "offense" ? "offense" : "defense", String(scheme.scheme));
    else board.court.mark(view, [...(played ? mark(played, "mistaken") : []), ...mistake.plan.flatMap((option) => mark(option, "advised"))]);
    const rank = mistakes.indexOf(mistake) + 1;
    explainMistake(mistake, `Decision ${rank} of ${mistakes.length} · ${gameTime(board.ruleset, view)}`, mistakes.length < 2 ? undefined : () => {
      this.#jump(mistakes[rank % mistakes.length].frame);
      byId("next-mistake").focus({ preventScroll: true });
    });
  }
}
