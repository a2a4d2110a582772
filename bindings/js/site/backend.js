// The play page's backend on a static site: WebAssembly in a worker, with the games kept in the browser's storage.
import * as shelf from "./shelf.js";

/** @import {Backend, Choice, State} from "../../../cmd/internal/webui/static/types.js" */
/** @import {Methods, Played} from "./worker.js" */

/** @param {(percent: number) => void} [onProgress] */
function startWorker(onProgress) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<string>} */
  const failure = new Promise((resolve) => {
    worker.onerror = () => resolve("The game's engine did not start. Reload the page, or try a newer browser.");
  });
  /**
   * @template {keyof Methods} Name
   * @param {Name} method
   * @param {Parameters<Methods[Name]>} args
   * @returns {Promise<Awaited<ReturnType<Methods[Name]>>>}
   */
  async function ask(method, ...args) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ method, args }, [port2]);
    const reply = await new Promise((resolve) => {
      port1.onmessage = ({ data }) => ("percent" in data ? onProgress?.(data.percent) : resolve(data));
      void failure.then((error) => resolve({ error }));
    }).finally(() => port1.close());
    if ("error" in reply) throw new Error(reply.error);
    return reply.result;
  }
  return { ask, stop: () => worker.terminate() };
}

const { ask } = startWorker();

const newID = () => crypto.getRandomValues(new BigUint64Array(1)).join();

/** @param {string} id @param {Choice} choice @param {Played} played @returns {State} */
function keep(id, choice, { state, game, periods }) {
  const { period, game_clock, teams } = state.view;
  const glance = { time: Date.now(), step: state.step, over: state.over, score: teams.map(({ score }) => score), period, periods, game_clock };
  return shelf.put({ ...shelf.LABEL, id, choice, glance, game }) ? state : { ...state, unkept: "the browser's storage is full or switched off" };
}

/** @param {string} id @param {number} [step] The step at which the page believes it to be. */
function find(id, step) {
  const stored = shelf.get(id);
  if (!stored) throw new Error("That game is no longer kept.");
  if (step !== undefined && step !== stored.glance.step) throw new Error("The game has moved on.", { cause: "moved_on" });
  return stored;
}

/** @param {string} id @param {Choice} choice @param {string} game */
async function open(id, choice, game) {
  const { played, ...sitting } = await ask("open", { choice, game });
  return { ...sitting, id, choice, state: keep(id, choice, played) };
}

/** @type {Backend} */
export const backend = {
  async setup() {
    const setup = await ask("setup");
    const [{ ruleset, rivals }] = setup.offers;
    await shelf.upgrade(async ({ seat, game }) =>
      !(await open(newID(), { kind: "game", ruleset: ruleset.name, bot: rivals[0].name, seat, teams: ["", ""] }, game)).state.unkept);
    return setup;
  },
  games: async () => shelf.list(),
  start: async (start) => open(newID(), start.choice, await ask("deal", start)),
  open: async (id) => open(id, find(id).choice, find(id).game),
  forget: async (id) => shelf.drop(id),
  async act({ id, step, since }, action) {
    const stored = find(id, step);
    return keep(id, stored.choice, await ask("act", stored, since, action));
  },
  async botAct({ id, step, since }) {
    const stored = find(id, step);
    return keep(id, stored.choice, await ask("botAct", stored, since));
  },
  hint: async ({ id, step }) => ask("hint", find(id, step)),
  replay: async (id) => ask("replay", find(id)),
  review(replay, seat, onProgress, signal) {
    const reseat = startWorker(onProgress); // The game need not wait for it.
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => (reseat.stop(), reject(signal.reason)));
      reseat.ask("review", replay, seat).then(resolve, reject).finally(reseat.stop);
    });
  },
};
