// The package's entry point. types.d.ts documents it.
import { HalfcourtError, instantiate } from "./instance.js";
import { Bot, Game, Rules, handleOf, jsonText, known, warn } from "./objects.js";

/** @import * as Types from "./types.js" */

export { HalfcourtError };

const PAGE = "it is a web page, which servers such as Vite's send in place of a missing file; check the address";
const PASS_WASM = 'give load() the address or bytes of "halfcourt/halfcourt.wasm"';

/** @type {typeof Types.load} */
export async function load(wasm) {
  const call = await instantiate(wasm instanceof WebAssembly.Module ? wasm : await compile(wasm === undefined ? await ownWasm() : wasm));
  /** @param {Types.Rules | undefined} rules */
  const rulesHandle = (rules) => (rules === undefined ? 0 : handleOf(rules, Rules, call));

  /** @type {Types.Halfcourt["bot"]} */
  function bot(source, options = {}) {
    const { rules, ...settings } = known(options, ["name", "rules", "temperature", "search", "level", "style", "handicaps", "team"]);
    const args = { ...settings, rules: rulesHandle(rules) };
    const made = typeof source === "string" ? call("new_bot", { ...args, builtin: source }) : call("new_bot", args, bytesOf(source));
    return new Bot(call, made);
  }

  return {
    rules: (nameOrText = "standard") => new Rules(call, call("new_rules", {}, jsonText(nameOrText))),
    bot,
    async loadBot(address, options) {
      const bytes = await read(address);
      try {
        return bot(bytes, options);
      } catch (cause) {
        if (!(cause instanceof HalfcourtError)) throw cause;
        throw new HalfcourtError(cause.code, `cannot load the bot at ${address}: ${isPage(bytes) ? PAGE : cause.message}`, { cause });
      }
    },
    game(options = {}) {
      const { rules, seed, names = ["Home", "Away"], teams, position = "" } = known(options, ["rules", "seed", "names", "teams", "position"]);
      if (teams && (!Array.isArray(teams) || teams.length !== 2)) throw new HalfcourtError("bad_request", "teams lists home and away, each a name or null");
      if (names?.length !== 2) warn("names takes two names, home and away; a missing one is empty, and a third is ignored");
      return new Game(call, call("new_game", { rules: rulesHandle(rules), seed: seedText(seed), names, teams }, jsonText(position)));
    },
    restore: (saved) => new Game(call, call("restore", {}, jsonText(saved))),
    resume(replay, step, options = {}) {
      const { seed, names } = known(options, ["seed", "names"]);
      if (!Number.isInteger(step)) throw new HalfcourtError("bad_request", "the second argument is the step: how many decisions have been made");
      return new Game(call, call("resume", { step, names, seed: seed === undefined ? "" : seedText(seed) }, jsonText(replay)));
    },
  };
}

/** Reads the halfcourt.wasm beside this module. Bundlers that copy it look for this very form of URL. */
async function ownWasm() {
  try {
    return await read(new URL("./halfcourt.wasm", import.meta.url));
  } catch (cause) {
    const why = cause instanceof HalfcourtError ? cause.message : "cannot find halfcourt.wasm: a CommonJS or IIFE bundle has no import.meta.url";
    throw new HalfcourtError("cannot_read", `${why}; ${PASS_WASM}`, { cause });
  }
}

/** @param {string | URL | Types.Bytes} wasm */
async function compile(wasm) {
  const isAddress = typeof wasm === "string" || wasm instanceof URL;
  const bytes = isAddress ? await read(wasm) : bytesOf(wasm);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new HalfcourtError("bad_request", `cannot compile ${isAddress ? wasm : "halfcourt.wasm"}: ${isPage(bytes) ? PAGE : cause}; ${PASS_WASM}`, { cause });
  }
}

/** @param {Uint8Array} bytes */
function isPage(bytes) {
  return /^\s*<(!|html|head|body|script)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)));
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
