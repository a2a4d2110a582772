// What a person does on the page, tested alike on the served page and on a static site, by mouse and by finger.
// A site cannot be seeded, so nothing here depends on the dice, nor on how a shipped bot plays.
/** @import {TestContext} from "node:test" */
/** @import {BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkout } from "./command.js";
import { choose, desktop, download, enter, phone, playOn, playScene, press, reviewProgress, settled, tipOff, upload } from "./driver.js";

/**
 * Opens the page for one test. With a position, that is a drill under the house rules, with scripted as rival and coach.
 * Without one, it is all that the command offers by default.
 * @typedef {(t: TestContext, device: BrowserContextOptions, position?: object) => Promise<{page: Page, problems: string[]}>} Visit
 */

/** Writes a designer's ruleset, and returns its path. @param {string} folder */
export function writeHouseRules(folder) {
  copyFileSync(join(checkout, "docs/images/breaks.png"), join(folder, "heave.png"));
  writeFileSync(join(folder, "house.yaml"), `extends: standard
periods: {count: 1, seconds: 14, max_overtimes: 0}
cards: {Heave: {copies: 2, effects: [shoot], text: From the car park., picture: heave.png}}`);
  return join(folder, "house.yaml");
}

/** @param {Page} page */
export const board = (page) => Promise.all(["#scoreboard", "#rosters", "#hand", "#log"].map((part) => page.textContent(part)));

/** @param {Page} page @param {string} selector @param {RegExp} pattern */
const says = async (page, selector, pattern) => assert.match((await page.textContent(selector)) ?? "", pattern);

/** Points at a choice, or taps it once. @param {Page} page @param {string} selector */
async function lookAt(page, selector) {
  await page.keyboard.press("Escape");
  await press(page, selector, 0, true);
}

/** @param {Page} page @param {string} selector @param {RegExp} text */
async function opensText(page, selector, text) {
  assert.ok(await press(page, selector), selector);
  await says(page, "#term[open]", text);
  await press(page, "#term-close");
}

const lonelyShooter = {
  possession: "away", phase: "defense", shot_clock: 1,
  home: { hand: ["Heave", "Block"], tired: [2], hexes: [[8, 0], [8, 2], [8, 14], [8, 16], [9, 1]] },
  away: { hand: [], timeouts: 0, hexes: [[13, 9], [10, 14], [12, 2], [14, 16], [11, 11]] },
};
const openAtTheRim = {
  game_clock: 1, ball: 5,
  home: { hand: [], timeouts: 0, hexes: [[9, 7], [10, 14], [11, 1], [14, 16], [13, 9]] },
  away: { hand: [], score: 1, hexes: [[8, 0], [8, 2], [8, 14], [8, 16], [9, 1]] },
};

/** @type {Record<string, (visit: (position?: object) => ReturnType<Visit>, device: BrowserContextOptions) => Promise<void>>} */
const flows = {
  async "the guided game teaches each thing, lasts across a reload, and can be skipped"(visit) {
    const { page } = await visit();
    const results = [];
    for (let way = "#learn"; results.length < 7; way = "#lesson-next") {
      await enter(page, way);
      if (results.length === 2) await page.reload();
      await playScene(page);
      results.push(`${await page.textContent("#guide b")} ${await page.textContent("#log")}`);
    }
    const wanted = [/1\/7 A shot.*Shot needed 5/, /A pass.*You play Pass/, /A card.*Catch and Shoot/, /A Read.*Right guess: the shot needed 10 instead of 6/,
      /A Fast Break.*You play Drive/, /A Timeout.*no longer Tired/, /An upkeep.*You draw/];
    results.forEach((result, i) => assert.match(result, wanted[i]));
    await press(page, "#lesson-next");
    await enter(page, "#learn");
    await press(page, "#lesson-skip");
    await page.waitForSelector("#start[open]");
    assert.equal(await page.locator("#kept li").count(), 0);
  },

  async "a choice and its result explain themselves, and each name opens its text"(visit) {
    const { page } = await visit(lonelyShooter);
    await settled(page);
    await says(page, '[data-card="Contest"]', /Does nothing here/);
    await lookAt(page, '[data-card="Contest"]');
    await says(page, "#insight .idle", /defender/);
    await lookAt(page, '[data-card="Help"]');
    assert.equal(await page.locator("#court .run").count(), 5);
    await page.keyboard.press("Escape");
    await opensText(page, '#hand [data-card="Heave"]', /From the car park/);
    await page.waitForFunction(() => /** @type {HTMLImageElement} */ (document.querySelector("#term img")).naturalWidth > 0);
    await opensText(page, "#rosters .status", /-2 on defense/);
    await opensText(page, '#rosters [data-term="Man"]', /Defensive Scheme/);
    await opensText(page, "#court .token.seat1", /Point Guard.*passing3/s);
    await choose(page, '[data-card="Deny"]');
    await settled(page);
    await says(page, "#insight", /You turn up Deny.*Wrong guess.*Shot needed 4.*5 Open.*−1 finishing/);
    await opensText(page, '#insight [data-term="Shoot"]', /Fundamental/);
  },

  async "upkeep previews a Scheme, keeps a half-chosen Substitution, and shuffles before it draws"(visit) {
    const copies = { "Catch and Shoot": 3, "Pick and Roll": 3, Crossover: 3, Outlet: 3, Block: 3, "Jump the Lane": 3, "Double Team": 3, "Chase Down": 3,
      "Step Back": 2, "Alley-Oop": 2, "Post Up": 2, "Pump Fake": 2, Slash: 2, "Second Wind": 2, "Box Out": 2 };
    const { page } = await visit({ phase: "dead_ball", home: { hand: [], discard: Object.entries(copies).flatMap(([card, count]) => Array(count).fill(card)) } });
    await settled(page);
    const standing = () => page.getAttribute("#court", "aria-label");
    const before = await standing();
    await press(page, 'button[data-tab="Offense"]');
    await press(page, '[data-option$="Five Out"]');
    const previewed = await standing();
    assert.notEqual(previewed, before);
    await press(page, "#targets .cancel");
    assert.equal(await standing(), before);
    await choose(page, '[data-option$="Five Out"]');
    await settled(page);
    await says(page, "#rosters .seat0", /Offense Five Out/);

    await press(page, 'button[data-tab="Players"]');
    await page.selectOption("#coming", { label: "Bench Big" });
    await page.selectOption("#leaving", { label: "Center" });
    await says(page, "#routine .primary", /Shuffle/);
    await press(page, "#routine .primary");
    await settled(page);
    await choose(page, ".swap button");
    await settled(page);
    await says(page, "#rosters .seat0 table", /Point Guard.*Power Forward.*Bench Big/);
    await says(page, "#routine .primary", /Draw 8/);
    await lookAt(page, "#timeout");
    await says(page, "#insight", /trade your hand/);
  },

  async "a repeated press plays one turn, and a game outlives a reload, a wrong file, a replay and a new game"(visit, device) {
    const { page, problems } = await visit({ phase: "break_call", home: { hexes: [[6, 8], [5, 3], [4, 12], [2, 10], [1, 7]] } });
    await settled(page);
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0 })); // However slow the machine, each press follows at once.
    const { x, y } = (await page.locator("#break .call").first().boundingBox()) ?? assert.fail();
    const hit = () => (device.hasTouch ? page.touchscreen.tap(x + 30, y + 35) : page.mouse.click(x + 30, y + 35));
    if (device.hasTouch) await hit();
    await hit();
    assert.equal(await settled(page), "action");
    await says(page, "#prompt-text", /on the break.*no violation/);
    assert.equal(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.closest("button")?.dataset.card, [x + 30, y + 35]), "Shoot");
    await hit();
    await hit();
    await settled(page);
    assert.doesNotMatch(await page.innerText("#log"), /You play/);
    for (const key of ["t", "Enter"]) await page.keyboard.press(key);
    assert.equal(await settled(page), "upkeep");
    await page.keyboard.press("Enter");
    assert.equal(await settled(page), "upkeep");
    await says(page, "#log", /Timeout ends the break/);
    await says(page, ".shot-clock", /Shot/);

    await press(page, "#open-start");
    await tipOff(page);
    await playOn(page, undefined, (screen, turn) => screen === "action" && turn > 0);
    const before = await board(page);
    await page.reload();
    await settled(page);
    assert.deepEqual([await board(page), problems], [before, []]);
    await upload(page, "{}");
    await says(page, "#trouble[open] p", /^This is not a Halfcourt replay(?!.*--)/);
    problems.length = 0;
    await press(page, "#trouble button");
    await upload(page, readFileSync(join(checkout, "agents/table/testdata/replay1.json"), "utf8"));
    await page.waitForSelector('[data-screen="review"]');
    await enter(page, "#back");
    assert.deepEqual(await board(page), before);
    await press(page, "#open-start");
    await tipOff(page);
    await press(page, "#open-start");
    await page.waitForSelector("#start[open]");
    assert.equal(await page.locator("#kept li").count(), 3);
    await enter(page, "#kept li:nth-child(2) [data-game]");
    assert.deepEqual(await board(page), before);
  },

  async "a review says why, draws the better play, and lets the person try again"(visit) {
    const { page } = await visit(openAtTheRim);
    await settled(page);
    await choose(page, '[data-card="Cut"]');
    await playOn(page);
    assert.equal((await reviewProgress(page, () => press(page, "#open-review"))).at(-1), 100);
    await press(page, "#last");
    await says(page, "#prompt-text", /^scripted wins, 1–0/);
    await press(page, "#coach .mistake");
    await says(page, "#insight", /PlayedCut.*BetterShoot/);
    await says(page, "#insight .reason", /\d/);
    await says(page, "#coach .summary", /\w/);
    await says(page, "#court .target.advised", /Shoot/);
    assert.ok(((await page.locator("#court").boundingBox())?.y ?? -1) >= 0);
    await press(page, "#last");
    await press(page, "#pins button");
    await says(page, "#chance", /^You \d+% · step 1 of/);
    assert.equal(JSON.parse(readFileSync(await download(page, "#review-save"), "utf8")).home, "human");
    assert.equal(await enter(page, "#retry"), "action");
    await choose(page, '[data-card="Shoot"]');
    await playOn(page);
    await says(page, "#log", /Your Center (makes|misses)/);
    await press(page, "#box [data-close]");
    assert.equal(await enter(page, "#back"), "review");
  },

  async "the menu sets the rules, the teams, and pro's level and style"(visit) {
    const { page } = await visit();
    await page.waitForSelector("#start[open]");
    assert.deepEqual(await page.locator("#rivals span").allTextContents(), ["easy", "medium", "hard", "pro"]);
    for (const value of ["league", "pro", "1"]) await press(page, `#start [value="${value}"][type="radio"]`);
    const [, own, theirs] = await page.locator("#own-team option").allTextContents();
    await page.selectOption("#own-team", own);
    await page.selectOption("#their-team", theirs);
    await page.selectOption("#style", "threes");
    await page.fill("#level", "3");
    await tipOff(page);
    await playOn(page, undefined, (screen) => screen === "action");
    await page.reload();
    await settled(page);
    assert.deepEqual(await page.locator("#scoreboard .who > :is(small, b)").allTextContents(), [theirs, "pro level 3, threes", own, "You"]);
  },
};

/** @param {Visit} visit */
export function testFlows(visit) {
  for (const [size, device] of Object.entries({ desktop, phone })) {
    for (const [name, flow] of Object.entries(flows)) test(`${size}: ${name}`, (t) => flow((position) => visit(t, device, position), device));
  }
}
