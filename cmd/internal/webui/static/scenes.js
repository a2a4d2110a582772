// The guided first game: short scenes under the standard rules, against the scripted coach. No text counts on a roll.
/** @import {Option} from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {object} position As docs/environment.md describes.
 * @property {{text: string, allows: (option: Option) => boolean}[]} beats One for each of the person's decisions.
 * @property {boolean} [answered] Whether the rival makes one decision after the last beat.
 * @property {string} moral
 */

/** @param {string[]} names Of cards, or of kinds of action. */
const only = (...names) => (/** @type {Option} */ option) => names.includes(option.card ?? option.kind);

/** @param {object} both @param {object} home @param {object} away */
const position = (both, home, away) => ({ game_clock: 40, ...both, home: { hand: [], ...home }, away: { hand: [], timeouts: 0, ...away } });

const guardedAtTheTop = [
  { hexes: [[9, 7], [12, 12], [11, 1], [14, 16], [12, 6]] },
  { hexes: [[10, 8], [9, 13], [12, 2], [14, 14], [13, 7]] },
];

/** @type {Scene[]} */
export const scenes = [
  {
    title: "A shot",
    position: position({ ball: 2 }, { hexes: [[9, 7], [12, 6], [11, 1], [14, 16], [11, 11]] }, { hexes: [[10, 8], [10, 12], [12, 2], [14, 14], [12, 10]] }),
    beats: [{ text: "You coach blue, and attack to the right. Your Shooting Guard has the ball, and no defender is on a hex beside it. Choose Shoot.", allows: only("Shoot") }],
    moral: "A twenty-sided die settles each play: it must reach a number. Distance and a defender raise it; a good shooter lowers it. Beyond the stepped line a basket is worth 3.",
  },
  {
    title: "A pass",
    position: position({}, guardedAtTheTop[0], guardedAtTheTop[1]),
    beats: [{ text: "Your Point Guard is far out and Guarded. Choose Pass, and then a teammate: the Shooting Guard (SG) is Open.", allows: only("Pass") }],
    moral: "Each Action takes one second of the Shot Clock. If that runs out it is a violation, and their ball. A completed pass gives Rhythm, which helps the next shot.",
  },
  {
    title: "A card",
    position: position({}, { ...guardedAtTheTop[0], hand: ["Catch and Shoot"] }, guardedAtTheTop[1]),
    beats: [{ text: "A card does more in one second, before the defense can answer. Play Catch and Shoot, on the teammate with the best odds.", allows: only("Catch and Shoot") }],
    moral: "A Fundamental is always there, but a card is spent. You draw only when play stops. Any underlined name opens its text.",
  },
  {
    title: "A Read",
    position: position({ possession: "away", phase: "defense", ball: 3, shot_clock: 1 },
      { defense: "Press", hexes: [[10, 8], [11, 13], [14, 12], [14, 14], [12, 10]] }, { hexes: [[9, 7], [10, 14], [12, 6], [14, 16], [11, 11]] }),
    beats: [{
      text: "Now you defend. A Read is a face-down guess: Contest for a shot, Deny for a pass, Cut Off for a drive. They have one second left. Which will it be?",
      allows: only("Contest", "Deny", "Cut Off"),
    }],
    answered: true,
    moral: "A right guess makes their roll harder, and a wrong one does nothing. Your rival lays Reads against you too, so vary your attack.",
  },
  {
    title: "A Fast Break",
    position: position({ phase: "break_call" },
      { offense: "Spread", hexes: [[6, 8], [5, 3], [4, 12], [2, 10], [1, 7]] }, { hexes: [[3, 7], [4, 2], [3, 13], [1, 11], [2, 6]] }),
    beats: [
      { text: "You have stolen the ball, and their whole team is behind you. Call a Fast Break.", allows: only("break") },
      { text: "On a break your runs are twice as long. Choose Drive, and race to the basket.", allows: only("Drive") },
    ],
    moral: "A break lasts a few seconds, and may leave players Tired. When its clock ends there is no violation: the others catch up, and the Shot Clock starts.",
  },
  {
    title: "A Timeout",
    position: position({ shot_clock: 1 }, { ...guardedAtTheTop[0], tired: [1, 5], cold: [2] }, guardedAtTheTop[1]),
    beats: [{ text: "One second to shoot, two players Tired, one Cold, and no cards. Choose Timeout to see what it buys, and then call it.", allows: only("timeout") }],
    moral: "The Shot Clock is full again, and the Statuses are gone. You have three for the whole game, and each also gives you upkeep.",
  },
  {
    title: "An upkeep",
    position: position({ phase: "dead_ball" }, { hand: ["Block", "Outlet"] }, {}),
    beats: [
      { text: "At a Dead Ball or a Timeout you get upkeep. Pick an Offensive Scheme to see it on the court, and then use one.", allows: only("offense") },
      { text: "This is also the only time that you get cards. The gold button always has the usual next step: draw.", allows: only("draw") },
      { text: "You could also bring on a fresh player, or change your defense. Now play on.", allows: only("done") },
    ],
    moral: "That is the whole game. Hint shows the coach's play when you are stuck, and afterwards a review shows the decisions that mattered.",
  },
];
