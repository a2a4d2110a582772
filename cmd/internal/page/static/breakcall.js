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
    html("h2", { id: "break-title" }, "Run, or set up?"),
    button(run, "call", html("b", {}, "Fast Break"),
      html("span", {}, `Attack from where everyone stands, with ${counted(pace, "extra second")} of longer runs. About ${tiring.toFixed(1)} of your players will tire.`)),
    button(reset, "call primary", html("b", {}, "Reset"),
      html("span", {}, `Line up in ${offense} with ${ruleset.shot_clock} on the Shot Clock. The defense gets Set.`)));
  dialog("break").open = true;
  prompt("You won the ball.", `Your ${holder.name} has it, ${distance} hexes from the basket.`);
}
