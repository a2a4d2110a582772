// Replay files: reading, saving, and having the coach go over one.
/** @import {Backend, Choice, Report, Setup} from "./types.js" */
import { byId, dialog, html } from "./dom.js";

const maxReplaySize = 16 << 20;

/** Takes UTF-16 too, which Windows may save. @param {File} file */
export async function readReplay(file) {
  if (file.size > maxReplaySize) throw new Error(`A replay has at most ${maxReplaySize >> 20} MiB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
}

/** @param {string} replay */
export function saveReplay(replay) {
  const href = URL.createObjectURL(new Blob([replay], { type: "application/json" }));
  html("a", { href, download: `halfcourt-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns the person's seat, if exactly one is a person's. A site of the first release wrote "You". @param {string} replay */
export function personIn(replay) {
  try {
    const { home, away } = JSON.parse(replay);
    const people = [home, away].map((name) => name === "human" || name === "You");
    return people[0] === people[1] ? undefined : people.indexOf(true);
  } catch {
    return undefined; // The engine will say what is wrong with it.
  }
}

/** Shows the coach's progress, and returns nothing if the person gives up waiting.
 * @param {Backend} backend @param {string} replay @param {number | undefined} seat */
export async function fetchReport(backend, replay, seat) {
  const [box, bar, waiting] = [dialog("working"), byId("progress"), new AbortController()];
  if (box.open) return undefined;
  bar.removeAttribute("value");
  box.showModal();
  box.addEventListener("close", () => box.open || waiting.abort(), { signal: waiting.signal });
  try {
    return await backend.review(replay, seat, (percent) => bar.setAttribute("value", String(percent)), waiting.signal);
  } catch (error) {
    if (waiting.signal.aborted) return undefined;
    throw error;
  } finally {
    if (!waiting.signal.aborted) box.close();
    waiting.abort();
  }
}

/** A second try is against the same bot, at the same level and in the same style. @param {Report} report @param {number} seat @param {Setup} setup @returns {Choice} */
export function choiceFor({ names, ruleset }, seat, { offers }) {
  const name = names[1 - seat];
  const isOffered = offers.some(({ rivals }) => rivals.some((rival) => rival.name === name));
  const [, bot, level, style] = (!isOffered && name.match(/^(.*?)(?:,level=(\d+))?(?:,style=([\w-]+))?$/s)) || ["", name];
  return { kind: "retry", ruleset: ruleset.name, bot, seat, teams: ["", ""], ...(level && { level: Number(level) }), ...(style && { style }) };
}
