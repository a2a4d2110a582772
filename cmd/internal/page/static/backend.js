// The page's only door to the outside: the HTTP API of `halfcourt play`. types.js has the interface.
/** @import {Backend} from "./types.js" */
import { recall, remember } from "./storage.js";

/** @type {{id: string, token: string} | null} */
let game = null;

/** Returns the text of the answer. An error has the API's code as its cause.
 * @param {string} method @param {string} path @param {string} [body] */
async function call(method, path, body) {
  const headers = { "Content-Type": "application/json", "Seat-Token": game?.token ?? "" };
  const response = await fetch(path, { method, body, headers }).catch(() => {
    throw new Error("The halfcourt command does not answer. It must keep running while you play.");
  });
  const text = await response.text();
  if (response.ok) return text;
  const { code, message } = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text).error : { code: "", message: text };
  throw new Error(message, { cause: code });
}

/** @param {Parameters<typeof call>} request */
const json = async (...request) => JSON.parse(await call(...request));

const at = (path = "") => `v1/games/${game?.id}${path}`;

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
  hint: () => json("GET", at("/hint")),
  replay: () => call("GET", at("/replay")),
  review: (replay) => json("POST", "review", replay),
};
