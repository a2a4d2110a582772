// Plays what `halfcourt export --site` writes, in headless Chromium, from a server that only hands out files.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkout, run, serve } from "../../../cmd/internal/webui/test/command.js";
import { byHint, byPointer, launch, open, playOn, playWholeGame, reviewProgress, settled, tipOff } from "../../../cmd/internal/webui/test/driver.js";
import { folder } from "./folder.js";

/** @import {AddressInfo} from "node:net" */
/** @import {Page} from "playwright-core" */

/** @type {Record<string, string>} Some hosts do not know WebAssembly's type, so neither does this one. */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const server = createServer((request, response) => {
  const path = join(folder, new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html"));
  readFile(path).then(
    (data) => response.writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" }).end(data),
    () => response.writeHead(404).end(),
  );
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`;
const browser = await launch();
after(async () => {
  await browser.close();
  server.close();
});

run("export", "hard,timeouts=never", "--site", "--rules", "mini", "--out", "games/hard");

/** @param {Page} page */
const board = (page) => Promise.all(["#scoreboard", "#hand", "#log"].map((part) => page.textContent(part)));

test("a whole game is played across a reload, saved for Go to replay, and reviewed", async () => {
  const { page, problems } = await open(browser, `${origin}/games/hard/`);
  await tipOff(page);
  await playOn(page, byPointer, (screen, turn) => turn >= 12 && screen === "action");
  const before = await board(page);
  await page.reload();
  await page.waitForSelector('body[data-screen="action"]');
  assert.deepEqual(await board(page), before);

  await playOn(page, byHint);
  const score = await page.locator("#scoreboard .score").allTextContents();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-replay")]);
  await download.saveAs("game.json");
  assert.match(run("replay", "game.json", "--text"), new RegExp(`${score.join("-")}.*Final`));
  assert.equal(JSON.parse(readFileSync("game.json", "utf8")).steps.some(isAwayTimeout), false);

  assert.ok((await reviewProgress(page, () => page.click("#open-review"))).length > 10);
  assert.deepEqual(problems, []);
});

/** @param {{seat: number, action: string}} step */
const isAwayTimeout = ({ seat, action }) => seat === 1 && action === "call:timeout";

test("a built-in bot plays, and a site made again under other rules starts anew and reviews any replay", async () => {
  run("export", "scripted", "--site", "--out", "scripted");
  const { page, problems } = await open(browser, `${origin}/scripted/`);
  await tipOff(page);
  run("export", "scripted", "--site", "--rules", ruleset("periods: {count: 1, seconds: 12}"), "--out", "scripted");
  await page.reload();
  await page.check('[name="seat"][value="1"]');
  await playWholeGame(page);

  run("eval", "scripted", "random", "--games", "2", "--rules", ruleset("periods: {count: 1, seconds: 9}"), "--replays", "other");
  await page.click("#again");
  await page.setInputFiles("#replay-file", join("other", readdirSync("other")[0] ?? ""));
  await page.waitForSelector('body[data-screen="review"]');
  assert.deepEqual(problems, []);
});

/** @param {string} changes */
function ruleset(changes) {
  writeFileSync("house.yaml", `extends: mini\n${changes}\n`);
  return "house.yaml";
}

test("a site that cannot run says why", async () => {
  const { page } = await open(browser, pathToFileURL("games/hard/index.html").href);
  assert.match(await page.innerText("body"), /needs a web server/);

  await page.context().route("**/model.safetensors", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${origin}/games/hard/`);
  await assert.rejects(settled(page), /model\.safetensors did not load/);
});

test("the package runs on a plain page, too", async () => {
  writeFileSync("games/hard/plain.html", "<!doctype html><title>Plain</title>");
  const { page } = await open(browser, `${origin}/games/hard/plain.html`);
  const last = await page.evaluate(async (address) => {
    /** @type {typeof import("../types.js")} */
    const { load } = await import(address);
    const halfcourt = await load();
    const bot = await halfcourt.loadBot("model.safetensors");
    const game = halfcourt.game({ rules: bot.rules, seed: 7 });
    while (!game.over) game.botAct(bot);
    return game.seat(0).events.at(-1)?.kind;
  }, `${origin}/games/hard/halfcourt/index.js`);
  assert.equal(last, "final");
});

test("a lookahead bot plays and hints under rules that it never met, on a site and on the served page", async () => {
  const player = "{speed: 3, finishing: 2, shooting: 3, passing: 1, defense: 1, rebounding: 1, stamina: 3}";
  writeFileSync("other.yaml", `extends: mini\nperiods: {count: 1, max_overtimes: 0}\nplayers: {Ninth: ${player}}\ncards: {Heave: {copies: 2, effects: [shoot]}}`);
  run(..."train --config coach --hidden 16 --envs 32 --horizon 8 --minibatch 256 --steps 1024 --eval-games 0 --out coach".split(" "));
  run("export", "coach,search=2", "--site", "--rules", "other.yaml", "--out", "games/coach");
  const served = await serve("play", "coach", "--rules", "other.yaml");
  try {
    for (const address of [`${origin}/games/coach/`, served.address]) {
      const { page, problems } = await open(browser, address);
      await playWholeGame(page, byHint);
      assert.deepEqual(problems, []);
    }
  } finally {
    await served.stop();
  }
});

test("the bot keeps its team, and the person's drawn one lasts across a reload", async () => {
  run("export", "scripted,team=Bay City, West", "--site", "--rules", join(checkout, "eval", "testdata", "teams.yaml"), "--out", "games/teams");
  const { page, problems } = await open(browser, `${origin}/games/teams/`);
  await tipOff(page);
  await playOn(page, byPointer, (screen) => screen === "action");
  assert.equal(await page.textContent("#scoreboard .seat1 .who small"), "Bay City, West");
  const before = await board(page);
  await page.reload();
  await page.waitForSelector('body[data-screen="action"]');
  assert.deepEqual([await board(page), problems], [before, []]);
  await page.context().close();
});
