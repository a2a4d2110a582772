// The dialog in which a coach who has won the ball chooses between a Fast Break and a reset.
/** @import {Ruleset, State} from "./types.js" */
/** @import {Form} from "./upkeep.js" */
import { dialog, fill, html, prompt } from "./dom.js";
import { counted } from "./words.js";

/** @param {Ruleset} ruleset @param {State} state @param {Form["button"]} button */
export function showBreakCall(ruleset, { view, seat, legal }, button) {
  const [run, reset] = ["break", "reset"].map((kind) => legal.find((option) => option.kind === kind));
  const { players, offense } = view.teams[seat];
  const holder = players[view.ball - 1];
  const pace = ruleset.offenses.find(({ name }) => name === offense)?.pace ?? 0;
  const distance = ruleset.court.find(({ hex }) => String(hex) === String(holder.hex))?.distance;
  const tiring = (run?.rolls ?? []).reduce((sum, roll) => sum + 1 - roll.chance, 0);
  fill(dialog("break"),
    button(run, "call", html("b", {}, "Fast Break"),
      html("span", {}, `Run from where you stand for ${counted(pace, "second")}. About ${counted(Math.round(tiring), "player")} will tire.`)),
    button(reset, "call usual", html("b", {}, "Reset"),
      html("span", {}, `Line up in ${offense}. The defense gets Set.`)));
  dialog("break").open = true;
  prompt("Run, or set up?", `Your ${holder.name} has won the ball, ${distance} hexes from the basket.`);
}
