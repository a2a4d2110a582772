// Rulesets, bots and games, each a handle to an object in the WebAssembly instance. types.d.ts documents them.
import { HalfcourtError } from "./instance.js";

/** @import {Call} from "./instance.js" */
/** @import * as Types from "./types.js" */

/** @type {FinalizationRegistry<() => void>} */
const unreachable = new FinalizationRegistry((free) => free());

/** @type {WeakMap<object, {call: Call, handle: number}>} */
const homes = new WeakMap();

/**
 * @param {object} object
 * @param {string} key What the engine calls such a handle.
 * @param {Call} call
 * @param {number} handle
 * @returns {Call} A call on the object.
 */
function adopt(object, key, call, handle) {
  homes.set(object, { call, handle });
  unreachable.register(object, () => call("free", { handle }));
  return (method, args, ...rest) => call(method, { ...args, handle, [key]: handle }, ...rest);
}

/**
 * @param {object} object
 * @param {typeof Rules | typeof Bot} kind
 * @param {Call} call
 */
export function handleOf(object, kind, call) {
  const home = homes.get(object);
  if (!(object instanceof kind) || home?.call !== call) {
    throw new HalfcourtError("bad_request", `expected a ${kind.label} made by the same load()`);
  }
  return home.handle;
}

/** @param {unknown} value JSON as text, as a file's bytes, or as what JSON.parse gave. */
export function jsonText(value) {
  if (typeof value === "string" || value instanceof Uint8Array) return value;
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  return JSON.stringify(value ?? null, (_key, part) => (typeof part === "bigint" ? String(part) : part));
}

/**
 * Refuses what would otherwise be ignored in silence: a misspelt option, or a number that JSON cannot hold.
 * @template {object} Options
 * @param {Options} options
 * @param {string[]} names
 */
export function known(options, names) {
  const fix = `use an object with ${names.join(", ")}`;
  if (options?.constructor?.name !== "Object") throw new HalfcourtError("bad_request", `these are not options; ${fix}`);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw new HalfcourtError("bad_request", `unknown option "${name}"; ${fix}`);
    if (typeof value === "number" && !Number.isFinite(value)) throw new HalfcourtError("bad_request", `${name} cannot be ${value}`);
  }
  return options;
}

/** @type {Set<string>} */
const warned = new Set();

/**
 * Tells the console, once, of input that is accepted but does not mean what it seems to.
 * @param {string} message
 */
export function warn(message) {
  if (!warned.has(message)) console.warn(`halfcourt: ${message}`);
  warned.add(message);
}

/** @param {unknown} seat */
function given(seat) {
  if (!Number.isInteger(seat)) throw new HalfcourtError("bad_request", "the first argument is the seat: 0 (home) or 1 (away)");
  return seat;
}

/** @implements {Types.Rules} */
export class Rules {
  static label = "ruleset";
  #engine;
  #call;
  /** @type {Types.Description | undefined} */
  #description;

  /**
   * @param {Call} call
   * @param {number} handle
   */
  constructor(call, handle) {
    this.#engine = call;
    this.#call = adopt(this, "rules", call, handle);
  }

  /** @returns {Types.Description} */
  get description() {
    return (this.#description ??= this.#call("describe"));
  }

  /** @type {Types.Rules["matchup"]} */
  matchup(home, away) {
    return new Rules(this.#engine, this.#call("matchup", { teams: [home, away] }));
  }

  /** @type {Types.Rules["encode"]} */
  encode(view) {
    const { obs, mask } = this.#call("encode", {}, jsonText(view));
    return { obs: Float32Array.from(obs), mask: Float32Array.from(mask) };
  }

  free() {
    this.#call("free");
  }
}

/** @implements {Types.Bot} */
export class Bot {
  static label = "bot";
  #call;

  /**
   * @param {Call} call
   * @param {{handle: number, warning: string, team: string}} made
   */
  constructor(call, { handle, warning, team }) {
    this.#call = adopt(this, "bot", call, handle);
    this.rules = new Rules(call, this.#call("bot_rules"));
    this.warning = warning || null;
    this.team = team || null;
  }

  /** @type {Types.Bot["decide"]} */
  decide(request) {
    const text = jsonText(request);
    const decision = this.#call("decide", {}, text);
    const warning = this.#call("unknown_keys", {}, text);
    if (warning) warn(`in a request to decide, ${warning}`);
    return decision;
  }

  /** @type {Types.Bot["encode"]} */
  encode(view) {
    const { obs, rows, mask } = this.#call("bot_encode", {}, jsonText(view));
    return { obs: Float32Array.from(obs), ...(rows && { rows: Float32Array.from(rows.flat()) }), mask: Float32Array.from(mask) };
  }

  /** @type {Types.Bot["evaluate"]} */
  evaluate(view) {
    const { logits, value } = this.#call("evaluate", {}, jsonText(view));
    return { logits: Float32Array.from(logits), value };
  }

  /** @type {Types.Bot["review"]} */
  review(replay, options) {
    // Array.map hands on an index here.
    const { onProgress, seat } = options instanceof Object ? known(options, ["onProgress", "seat"]) : {};
    return this.#call("review", { judged: seat }, jsonText(replay), onProgress);
  }

  free() {
    this.#call("free");
  }
}

/** @implements {Types.Game} */
export class Game {
  #engine;
  #call;
  /** @type {Rules | undefined} */
  #rules;

  /**
   * @param {Call} call
   * @param {number} handle
   */
  constructor(call, handle) {
    this.#engine = call;
    this.#call = adopt(this, "game", call, handle);
  }

  get rules() {
    return (this.#rules ??= new Rules(this.#engine, this.#call("game_rules")));
  }

  /** @returns {number} */
  get mover() {
    return this.#call("mover");
  }

  /** @returns {boolean} */
  get over() {
    return this.#call("over");
  }

  /** @type {Types.Game["seat"]} */
  seat(seat, since = 0) {
    if (typeof since === "number" && !Number.isFinite(since)) warn(`since is ${since}, which counts as 0; pass the next of an earlier state`);
    return this.#call("seat", { seat: given(seat), since });
  }

  /** @type {Types.Game["act"]} */
  act(seat, action) {
    this.#call("act", { seat: given(seat), action });
  }

  /** @type {Types.Game["botAct"]} */
  botAct(bot) {
    this.#call("bot_act", { bot: handleOf(bot, Bot, this.#engine) });
  }

  /** @type {Types.Game["hint"]} */
  hint(seat, bot) {
    return this.#call("hint", { seat: given(seat), bot: handleOf(bot, Bot, this.#engine) });
  }

  /** @returns {string} */
  save() {
    return this.#call("save");
  }

  /** @returns {string} */
  replay() {
    return this.#call("replay");
  }

  free() {
    this.#call("free");
  }
}
