// The play page's backend on a static site: WebAssembly in a worker, with the game kept in the browser's storage.

/** @import {Backend, State} from "../../../cmd/internal/webui/static/types.js" */
/** @import {Kept, Methods} from "./worker.js" */

// Sites that share a host share its storage too.
const KEY = `halfcourt ${new URL("../..", import.meta.url).pathname}`;
// A tab has a game of its own, and a new tab takes up the latest.
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @param {(percent: number) => void} [onProgress] */
function startWorker(onProgress) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onProgress?.(data);
  /** @type {Promise<string>} */
  const failure = new Promise((resolve) => {
    worker.onerror = () => resolve("The game's engine did not start. Reload the page, or try a newer browser.");
  });
  /**
   * @template {keyof Methods} Name
   * @param {Name} method
   * @param {Parameters<Methods[Name]>} args
   * @returns {Promise<ReturnType<Methods[Name]>>}
   */
  async function ask(method, ...args) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ method, args }, [port2]);
    const reply = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
      void failure.then((error) => resolve({ error }));
    }).finally(() => port1.close());
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }
  return { ask, stop: () => worker.terminate() };
}

/** @param {{state: State, kept: Kept}} answer */
function keep({ state, kept }) {
  for (const store of STORES) {
    try {
      window[store].setItem(KEY, JSON.stringify(kept));
    } catch {
      // Storage that is full or switched off only means that a reload starts anew.
    }
  }
  return state;
}

const { ask } = startWorker();

/** @type {Backend} */
export const backend = {
  setup: () => ask("setup"),
  async resume() {
    try {
      const text = STORES.map((store) => window[store].getItem(KEY)).find(Boolean);
      return text ? await ask("resume", JSON.parse(text)) : null;
    } catch {
      return null; // A game that cannot be opened must not keep the person from a new one.
    }
  },
  start: async ({ seat }) => keep(await ask("start", seat)),
  act: async (action, since) => keep(await ask("act", action, since)),
  botAct: async (since) => keep(await ask("botAct", since)),
  matchup: () => ask("matchup"),
  hint: () => ask("hint"),
  replay: () => ask("replay"),
  review(replay, onProgress) {
    const reviewer = startWorker(onProgress); // A new game need not wait for it.
    return reviewer.ask("review", replay).finally(reviewer.stop);
  },
};
