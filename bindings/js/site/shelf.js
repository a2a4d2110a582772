// The site's games in the browser's storage, each under a key of its own, so that two tabs never overwrite each other's.

/** @import {Kept} from "../../../cmd/internal/webui/static/types.js" */
/** @typedef {Kept & {game: string}} Stored */

// Sites that share a host share its storage too.
const SITE = `halfcourt ${new URL("../..", import.meta.url).pathname}`;
const PREFIX = `${SITE} game `;
export const LABEL = { format: "halfcourt kept game", version: 1 };

/** Lessons, and the games that the storage refused. @type {Map<string, Stored>} */
const unstored = new Map();

/** Storage may be switched off, and its text may be anything. @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} id @returns {Stored | undefined} */
export function get(id) {
  const stored = unstored.get(id) ?? attempt(() => JSON.parse(localStorage.getItem(PREFIX + id) ?? ""));
  return stored?.format === LABEL.format && stored.version <= LABEL.version && stored.choice && stored.glance ? stored : undefined;
}

/** Returns false if a game that should outlive the page will not. @param {Stored} stored */
export function put(stored) {
  if (stored.choice.kind === "lesson") return Boolean(unstored.set(stored.id, stored));
  try {
    localStorage.setItem(PREFIX + stored.id, JSON.stringify(stored));
    unstored.delete(stored.id);
    return true;
  } catch {
    unstored.set(stored.id, stored);
    return false;
  }
}

/** It leaves out what it cannot read, which is thus never dropped. */
export function list() {
  const ids = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...ids, ...unstored.keys()])].flatMap((id) => get(id) ?? []).filter(({ choice }) => choice.kind !== "lesson");
}

/** @param {string} id */
export function drop(id) {
  unstored.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id));
}

/** Hands over the one game that a site of version 0 stored, and drops it once it is kept anew.
 * @param {(old: {seat: number, game: string}) => Promise<boolean>} keep */
export async function upgrade(keep) {
  for (const store of /** @type {const} */ (["sessionStorage", "localStorage"])) {
    const text = attempt(() => window[store].getItem(SITE));
    if (!text) continue;
    const twice = store === "sessionStorage" && text === attempt(() => localStorage.getItem(SITE));
    if (twice || (await keep(attempt(() => JSON.parse(text))).catch(() => false))) window[store].removeItem(SITE);
  }
}
