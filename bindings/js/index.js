// The package's entry point. types.d.ts documents it.
import { HalfcourtError, instantiate } from "./instance.js";
import { Bot, Game, Rules, handleOf, jsonText } from "./objects.js";

/** @import * as Types from "./types.js" */

export { HalfcourtError };

/** @type {typeof Types.load} */
export async function load(wasm = new URL("./halfcourt.wasm", import.meta.url)) {
  const call = await instantiate(wasm instanceof WebAssembly.Module ? wasm : await compile(wasm));
  /** @param {Types.Rules | undefined} rules */
  const rulesHandle = (rules) => (rules === undefined ? 0 : handleOf(rules, Rules, call));

  /** @type {Types.Halfcourt["bot"]} */
  function bot(source, options = {}) {
    const { rules, ...settings } = known(options, ["name", "rules", "temperature", "search", "handicaps"]);
    const args = { ...settings, rules: rulesHandle(rules) };
    const made = typeof source === "string" ? call("new_bot", { ...args, builtin: source }) : call("new_bot", args, bytesOf(source));
    return new Bot(call, made);
  }

  return {
    rules: (nameOrText = "standard") => new Rules(call, call("new_rules", {}, jsonText(nameOrText))),
    bot,
    loadBot: async (address, options) => bot(await read(address), options),
    game(options = {}) {
      const { rules, seed, names = ["Home", "Away"] } = known(options, ["rules", "seed", "names"]);
      return new Game(call, call("new_game", { rules: rulesHandle(rules), seed: seedText(seed), names }));
    },
    restore: (saved) => new Game(call, call("restore", {}, jsonText(saved))),
  };
}

/** @param {string | URL | Types.Bytes} wasm */
async function compile(wasm) {
  const bytes = typeof wasm === "string" || wasm instanceof URL ? await read(wasm) : bytesOf(wasm);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new HalfcourtError("bad_request", `cannot compile halfcourt.wasm; pass its address to load(). ${cause}`, { cause });
  }
}

/**
 * Fetches an address or, in Node, reads a file.
 * @param {string | URL} address
 */
async function read(address) {
  // Unlike an import, this is nothing for a bundler to resolve.
  const files = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  try {
    if (files && !/^(https?|data|blob):/i.test(String(address))) {
      return bytesOf(await files.readFile(/^file:/i.test(String(address)) ? new URL(address) : address));
    }
    const response = await fetch(address);
    if (!response.ok) throw new Error(`status ${response.status}`);
    return bytesOf(await response.arrayBuffer());
  } catch (cause) {
    throw new HalfcourtError("cannot_read", `cannot read ${address}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

/** @param {Types.Bytes} source */
function bytesOf(source) {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (!ArrayBuffer.isView(source)) throw new HalfcourtError("bad_request", "expected bytes: an ArrayBuffer or a Uint8Array");
  return new Uint8Array(/** @type {ArrayBuffer} */ (source.buffer), source.byteOffset, source.byteLength);
}

/** @param {Types.Seed | undefined} seed */
function seedText(seed) {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
    throw new HalfcourtError("bad_request", `seed ${seed} is not exact as a number; pass a whole number, a BigInt or a string`);
  }
  return String(seed ?? crypto.getRandomValues(new BigUint64Array(1))[0]);
}

/**
 * Refuses what would otherwise be ignored in silence: a misspelt option, or a number that JSON cannot hold.
 * @template {object} Options
 * @param {Options} options
 * @param {string[]} names
 */
function known(options, names) {
  const fix = `use an object with ${names.join(", ")}`;
  if (options?.constructor?.name !== "Object") throw new HalfcourtError("bad_request", `these are not options; ${fix}`);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) throw new HalfcourtError("bad_request", `unknown option "${name}"; ${fix}`);
    if (typeof value === "number" && !Number.isFinite(value)) throw new HalfcourtError("bad_request", `${name} cannot be ${value}`);
  }
  return options;
}
