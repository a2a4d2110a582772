// The backend's interface. The engine's own JSON is typed once, in the npm package.
// Seats are 0 (home) and 1 (away). Slots count from 1. A hex is as the coach in Possession sees it.
/** @import * as Engine from '../../../../bindings/js/types.js' */

/**
 * All that the page asks of the world. The module backend.js exports one as `backend`; replace that
 * file to run the page on something else. A method that fails rejects with an Error for the user to read.
 * Its cause is "offline" if a later call may work, and "moved_on" if the game is past the given step.
 *
 * @typedef {object} Backend
 * @property {() => Promise<Setup>} setup Called once, before any other.
 * @property {() => Promise<Kept[]>} games The kept games, in any order. Lessons are not kept.
 * @property {(start: Start) => Promise<Sitting>} start Adds a game, and leaves the others as they are.
 * @property {(id: string) => Promise<Sitting>} open
 * @property {(id: string) => Promise<unknown>} forget
 * @property {(at: At, action: string) => Promise<State>} act Plays the person's action.
 * @property {(at: At) => Promise<State>} botAct Lets the bot make one decision.
 * @property {(at: At) => Promise<Engine.Decision>} hint
 * @property {(id: string) => Promise<string>} replay A finished game, as the text of a replay file.
 * @property {(replay: string, seat: number | undefined, onProgress: (percent: number) => void, signal: AbortSignal) => Promise<Report>} review
 *   With a seat, it judges that one alone and speaks to it.
 */

/**
 * @typedef {object} Setup
 * @property {Offer[]} offers The rulesets of the menu, the default first.
 * @property {number} seat The person's, at first.
 * @property {string} [team] The person's, at first.
 * @property {string} [replay] A replay file's text: the page opens with its review.
 * @property {string} [position] A written position: the page opens with that drill.
 * @property {string[]} styles
 * @property {number} max_level
 */

/**
 * A rival with dials takes a level and a style. Pictures holds an address for each card that has one.
 * @typedef {{ruleset: Ruleset, rivals: {name: string, team?: string, dials?: boolean}[], pictures: Record<string, string>}} Offer
 *
 * What the person picked. An empty team is the ruleset's, or is drawn.
 * @typedef {{kind: "game" | "drill" | "retry" | "lesson", ruleset: string, bot: string, level?: number, style?: string, seat: number, teams: string[]}} Choice
 *
 * A game starts from the tip-off, from a position, or from a step of a replay with fresh dice.
 * @typedef {{choice: Choice, position?: string, replay?: string, step?: number}} Start
 *
 * An open game, with all its events. It is outdated if the ruleset of that name has changed since it began.
 * @typedef {{id: string, choice: Choice, ruleset: Ruleset, state: State, rival: string, outdated: boolean}} Sitting
 *
 * The game, its step as the page shows it, and the number of events that the page has.
 * @typedef {{id: string, step: number, since: number}} At
 *
 * The time is that of the last decision, in milliseconds since 1970.
 * @typedef {{time: number, step: number, over: boolean, score: number[], period: number, periods: number, game_clock: number}} Glance
 * @typedef {{format: string, version: number, id: string, choice: Choice, glance: Glance}} Kept
 *
 * Unkept says why the game will not outlive the page or the command.
 * @typedef {Engine.State & {unkept?: string}} State
 */

/**
 * @typedef {Engine.Box} Box
 * @typedef {Engine.Card} Card
 * @typedef {Engine.Check} Check
 * @typedef {Engine.Description} Ruleset
 * @typedef {Engine.GameEvent} GameEvent
 * @typedef {Engine.Hex} Hex
 * @typedef {Engine.Note} Note
 * @typedef {Engine.Option} Option
 * @typedef {Engine.Player} Player
 * @typedef {Engine.Report} Report
 * @typedef {Engine.View} View
 * @typedef {Ruleset["court"][number]} CourtHex
 * @typedef {NonNullable<Option["formation"]>} Formation
 * @typedef {Report["mistakes"][number]} Mistake
 * @typedef {Engine.Team["players"][number]} OnCourt
 */

export {};
