// Acts out the events of one decision. The View that follows puts everything in its true place.
/** @import {Board} from "./board.js" */
/** @import {GameEvent} from "./types.js" */
import { scored } from "./board.js";
import { die } from "./dice.js";
import { byId, fill, html } from "./dom.js";
import { showScore } from "./scoreboard.js";
import { isInstant, pause } from "./speed.js";
import { periodName } from "./words.js";

/** @type {Record<string, string>} */
const banners = {
  fast_break: "Fast Break", break_end: "Break over", steal: "Steal", violation: "Shot Clock violation", timeout: "Timeout", out: "Out of bounds",
  foul: "Foul", shooting_foul: "Shooting foul", offensive_foul: "Offensive foul", final: "Final",
};

/** How long each kind of event stays up without a roll, in milliseconds. Other kinds are only logged. @type {Record<string, number>} */
const holds = {
  play: 520, defend: 620, read: 380, reveal: 620, dribble_stopped: 800, screen: 800, rebound: 650, loose_ball: 650,
  reset: 450, substitution: 600, offense_scheme: 600, defense_scheme: 600,
  lay: 380, react: 900, trigger: 620, gain: 620, loss: 450, card_moves: 620, clock: 620,
};

/** @param {GameEvent} event */
function callOut({ text, say = text, seat, face, need = 0, why }) {
  const guess = why?.notes?.find(({ kind }) => kind.endsWith("_guess"));
  fill(byId("callout"), html("div", { class: `seat${seat}` },
    face !== undefined && die(face, face >= need),
    html("span", {}, say, face !== undefined && html("small", {}, `needed ${need}`), guess && html("small", { class: guess.kind }, guess.text))));
}

/** @param {string} text @param {number} seat */
async function banner(text, seat) {
  fill(byId("banner"), html("div", { class: `seat${seat}` }, text));
  await pause(900);
  fill(byId("banner"));
}

/** Moves the pieces, and returns how long they need. @param {Board} board @param {GameEvent} event */
function movePieces({ court }, { kind, seat, player, other, hex, possession, face = 0, need = 0 }) {
  if (hex && (kind === "move" || kind === "free_throw")) court.move(seat, player, hex, possession);
  switch (kind) {
    case "move":
      return 170;
    case "pass":
      if (face >= need) court.give(seat, other);
      else court.toss(possession, hex);
      return 0;
    case "line_up":
      court.spotlight();
      return 300;
    case "shot":
    case "free_throw":
      court.toss(possession);
      return 380;
    case "rebound":
    case "loose_ball":
    case "steal":
      court.give(seat, player);
  }
  return 0;
}

/** @param {Board} board @param {GameEvent} event @param {AbortSignal} signal */
async function actOut(board, event, signal) {
  const { kind, seat } = event;
  const flight = movePieces(board, event);
  if (flight) await pause(flight);
  signal.throwIfAborted();
  board.tell([event]);
  if (kind === "play") fill(byId("modifiers"));
  const hold = event.face ? (event.points ? 1200 : 850) : kind === "reveal" && event.why ? 1300 : holds[kind];
  if (hold || kind in banners) callOut(event);
  if (scored(event)) {
    showScore(event.score);
    await banner(`+${event.points}`, seat);
  } else if (kind === "period") await banner(periodName(board.ruleset, event.period), seat);
  else if (kind in banners) await banner(banners[kind], seat);
  else if (hold) await pause(hold);
  signal.throwIfAborted();
  if (kind === "free_throw") board.court.give(seat, event.player);
}

/** @param {Board} board @param {GameEvent[]} events @param {AbortSignal} signal */
export async function animate(board, events, signal) {
  signal.throwIfAborted();
  if (isInstant()) board.tell(events);
  else for (const event of events) await actOut(board, event, signal);
  fill(byId("callout"));
}
