/**
 * Starts the engine. By default it reads the halfcourt.wasm beside this module.
 * Once it has loaded, every call but loadBot is synchronous.
 */
export function load(wasm?: string | URL | Bytes | WebAssembly.Module): Promise<Halfcourt>;

/** What every call throws for input that it cannot use. Such a call changes nothing. */
export class HalfcourtError extends Error {
  constructor(code: ErrorCode, message: string, options?: { cause?: unknown });
  readonly code: ErrorCode;
}

export type ErrorCode = "bad_request" | "illegal_action" | "wrong_turn" | "game_over" | "game_not_over" | "cannot_read" | "internal";

export type Bytes = ArrayBuffer | ArrayBufferView;

/** A whole number from 0 to 2^64-1. */
export type Seed = number | bigint | string;

export interface Halfcourt {
  /** "standard", "mini", "league", or the content of a ruleset file. */
  rules(nameOrText?: string | Uint8Array): Rules;
  /** A built-in bot, or the bytes of a checkpoint. */
  bot(source: "random" | "scripted" | Bytes, options?: BotOptions): Bot;
  /** Fetches a checkpoint, such as a bundle's model.safetensors. In Node the address may be a path. */
  loadBot(address: string | URL, options?: BotOptions): Promise<Bot>;
  game(options?: GameOptions): Game;
  /** Goes on from what Game.save returned. */
  restore(saved: string): Game;
  /** Goes on from the text of a replay file, after `step` of its decisions. With a seed, the dice and draws to come are fresh. */
  resume(replay: string, step: number, options?: { seed?: Seed; names?: [string, string] }): Game;
}

export interface BotOptions {
  /** By default the checkpoint's own, else standard. */
  rules?: Rules;
  /** 1, the default, plays the policy as it was trained; 0 always plays its likeliest action. */
  temperature?: number;
  /** Improves each decision over this many dealt states, up to 4096. */
  search?: number;
  /** 1 to 10. At 10, the default, it plays as itself; below that, as a weaker person. */
  level?: number;
  /** "run-and-gun", "inside", "threes" or "pressure". */
  style?: string;
  /** As on the command line: ["breaks=never"]. */
  handicaps?: string[];
  /** The team that it coaches. By default the one that its checkpoint was exported with, if any. */
  team?: string;
  /** What a review calls a trained bot. */
  name?: string;
}

export interface GameOptions {
  /** By default standard. */
  rules?: Rules;
  /** Fixes the cards, the dice and the bots' choices. By default it is random. */
  seed?: Seed;
  /** The home coach and the away coach. */
  names?: [string, string];
  /** The home team and the away team, such as a bot's. For null the ruleset's plays, or else the seed draws one. */
  teams?: [string | null, string | null];
  /** A written position to start from, as text or as an object. docs/environment.md explains its keys. */
  position?: string | object;
}

export interface Freeable {
  /** Gives the memory back now. Otherwise that waits for the garbage collector, which a long synchronous loop holds off. */
  free(): void;
}

export interface Rules extends Freeable {
  readonly description: Description;
  /** The ruleset with teams in its seats; null leaves a seat as it is. A bot of one matchup plays them all. */
  matchup(home?: string | null, away?: string | null): Rules;
  /** The flat observation and the mask. Bot.encode gives the inputs of either kind of network. */
  encode(view: View | string): { obs: Float32Array; mask: Float32Array };
}

export interface Bot extends Freeable {
  readonly rules: Rules;
  /** Set if a flat network was trained on other rules, with what it cannot see in these. */
  readonly warning: string | null;
  /** If it is set, Game.botAct refuses a seat that has another team. */
  readonly team: string | null;
  /** Chooses from a View alone, for a frontend that keeps its own board. */
  decide(request: DecisionRequest | string): Decision;
  /**
   * The inputs of a bundle's model.onnx, under their names. Only a trained bot has them.
   * A lookahead network has `rows`: one for each entry of the mask, one after another.
   */
  encode(view: View | string): { obs: Float32Array; rows?: Float32Array; mask: Float32Array };
  /** The outputs of a bundle's model.onnx. Only a trained bot has them. */
  evaluate(view: View | string): { logits: Float32Array; value: number };
  /**
   * Goes over the text of a replay file. It plays out many alternatives, so a page should call it in a worker.
   * onProgress gets a rising percentage, up to 100, and may not call the engine. With a seat, it judges that one alone, and calls it "You".
   */
  review(replay: string, options?: { onProgress?: (percent: number) => void; seat?: number }): Report;
}

/** Seats are 0 (home) and 1 (away). */
export interface Game extends Freeable {
  /** With this game's teams in the seats. */
  readonly rules: Rules;
  /** The seat whose decision it is. A seat often moves twice in a row. */
  readonly mover: number;
  readonly over: boolean;
  /** All that a seat may know, leaving out the first `since` events. */
  seat(seat: number, since?: number): State;
  /** Plays an action by its name, such as "Pass:3". */
  act(seat: number, action: string): void;
  /** Lets a bot make one decision for the seat to move. */
  botAct(bot: Bot): void;
  /** A bot's likeliest action for the seat to move. */
  hint(seat: number, bot: Bot): Decision;
  /** The game so far, as text for Halfcourt.restore. It gives away both hands. */
  save(): string;
  /** The finished game, as the text of a file for `halfcourt replay`. */
  replay(): string;
}

export interface DecisionRequest {
  view: View;
  /** The actions to choose from; by default all that are legal. */
  legal?: string[];
  /** The bot's randomness for this decision, and for the whole game. By default they are random. */
  seed?: Seed;
  game_seed?: Seed;
}

export interface Decision {
  action: string;
  /** By the action's name. This and win_chance are null for a built-in bot. */
  probabilities: Record<string, number> | null;
  win_chance: number | null;
}

/** [column, row], as the coach in Possession sees it. */
export type Hex = [number, number];

export type Phase = "offense" | "defense" | "break_call" | "dead_ball" | "timeout" | "over";

export interface State {
  seat: number;
  names: [string, string];
  mover: number;
  over: boolean;
  /** Null until the game is over, and after a draw. */
  winner: number | null;
  /** Why the mover lost the game, if its bot failed. */
  forfeit?: string;
  view: View;
  /** What each seat has lying or running, and which of its abilities are used up, a sentence each. */
  in_force: [string[], string[]];
  /** Empty unless the seat is to move. */
  legal: Option[];
  events: GameEvent[];
  /** The `since` that gets only newer events. */
  next: number;
  box: [Box, Box];
  /** The decisions so far. */
  step: number;
  /** What the running clock means, and what happens at its end. */
  clock?: string;
  /** A Timeout has ended the Fast Break, although the View still has its clock. */
  break_over?: boolean;
  /** In the seat's own upkeep: the usual steps that are left, by name and in order. */
  routine?: string[];
}

/** A sentence for the viewer. Before a choice the kind is "does", "risk" or "idle"; after one, such as "right_guess". */
export interface Note {
  kind: string;
  text: string;
}

/** One d20. The values of its parts add up to the need, so a negative one helps the seat. */
export interface Check {
  kind: string;
  seat: number;
  label: string;
  need: number;
  chance: number;
  /** These two come once it is rolled. */
  face?: number;
  made?: boolean;
  /** A term names an entry of the glossary. */
  parts: { kind: string; name: string; value: number; term?: string }[];
  text: string;
}

/** One seat's knowledge of the board. docs/environment.md explains each key. */
export interface View {
  version: number;
  seat: number;
  phase: Phase;
  mover: number;
  possession: number;
  first_possession: number;
  /** The slot that holds the ball, from 1 to 5. */
  ball: number;
  period: number;
  game_clock: number;
  shot_clock: number;
  /** Null unless a Fast Break is on. */
  break_clock: number | null;
  rhythm: boolean;
  set: boolean;
  read_down: boolean;
  /** The seat's own face-down Read. */
  read: string | null;
  /** The seat's own face-down reaction. */
  reaction?: string;
  /** A Read that lies face up. */
  open_read?: Record<"shot" | "pass" | "move" | "rebound", number> & Record<"stops_dribble" | "intercepts" | "charges", boolean>;
  /** The Free Throws that wait for "upkeep:done", and how play goes on after them. */
  free_throws?: number;
  then?: string;
  added_seconds?: number;
  must_arrange: boolean;
  upkeep_done: string[];
  hand: string[];
  teams: [Team, Team];
}

export interface Team {
  /** Its name. A View of version 0 has none. */
  team?: string;
  score: number;
  fouls: number;
  timeouts: number;
  called_timeout: boolean;
  offense: string;
  defense: string;
  hand_size: number;
  deck_size: number;
  discard: string[];
  /** Under a ruleset with Statuses of its own, `statuses` holds their names too: read it as string[]. */
  players: { name: string; hex: Hex; statuses: ("tired" | "cold" | "hot" | "beaten")[] }[];
  /** Whether a reaction lies face down. */
  reacting?: boolean;
  free_actions?: number;
  /** The modifiers and triggers that have been started, and the uses of abilities that have a limit. */
  running?: { ability: number; source: string; uses: number; left: number; seat: number; slot: number }[];
  spent?: { ability: number; source: string; uses: number }[];
}

export interface Action {
  /** What Game.act takes. */
  name: string;
  kind: "play" | "break" | "reset" | "timeout" | "substitute" | "offense" | "defense" | "reshuffle" | "draw" | "redraw" | "done";
  card?: string;
  mode?: string;
  /** The target among the seat's own players, or the one who leaves the court; from 1 to 5. */
  slot?: number;
  /** One more of the seat's own players, and one of the rival's. */
  other_slot?: number;
  rival_slot?: number;
  direction?: string;
  /** The substitute's place in the roster, from 1. */
  place?: number;
  scheme?: string;
}

/** A legal action, with its target and its odds. */
export interface Option extends Action {
  text: string;
  hex?: Hex;
  second_hex?: Hex;
  /** The d20s in order, as long as each succeeds. A chance counts in the re-roll. */
  rolls?: { kind: string; seat: number; need: number; chance: number; points?: number; reroll?: "failure" | "success" }[];
  chance?: number;
  /** Where the seat's players end up if it succeeds. */
  moves?: { slot: number; hex: Hex }[];
  /** A few words for a button, and whole sentences on what it does here and what it risks. */
  summary?: string;
  notes?: Note[];
  /** It does nothing here, and a note says why. */
  idle?: boolean;
  checks?: Check[];
  /** Who would move, of both teams. */
  shifts?: { seat: number; slot: number; from: Hex; to: Hex }[];
  /** For a Scheme: how the teams would line up, by slot. */
  formation?: { offense: Hex[]; defense: Hex[]; ball: number };
}

export interface GameEvent {
  kind: string;
  /** Its line of the play-by-play. */
  text: string;
  /** The line for the viewer, without the dice, and the rolls and rules behind it. */
  say?: string;
  why?: { checks?: Check[]; notes?: Note[] };
  seat: number;
  player?: string;
  other?: string;
  card?: string;
  mode?: string;
  /** The Status that an effect gives or clears, and the holder of an ability that takes effect. */
  status?: string;
  source?: string;
  hex?: Hex;
  points?: number;
  /** What the d20 showed, and the lowest face that succeeds. */
  face?: number;
  need?: number;
  possession: number;
  period: number;
  game_clock: number;
  shot_clock: number;
  score: [number, number];
}

type Scoring = "points" | "shots" | "shots_made" | "threes" | "threes_made" | "free_throws" | "free_throws_made" | "steals" | "fouls";
type Rebounding = "offensive_rebounds" | "defensive_rebounds" | "rebound_chances";
type Teamwork = "games" | "possessions" | "free_throw_trips" | "turnovers" | "timeouts" | "fast_breaks" | "resets";

export interface Box {
  team: Record<Scoring | Rebounding | Teamwork, number>;
  players: ({ name: string } & Record<Scoring | "rebounds", number>)[];
}

export interface Card {
  name: string;
  text: string;
  fundamental: boolean;
  defensive: boolean;
  face_down: boolean;
  side: "offense" | "defense" | "either";
  /** Whether it lies face down until its trigger fires, and whether the same coach acts again. */
  reaction?: boolean;
  free?: boolean;
  target: "none" | "teammate" | "defender" | "direction" | "rival";
  second?: "teammate" | "defender" | "direction" | "rival" | "other";
  /** The ways to play a card that has several. Its own targets and effects are then the first's. */
  modes?: Card[];
  /** The designer's own text. */
  note?: string;
  effects: string[];
  /** What a Read expects the offense to do. */
  guess?: string;
  /** In each seat's deck. */
  copies: [number, number];
}

export type Player = { name: string } & Record<"speed" | "finishing" | "shooting" | "passing" | "defense" | "rebounding" | "stamina", number>;

/** What a frontend needs of a ruleset to draw and explain a game. */
export interface Description {
  name: string;
  fingerprint: string;
  periods: number;
  period_seconds: number;
  shot_clock: number;
  timeouts: number;
  hand_size: number;
  bonus_fouls: number;
  court: { hex: Hex; distance: number; points: number; half_court: boolean }[];
  cards: Card[];
  rosters: [Player[], Player[]];
  offenses: { name: string; pace: number; ball_handler: number; rebounds: number; hexes: Hex[]; ability?: string; text?: string }[];
  /** Against holds where the defenders stand against each of the offenses. */
  defenses: { name: string; sag: boolean; pressure: number; rebounds: number; anchors?: Hex[]; ability?: string; text?: string; against?: Hex[][] }[];
  /** In the order of a mask and of logits. */
  actions: Action[];
  /** All of the ruleset's. A deck holds the copies of each of the cards. */
  teams: { name: string; text: string; ability?: string; roster: Player[]; deck: number[]; offenses: string[]; defenses: string[] }[];
  /** Each seat's team. An empty one is drawn for each game, and rosters and copies then show the first teams. */
  matchup: [string, string];
  /** What each player who has any can do, by name. */
  abilities?: Record<string, string>;
  /** The key is how a View writes it. */
  statuses: { name: string; key: string; text: string; note?: string }[];
  /** Every card, Status, Scheme, star, team and rule that a text may name. The note is the designer's own. */
  glossary: { name: string; kind: string; text: string; note?: string }[];
}

/** A finished game, with a coach's review. */
export interface Report {
  names: [string, string];
  seed: string;
  coach: string;
  /** False if the win chances come from the score and the clock, for want of a network. */
  has_judge: boolean;
  ruleset: Description;
  winner: number | null;
  forfeit?: string;
  /** One for each decision, and one for the end. The view is the mover's; the win chance is the home seat's. */
  frames: { events: GameEvent[]; view: View; in_force: [string[], string[]]; win_chance: number; played: Option | null }[];
  /** The costliest first. The cost is the win chance given up, and the margin half its 95% interval. */
  mistakes: {
    frame: number; seat: number; better: Option; cost: number; margin: number;
    /** The frames that the decision spans: more than one for an upkeep. The plan holds each step of the better play. */
    steps: number; plan: Option[];
    played_text: string; better_text: string; reason: string;
    /** The cost in points, and half its 95% interval. The closing seconds have none. */
    points?: number; points_margin?: number;
  }[];
  /** Null for a seat that was not judged. Choices is the points that it gave up against the coach's play; luck is what the dice gave it. */
  seats: ({
    summary: string; choices: number; choices_margin: number;
    luck: { points: number; text: string; moments: { frame: number; points: number; text: string }[] };
    habits: { name: string; text: string; points: number; frames: number[] }[];
  } | null)[];
  box: [Box, Box];
}

export {};
