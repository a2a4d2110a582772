// The choice of a coach who has won the ball: a Fast Break, or a reset.
/** @import {Picker} from "./picker.js" */
import { byId, fill, html, prompt } from "./dom.js";
import { bare, counted, sentence } from "./words.js";

/** @param {Picker} picker */
export function showBreakCall(picker) {
  const call = (/** @type {string} */ kind, /** @type {string} */ name) => {
    const option = picker.find(kind);
    return picker.button(option, { kind: `call ${kind === "reset" ? "usual" : ""}` }, html("b", {}, name), html("span", {}, sentence(option?.summary ?? "")));
  };
  fill(byId("break"), call("break", "Fast Break"), call("reset", "Reset"));
}

/** @param {Picker} picker */
export function askBreakCall({ state: { view, seat }, board }) {
  const holder = view.teams[seat].players[view.ball - 1];
  const distance = board.ruleset.court.find(({ hex }) => String(hex) === String(holder.hex))?.distance ?? 0;
  prompt("Run, or set up?", `Your ${bare(holder.name)} has won the ball, ${counted(distance, "hex", "hexes")} from the basket.`);
}
