// The page's only door to the outside: the HTTP API of `halfcourt play`. types.js has the interface.
/** @import {Backend} from "./types.js" */
import { recall, remember } from "./storage.js";

/** @type {{id: string, token: string} | null} */
let game = null;

const GONE = "The halfcourt command does not answer. It must keep running while you play.";

/** Returns a successful answer. An error has the API's code as its cause.
 * @param {string} method @param {string} path @param {string} [body] */
async function call(method, path, body, accept = "application/json") {
  const headers = { "Content-Type": "application/json", Accept: accept, "Seat-Token": game?.token ?? "" };
  const response = await fetch(path, { method, body, headers }).catch(() => {
    throw new Error(GONE);
  });
  if (response.ok) return response;
  const text = await response.text();
  const { code, message } = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text).error : { code: "", message: text };
  throw new Error(message, { cause: code });
}

/** @param {Parameters<typeof call>} request */
const json = async (...request) => (await call(...request)).json();

const at = (path = "") => `v1/games/${game?.id}${path}`;

/** @type {Backend["review"]} */
async function review(replay, onProgress) {
  const { body } = await call("POST", "review", replay, "application/x-ndjson");
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part; (part = await reader?.read().catch(() => null)) && !part.done; ) {
    const lines = (unfinished + part.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const { percent, report, error } of lines.map((line) => JSON.parse(line))) {
      if (error) throw new Error(error);
      if (report) return report;
      onProgress(percent);
    }
  }
  throw new Error(GONE);
}

/** @type {Backend} */
export const backend = {
  setup: () => json("GET", "setup.json"),
  async resume() {
    game ??= JSON.parse(recall("game") ?? "null");
    return game && json("GET", at()).catch((error) => (error.cause === "unknown_game" ? (game = null) : Promise.reject(error)));
  },
  async start({ bot, seat }) {
    const { id, tokens } = await json("POST", "v1/games", JSON.stringify({ seats: seat === 0 ? [null, bot] : [bot, null] }));
    game = { id, token: tokens[seat] };
    remember("game", JSON.stringify(game));
    return json("GET", at());
  },
  act: (action, since) => json("POST", at(`/actions?since=${since}`), JSON.stringify({ action })),
  botAct: (since) => json("POST", at(`/bot-actions?since=${since}`)),
  matchup: () => json("GET", at("/ruleset")),
  hint: () => json("GET", at("/hint")),
  replay: async () => (await call("GET", at("/replay"))).text(),
  review,
};
