// The JSON of the Go package agents/table, whose comments explain each key, and the backend's interface.
// Seats are 0 (home) and 1 (away). Slots count from 1. A hex is as the coach in Possession sees it.

/**
 * All that the page asks of the world. The module backend.js exports one as `backend`; replace that
 * file to run the page on something else. A method that fails rejects with an Error for the user to read.
 * The page has one game at a time.
 *
 * @typedef {object} Backend
 * @property {() => Promise<Setup>} setup Called once, before any other.
 * @property {() => Promise<State | null>} resume The game from before a reload, with all its events; null if none.
 * @property {(choice: {bot: string, seat: number}) => Promise<State>} start Replaces the game by a new one.
 * @property {() => Promise<Ruleset>} [matchup] The ruleset with the game's teams in the seats. Only a game whose Views name teams needs it.
 * @property {(action: string, since: number) => Promise<State>} act Plays the person's action.
 * @property {(since: number) => Promise<State>} botAct Lets the bot make one decision.
 * @property {() => Promise<Decision>} hint Table.Hint for the person's seat.
 * @property {() => Promise<string>} replay The finished game, as the text of a replay file.
 * @property {(replay: string, onProgress: (percent: number) => void) => Promise<Report>} review table.Review of a replay file's text.
 */

/**
 * @typedef {object} Setup
 * @property {Ruleset} ruleset
 * @property {string[]} bots The rivals on offer.
 * @property {string} bot The one that is chosen at first.
 * @property {number} seat The seat that is chosen at first.
 * @property {string} [replay] A replay file's text: the page opens its review in place of a game.
 */

/**
 * @typedef {[number, number]} Hex
 * @typedef {{hex: Hex, distance: number, points: number, half_court: boolean}} CourtHex
 * @typedef {{name: string, text: string, fundamental: boolean, defensive: boolean, face_down: boolean,
 *   side: "offense" | "defense" | "either", reaction?: boolean, target: string, second?: string, effects: string[],
 *   guess?: string, copies: number[], note?: string, modes?: Card[]}} Card
 * @typedef {{name: string, speed: number, finishing: number, shooting: number, passing: number,
 *   defense: number, rebounding: number, stamina: number}} Player
 * @typedef {{name: string, pace: number, ball_handler: number, rebounds: number, hexes: Hex[], ability?: string}} Offense
 * @typedef {{name: string, sag: boolean, pressure: number, rebounds: number, anchors?: Hex[], ability?: string}} Defense
 * @typedef {{name: string, kind: string, card?: string, slot?: number, direction?: string, place?: number,
 *   mode?: string, other_slot?: number, rival_slot?: number, scheme?: string}} Action
 * @typedef {{name: string, fingerprint: string, periods: number, period_seconds: number, shot_clock: number,
 *   timeouts: number, hand_size: number, bonus_fouls: number, court: CourtHex[], cards: Card[],
 *   rosters: Player[][], offenses: Offense[], defenses: Defense[], actions: Action[],
 *   teams: {name: string, ability?: string, offenses: string[], defenses: string[]}[], matchup: string[],
 *   abilities?: Record<string, string>, statuses: {name: string, key: string, text: string}[]}} Ruleset
 */

/**
 * @typedef {{name: string, hex: Hex, statuses: string[]}} OnCourt
 * @typedef {{team?: string, score: number, fouls: number, timeouts: number, offense: string, defense: string, hand_size: number,
 *   deck_size: number, discard: string[], players: OnCourt[], reacting?: boolean, running?: {source: string}[]}} Team
 * @typedef {{seat: number, phase: string, mover: number, possession: number, ball: number, period: number,
 *   game_clock: number, shot_clock: number, break_clock: number | null, rhythm: boolean, set: boolean,
 *   read_down: boolean, read: string | null, upkeep_done: string[], hand: string[], teams: Team[],
 *   reaction?: string, open_read?: object, free_throws?: number}} View
 * @typedef {{kind: string, seat: number, need: number, chance: number, points?: number, reroll?: string}} Roll
 * @typedef {Action & {text: string, hex?: Hex, second_hex?: Hex, rolls?: Roll[], chance?: number,
 *   moves?: {slot: number, hex: Hex}[]}} Option
 * @typedef {{kind: string, text: string, seat: number, player?: string, other?: string, card?: string, hex?: Hex,
 *   points?: number, face?: number, need?: number, possession: number, period: number, game_clock: number,
 *   shot_clock: number, score: number[]}} GameEvent
 * @typedef {{name: string, points: number, shots: number, shots_made: number, threes: number, threes_made: number,
 *   free_throws: number, free_throws_made: number, rebounds: number, steals: number, fouls: number}} PlayerBox
 * @typedef {{team: Record<string, number>, players: PlayerBox[]}} Box
 * @typedef {{seat: number, names: string[], mover: number, over: boolean, winner: number | null, forfeit?: string,
 *   view: View, in_force: string[][], legal: Option[], events: GameEvent[], next: number, box: Box[]}} State
 * @typedef {{action: string, probabilities: Record<string, number> | null, win_chance: number | null}} Decision
 */

/**
 * @typedef {{events: GameEvent[], view: View, in_force: string[][], win_chance: number, played: Option | null}} Frame
 * @typedef {{frame: number, seat: number, better: Option, cost: number, margin: number}} Mistake
 * @typedef {{names: string[], seed: string, coach: string, has_judge: boolean, ruleset: Ruleset,
 *   winner: number | null, forfeit?: string, frames: Frame[], mistakes: Mistake[], box: Box[]}} Report
 */

export {};
