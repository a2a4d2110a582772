// Runs the WebAssembly module, and carries calls to it. wasm/main.go is the other side.

/** @import {ErrorCode} from "./types.js" */
/**
 * @typedef {(method: string, args?: object, attachment?: string | Uint8Array, onProgress?: (percent: number) => void) => any} Call
 * @typedef {{memory: WebAssembly.Memory, _initialize(): void, reserve(size: number): number,
 *   call(requestSize: number): number, reply(): number}} Exports
 */

const MAX_CALL_MIB = 41; // The largest checkpoint has 40.
const WASI = "wasi_snapshot_preview1";
const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;
const MONOTONIC_CLOCK = 1;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class HalfcourtError extends Error {
  name = "HalfcourtError";

  /**
   * @param {ErrorCode} code
   * @param {string} message
   * @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    this.code = code;
  }
}

/**
 * The little of WASI that Go's runtime needs: clocks, random bytes and a place for a crash report.
 * Addresses arrive as signed numbers, hence the ">>> 0".
 * @param {() => ArrayBuffer} memory
 */
function system(memory) {
  const view = () => new DataView(memory());
  /** @type {(count: number, size: number) => number} */
  const noStrings = (count, size) => {
    view().setUint32(count >>> 0, 0, true);
    view().setUint32(size >>> 0, 0, true);
    return SUCCESS;
  };
  let report = "";
  /** @type {Record<string, (...args: number[]) => number>} */
  const calls = {
    args_sizes_get: noStrings,
    environ_sizes_get: noStrings,
    sched_yield: () => SUCCESS,
    // The runtime naps here between its own tasks. There is nothing to wait for, so no event comes, at once.
    poll_oneoff(_subscriptions, _events, _count, arrived) {
      view().setUint32(arrived >>> 0, 0, true);
      return SUCCESS;
    },
    clock_time_get(clock, _precision, result) {
      const milliseconds = clock === MONOTONIC_CLOCK ? 1 + performance.now() : Date.now(); // Go refuses a time of 0.
      view().setBigUint64(result >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
      return SUCCESS;
    },
    random_get(start, size) {
      crypto.getRandomValues(new Uint8Array(memory(), start >>> 0, size));
      return SUCCESS;
    },
    fd_write(_descriptor, vector, _count, written) {
      const [start, size] = new Uint32Array(memory(), vector >>> 0, 2);
      report += decoder.decode(new Uint8Array(memory(), start, size));
      view().setUint32(written >>> 0, size ?? 0, true);
      return SUCCESS;
    },
    proc_exit() {
      throw new HalfcourtError("internal", `the engine stopped; load it again. ${report}`);
    },
  };
  return calls;
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Call>}
 */
export async function instantiate(module) {
  const calls = system(() => go.memory.buffer);
  for (const { name } of WebAssembly.Module.imports(module)) calls[name] ??= () => BAD_DESCRIPTOR; // It has no files.
  /** Set while a call that reports its progress is running. @type {((percent: number) => void) | undefined} */
  let listener;
  /** What the listener threw. It waits for the call to end, since it would wreck Go's stack on its way out. @type {unknown[]} */
  const thrown = [];
  /** @param {number} percent */
  function progress(percent) {
    try {
      if (thrown.length === 0) listener?.(percent);
    } catch (error) {
      thrown.push(error);
    }
  }
  const instance = await WebAssembly.instantiate(module, { [WASI]: calls, host: { progress } });
  const go = /** @type {Exports} */ (instance.exports);
  go._initialize();

  return (method, args = {}, attachment = "", onProgress = undefined) => {
    if (listener) throw new HalfcourtError("bad_request", "onProgress cannot call the engine, which is busy");
    const request = encoder.encode(JSON.stringify({ ...args, method }));
    const data = typeof attachment === "string" ? encoder.encode(attachment) : attachment;
    const size = request.length + data.length;
    if (size > MAX_CALL_MIB << 20) throw new HalfcourtError("bad_request", `the input is larger than ${MAX_CALL_MIB} MiB`);
    // Each call into Go may grow the memory, which replaces its buffer.
    const start = go.reserve(size) >>> 0;
    const input = new Uint8Array(go.memory.buffer, start, size);
    input.set(request);
    input.set(data, request.length);
    let replySize;
    try {
      listener = onProgress;
      replySize = go.call(request.length);
    } finally {
      listener = undefined;
    }
    if (thrown.length > 0) throw thrown.pop();
    const reply = go.reply() >>> 0;
    const { result, error } = JSON.parse(decoder.decode(new Uint8Array(go.memory.buffer, reply, replySize)));
    if (error) throw new HalfcourtError(error.code, error.message);
    return result;
  };
}
