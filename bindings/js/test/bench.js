// Measures the size of a static site's first load, and the time of a bot's move and of a review in headless Chromium.
// Its arguments are the games for each bot and ruleset (default 3), and --review to time a review of each of pro's.
/** @import {Page} from "playwright-core" */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { run, serve } from "../../../cmd/internal/webui/test/command.js";
import { byHint, launch, open, playOn, tipOff } from "../../../cmd/internal/webui/test/driver.js";
import { folder } from "./folder.js";
import { host } from "./host.js";

const games = Number(process.argv.slice(2).find((arg) => /^\d+$/.test(arg)) ?? 3);
const withReview = process.argv.includes("--review");

/** @param {Iterable<string>} paths */
const megabytes = (paths) => `${([...paths].reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1e6).toFixed(2)} MB`;

/** Plays whole games through the page's backend, with the hints, and one choice in five at random. A move's time runs from the
 * page's call to the answer, and so includes the explanations and the keeping of the game.
 * @param {Page} page @param {string} ruleset @param {string} bot */
const timeMoves = (page, ruleset, bot) => page.evaluate(async ({ ruleset, bot, games, address }) => {
  /** @type {{backend: import("../../../cmd/internal/webui/static/types.js").Backend}} */
  const { backend } = await import(address);
  const [times, replays] = [/** @type {number[]} */ ([]), /** @type {string[]} */ ([])];
  while (replays.length < games) {
    const sitting = await backend.start({ choice: { kind: "game", ruleset, bot, seat: 0, teams: ["", ""] } });
    for (let { state } = sitting; !state.over; ) {
      const [at, start] = [{ id: sitting.id, step: state.step, since: state.next }, performance.now()];
      const isBot = state.mover === 1;
      const action = isBot ? "" : Math.random() < 0.2 ? state.legal[Math.floor(Math.random() * state.legal.length)].name : (await backend.hint(at)).action;
      state = await (isBot ? backend.botAct(at) : backend.act(at, action));
      if (isBot) times.push(performance.now() - start);
    }
    replays.push(await backend.replay(sitting.id));
  }
  return { times: times.sort((a, b) => a - b), replays };
}, { ruleset, bot, games, address: new URL("backend.js", page.url()).href });

/** @param {Page} page @param {string} replay */
const timeReview = (page, replay) => page.evaluate(async ({ replay, address }) => {
  const [{ backend }, start] = [await import(address), performance.now()];
  await backend.review(replay, 0, () => {}, new AbortController().signal);
  return (performance.now() - start) / 1000;
}, { replay, address: new URL("backend.js", page.url()).href });

run("export", "--site", "--out", "site");
const [site, command, browser] = [await host(join(folder, "site")), await serve("play"), await launch()];
try {
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const { page: sitePage } = await open(browser, `${site.origin}/`);
  await tipOff(sitePage);
  const first = megabytes(site.sent);
  await playOn(sitePage, byHint, (_, turn) => turn > 0);
  const everything = readdirSync("site", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
  console.log(`The site, gzipped: ${first} up to the first decision, ${megabytes(site.sent)} with a hint, ${megabytes(everything)} in all.`);

  const rows = [];
  for (const [where, page] of Object.entries({ site: sitePage, served: (await open(browser, command.address)).page })) {
    for (const [ruleset, bot] of [["standard", "hard"], ["standard", "pro"], ["league", "pro"]]) {
      const { times, replays } = await timeMoves(page, ruleset, bot);
      const at = (/** @type {number} */ share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
      const [reviews, cpuBefore] = [/** @type {string[]} */ ([]), await cpuSeconds()];
      for (const replay of withReview && bot === "pro" ? replays : []) reviews.push((await timeReview(page, replay)).toFixed(1));
      const cpu = where === "site" && reviews.length > 0 && { "browser CPU s a review": Number((((await cpuSeconds()) - cpuBefore) / reviews.length).toFixed(1)) };
      rows.push({ where, ruleset, bot, moves: times.length, "median ms": at(0.5), "99% ms": at(0.99), "worst ms": at(1), ...(withReview && { "reviews s": reviews.join(" ") }), ...cpu });
    }
  }
  console.table(rows);
} finally {
  await Promise.all([browser.close(), command.stop()]);
  site.close();
}
