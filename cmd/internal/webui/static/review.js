// Stepping through a finished game, with the coach's verdicts.
/** @import {Mistake, Option, Report} from "./types.js" */
import { animate } from "./animate.js";
import { Board } from "./board.js";
import { showBoxScore, verdict } from "./boxscore.js";
import { byId, control, fill, html, isShortcut, prompt, setScreen } from "./dom.js";
import { drawGraph } from "./graph.js";
import { icon } from "./icons.js";
import { isInstant, pause } from "./speed.js";
import { clock, odds, percent, periodName, sideName } from "./words.js";

/** How many decisions back the play-by-play reaches. */
const toldFrames = 40;

/** @param {Option} option */
const withOdds = (option) => option.text + (odds(option) && ` (${odds(option)})`);

/** @param {Mistake} mistake */
const cost = (mistake) => `${(100 * mistake.cost).toFixed(1)}%`;

export class Review {
  #report;
  #verdict;
  #index = 0;
  /** @type {{board: Board, moveCursor: (frame: number) => unknown}} */
  #drawn;
  /** @type {AbortController | undefined} Stops the autoplay. */
  #playing;

  /** @param {Report} report @param {AbortSignal} signal Takes the review off the page.
   * @param {number} [own] The person's seat, in a game that was just played. */
  constructor(report, signal, own) {
    this.#report = own === undefined ? report : { ...report, names: report.names.with(own, "You") };
    this.#verdict = verdict(report, own);
    const last = report.frames.length - 1;
    const moves = { first: () => 0, previous: () => this.#index - 1, next: () => this.#index + 1, last: () => last };
    for (const [id, target] of Object.entries(moves)) {
      fill(byId(id), icon(id));
      byId(id).addEventListener("click", () => this.#jump(target()), { signal });
    }
    control("scrubber").max = String(last);
    control("scrubber").addEventListener("input", () => this.#jump(Number(control("scrubber").value)), { signal });
    byId("autoplay").addEventListener("click", () => (this.#playing ? this.#jump(this.#index) : this.#autoplay()), { signal });
    byId("open-box").addEventListener("click", () => showBoxScore(report.ruleset, this.#report, this.#verdict), { signal });
    document.addEventListener("keydown", (event) => {
      const id = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" }[event.key];
      if (!id || !isShortcut(event)) return;
      event.preventDefault();
      byId(id).click();
    }, { signal });
    signal.addEventListener("abort", () => this.#stop());
    setScreen("review");
    this.#drawn = this.#draw(own ?? Math.max(0, report.names.indexOf("human")));
    this.#jump(0);
  }

  /** Lays the page out from one seat's side. @param {number} seat */
  #draw(seat) {
    const { ruleset, names, coach, has_judge: hasJudge } = this.#report;
    const mistakes = this.#report.mistakes.filter((mistake) => mistake.seat === seat);
    const turnTo = (/** @type {number} */ other) => {
      this.#drawn = this.#draw(other);
      this.#jump(this.#index);
      byId("coach").querySelectorAll("button")[other].focus();
    };
    fill(byId("coach"),
      html("h2", {}, "Costliest decisions"),
      html("div", { class: "tabs" }, ...names.map((name, other) =>
        html("button", { class: `seat${other}`, "aria-pressed": String(other === seat), onclick: () => turnTo(other) }, `${sideName(this.#report.ruleset, other)} · ${name}`))),
      html("ol", {}, ...mistakes.map((mistake, rank) => this.#entry(mistake, rank))),
      html("p", { class: "note" }, mistakes.length === 0 && "No clear mistake was found. ",
        `The chance to win given up, as ${coach} estimates it from what that seat could see`, hasJudge ? "." : ", going by the score and the clock."));
    return { board: new Board(ruleset, names, seat), moveCursor: drawGraph(this.#report, seat) };
  }

  /** @param {Mistake} mistake @param {number} rank */
  #entry(mistake, rank) {
    const { view, played } = this.#report.frames[mistake.frame];
    return html("li", {}, html("button", { class: "mistake", "data-frame": mistake.frame, onclick: () => this.#jump(mistake.frame) },
      html("span", { class: "pin" }, rank + 1),
      html("span", {}, html("time", {}, `${periodName(this.#report.ruleset, view.period)} ${clock(view.game_clock)}`), " ", played?.text,
        html("small", {}, "Better: ", mistake.better.text)),
      html("b", { title: `give or take ${(100 * mistake.margin).toFixed(1)}% for the deals and dice` }, `−${cost(mistake)}`)));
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
    const [{ board, moveCursor }, { frames, names, mistakes, forfeit }] = [this.#drawn, this.#report];
    const { view, played, win_chance: homeChance } = frames[(this.#index = index)];
    const mistake = mistakes.find(({ frame }) => frame === index);
    board.show(frames[index]);
    board.court.mark(view, [
      ...(played ? [{ option: played, ...(mistake && { label: "played", tone: "mistaken" }) }] : []),
      ...(mistake ? [{ option: mistake.better, label: "better", tone: "advised" }] : []),
    ]);
    moveCursor(index);
    control("scrubber").value = String(index);
    fill(byId("chance"), `${names[board.seat]} ${percent(board.seat === 0 ? homeChance : 1 - homeChance)} · step ${index + 1} of ${frames.length}`);
    for (const entry of byId("coach").querySelectorAll(".mistake")) entry.setAttribute("aria-current", String(entry.getAttribute("data-frame") === String(index)));
    if (!played) prompt(`${this.#verdict}.`, forfeit);
    else prompt(`${names[view.seat]}:`, `${withOdds(played)}. `, mistake && html("mark", {}, `Better: ${withOdds(mistake.better)}, by ${cost(mistake)}.`));
    this.#showHand(view.hand, `${sideName(this.#report.ruleset, view.seat)}'s hand`, played?.card);
  }

  /** @param {string[]} hand @param {string} title @param {string | undefined} played */
  #showHand(hand, title, played) {
    fill(byId("held-title"), title);
    fill(byId("held"), hand.length === 0 && html("p", { class: "note" }, "Empty."), ...hand.map((name, i) => {
      const card = this.#report.ruleset.cards.find((other) => other.name === name);
      const kind = `${card?.defensive ? "defensive" : "offensive"}${i === hand.indexOf(played ?? "") ? " selected" : ""}`;
      return html("span", { class: `slip ${kind}`, title: card?.text }, name);
    }));
  }
}
