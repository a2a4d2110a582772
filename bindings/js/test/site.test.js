// Plays what `halfcourt export --site` writes, in headless Chromium, from a server that only hands out files.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkout, run, serve } from "../../../cmd/internal/webui/test/command.js";
import {
  byHint, byPointer, download, launch, open, openFor, playOn, playWholeGame, press, reviewProgress, settled, tipOff, upload,
} from "../../../cmd/internal/webui/test/driver.js";
import { board, testFlows, writeHouseRules } from "../../../cmd/internal/webui/test/flows.js";
import { folder } from "./folder.js";
import { host } from "./host.js";

const { origin, close } = await host(folder);
const browser = await launch();
after(async () => {
  await browser.close();
  close();
});

run("export", "hard,timeouts=never", "--site", "--rules", "mini", "--coach", "scripted", "--out", "games/hard");
run("export", "--site", "--out", "all");
writeFileSync("drill.yaml", "game_clock: 5");
run("export", "scripted", "--site", "--rules", writeHouseRules(folder), "--coach", "scripted", "--position", "drill.yaml", "--out", "house");
const house = JSON.parse(readFileSync("house/site.json", "utf8"));

testFlows((t, device, position) => {
  assert.match(house.position, /game_clock: 5/);
  writeFileSync("house/site.json", JSON.stringify({ ...house, position: JSON.stringify(position) })); // An export for each would take too long.
  return openFor(t, browser, `${origin}/${position ? "house" : "all"}/`, device);
});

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
  const saved = await download(page, "#save-replay");
  assert.match(run("replay", saved, "--text"), new RegExp(`${score.join("-")}.*Final`));
  assert.equal(JSON.parse(readFileSync(saved, "utf8")).steps.some(isAwayTimeout), false);

  assert.ok((await reviewProgress(page, () => press(page, "#open-review"))).length > 3);
  assert.deepEqual(problems, []);
});

/** @param {{seat: number, action: string}} step */
const isAwayTimeout = ({ seat, action }) => seat === 1 && action === "call:timeout";

test("a site made again under other rules goes on with its old game, and reviews any replay", async (t) => {
  const { page } = await openFor(t, browser, `${origin}/all/`);
  await tipOff(page);
  const before = await board(page);
  run("export", "scripted", "--site", "--coach", "scripted", "--rules", ruleset("name: standard\nperiods: {count: 1, seconds: 12}"), "--out", "all");
  assert.equal(existsSync("all/model.safetensors"), false);
  await page.reload();
  await settled(page);
  assert.deepEqual(await board(page), before);
  assert.match(await page.innerText("#notice"), /have changed/);
  await press(page, "#open-start");
  await page.check('[name="seat"][value="1"]');
  await playWholeGame(page);

  run("eval", "scripted", "random", "--games", "2", "--rules", ruleset("periods: {count: 1, seconds: 9}"), "--replays", "other");
  const replay = JSON.parse(readFileSync(join("other", readdirSync("other")[0] ?? ""), "utf8"));
  await upload(page, JSON.stringify({ ...replay, away: "You" })); // As the first release's sites named the person.
  assert.equal(await page.innerText('#coach .tabs [aria-current="true"]'), "Away · You");
});

test("the games that earlier sites stored go on", async (t) => {
  const { page } = await openFor(t, browser, `${origin}/games/hard/`);
  const fixture = (/** @type {string} */ path) => readFileSync(join(checkout, path), "utf8");
  await page.evaluate(([first, kept]) => {
    localStorage.setItem("halfcourt /games/hard/", JSON.stringify({ seat: 0, game: first }));
    localStorage.setItem(`halfcourt /games/hard/ game ${JSON.parse(kept).id}`, kept);
  }, [fixture("bindings/js/test/testdata/saved0.json"), fixture("cmd/internal/webui/testdata/kept1/KEPT.json")]);
  await page.reload();
  for (const row of [0, 1]) {
    await page.waitForSelector("#start[open]");
    assert.equal(await page.locator("#kept li").count(), 2);
    await press(page, "#kept li:last-child [data-game]");
    await page.waitForSelector("#start", { state: "hidden" });
    await settled(page);
    assert.ok((await page.locator("#log > li").count()) > 3, `game ${row}`);
    await press(page, "#open-start");
  }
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
  await assert.rejects(tipOff(page), /model\.safetensors did not load/);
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
  run("export", "coach,search=2", "--site", "--coach", "coach", "--rules", "other.yaml", "--out", "games/coach");
  const served = await serve("play", "coach", "--coach", "coach", "--rules", "other.yaml");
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
  assert.equal(await page.textContent("#scoreboard .seat1 .who > small"), "Bay City, West");
  const before = await board(page);
  await page.reload();
  await page.waitForSelector('body[data-screen="action"]');
  assert.deepEqual([await board(page), problems], [before, []]);
  await page.context().close();
});
