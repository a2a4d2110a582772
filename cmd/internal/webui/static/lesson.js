// Leads the person through one scene of the guided game.
/** @import {Guide} from "./play.js" */
/** @import {Option, State} from "./types.js" */
import { byId, fill, html } from "./dom.js";
import { linked } from "./glossary.js";
import { spendPress } from "./input.js";
import { scenes } from "./scenes.js";

/** @implements {Guide} */
export class Lesson {
  #index;
  #goTo;
  #decisions = 0;

  /** @param {number} index @param {(scene: number) => unknown} goTo Past the last scene, it leaves the lesson. @param {AbortSignal} signal */
  constructor(index, goTo, signal) {
    this.#index = index;
    this.#goTo = goTo;
    document.body.classList.add("guided");
    signal.addEventListener("abort", () => document.body.classList.remove("guided"));
    this.#say(scenes[index].beats[0].text, false);
  }

  /** @param {Option} option */
  allows(option) {
    return scenes[this.#index].beats[this.#decisions]?.allows(option) ?? false;
  }

  /** @param {State} state */
  follow({ mover, seat, over }) {
    const { beats, answered, moral } = scenes[this.#index];
    const next = beats[++this.#decisions];
    const goesOn = !over && (next ? mover === seat : Boolean(answered) && this.#decisions === beats.length && mover !== seat);
    if (next || !goesOn) this.#say(goesOn ? next.text : moral, !goesOn);
    return goesOn;
  }

  /** @param {string} text @param {boolean} done */
  #say(text, done) {
    const button = (/** @type {string} */ id, /** @type {number} */ scene, /** @type {string} */ label) =>
      html("button", { id, class: id === "lesson-next" && "primary", onclick: () => (spendPress(), this.#goTo(scene)) }, label);
    const isLast = this.#index === scenes.length - 1;
    const next = done && button("lesson-next", this.#index + 1, isLast ? "Play a game" : "Next");
    fill(byId("guide"),
      html("p", { role: "status" }, html("b", {}, html("small", {}, `${this.#index + 1}/${scenes.length}`), ` ${scenes[this.#index].title}. `), ...linked(text)),
      html("div", {}, next, done ? button("lesson-again", this.#index, "Again") : button("lesson-skip", scenes.length, "Skip")));
    if (next) next.focus({ preventScroll: true });
  }
}
