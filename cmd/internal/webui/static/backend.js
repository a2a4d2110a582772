// The page's only door to the outside: the calls that `halfcourt play` answers. types.js has the interface.
/** @import {Backend} from "./types.js" */

const offline = () => new Error("The halfcourt command has stopped. Start it again, and this page goes on where it was.", { cause: "offline" });

/** Returns a successful answer. @param {string} path @param {RequestInit} [request] */
async function call(path, request) {
  const response = await fetch(path, request).catch(() => Promise.reject(offline()));
  if (response.ok) return response;
  throw new Error((await response.text()).trim(), { cause: response.status === 409 ? "moved_on" : undefined });
}

/** @param {string} method @param {object} args */
const ask = async (method, args) =>
  (await call(`page/${method}`, { method: "POST", body: JSON.stringify(args) })).json().catch(() => Promise.reject(offline()));

/** @type {Backend["review"]} */
async function review(replay, seat, onProgress, signal) {
  const { body } = await call(`review?seat=${seat ?? ""}`, { method: "POST", body: replay, headers: { Accept: "application/x-ndjson" }, signal });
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
  throw offline();
}

/** @type {Backend} */
export const backend = {
  setup: async () => (await call("setup.json")).json(),
  games: () => ask("games", {}),
  start: (start) => ask("start", start),
  open: (id) => ask("open", { id }),
  forget: (id) => ask("forget", { id }),
  act: (at, action) => ask("act", { ...at, action }),
  botAct: (at) => ask("botAct", at),
  hint: (at) => ask("hint", at),
  replay: (id) => ask("replay", { id }),
  review,
};
