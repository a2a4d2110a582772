// Retakes the pictures in docs/images, which needs pngquant and looks best with the Inter font installed.
// Given a folder, it instead saves every state of the page there, at three sizes, to be looked at.
/** @import {BrowserContextOptions, Page} from "playwright-core" */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkout, run, serve } from "./command.js";
import { byHint, choose, desktop, enter, launch, open, phone, playOn, playScene, press, settled, sideways, tipOff, upload } from "./driver.js";

const [tourFolder, ...sizes] = process.argv.slice(2);
const folder = tourFolder ?? join(checkout, "docs/images");
mkdirSync(folder, { recursive: true });
const browser = await launch();

/** @param {BrowserContextOptions} device @param {string[]} args @param {(page: Page, stop: () => Promise<unknown>) => Promise<void>} pose */
async function session(device, args, pose) {
  const { address, stop } = await serve("play", "--seed", "3", ...args);
  try {
    const { page, problems } = await open(browser, address, device);
    await pose(page, stop).finally(() => problems.length > 0 && console.error(problems));
    await page.context().close();
  } finally {
    await stop();
  }
}

/** Plays on until something is on the screen. @param {Page} page @param {string} selector */
const until = (page, selector, turns = 0) => playOn(page, byHint, async (_, turn) => turn >= turns && page.isVisible(selector));

/** Lights the targets of a pass, in a Half-Court attack. @param {Page} page @param {number} turns */
async function aimPass(page, turns) {
  await until(page, 'main:has([data-camera="right"] .modifier.read):has(.card:nth-child(5)) [data-card="Pass"]', turns);
  if (!(await press(page, '.card[data-card="Catch and Shoot"]'))) await press(page, '[data-card="Pass"]');
}

/** Opens the review of a game in which a middling bot stood in for the person. @param {Page} page */
async function review(page) {
  const games = mkdtempSync(join(tmpdir(), "halfcourt-games-"));
  run("eval", "pro,level=5", "hard", "--rules", "standard", "--games", "2", "--seed", "3", "--replays", games);
  const replays = readdirSync(games).map((name) => JSON.parse(readFileSync(join(games, name), "utf8")));
  rmSync(games, { recursive: true });
  await upload(page, JSON.stringify({ ...replays.find(({ away }) => away === "hard"), home: "human" }));
  await page.waitForSelector('[data-screen="review"] #coach .mistake');
}

async function readme() {
  const save = async (/** @type {Page} */ page, /** @type {string} */ name) => {
    await page.evaluate(() => scrollTo(0, 0));
    writeFileSync(join(folder, name), execFileSync("pngquant", ["--strip", "--speed=1", "--nofs", "-"], { input: await page.screenshot() }));
  };
  await session(desktop, ["hard"], async (page) => {
    await tipOff(page);
    await aimPass(page, 50);
    await save(page, "play.png");
    await review(page);
    const drawn = page.locator("#coach .mistake", { hasText: /Better: [^:]+: / });
    if (await drawn.count()) await drawn.first().click();
    await save(page, "review.png");
  });
  await session({ ...phone, deviceScaleFactor: 1.5 }, ["hard"], async (page) => {
    await tipOff(page);
    await aimPass(page, 10);
    await save(page, "phone.png");
  });
}

/** @param {string} size @param {BrowserContextOptions} device */
async function tour(size, device) {
  const rules = join(folder, "short.yaml");
  writeFileSync(rules, "extends: league\nperiods: {count: 2, seconds: 24}\n");
  let count = 0;
  await session(device, ["--rules", rules], async (page, stop) => {
    const shot = (/** @type {string} */ name) => page.screenshot({ path: join(folder, `${size}-${String(++count).padStart(2, "0")}-${name}.png`) });
    const look = async (/** @type {string} */ name, /** @type {string} */ selector, turn = 0) => {
      await press(page, selector, turn);
      await shot(name);
      await page.keyboard.press("Escape");
      await page.evaluate(() => scrollTo(0, 0));
    };
    await page.selectOption("#own-team", "Comets");
    await shot("menu");
    await look("help", "#start-help");
    for (let scene = 0, way = "#learn"; scene < 7; scene++, way = "#lesson-next") {
      await enter(page, way);
      await shot(`lesson${scene + 1}`);
      await playScene(page);
      if (scene === 0 || scene === 3) await shot(`lesson${scene + 1}-done`);
    }
    await press(page, "#lesson-next");
    await tipOff(page);
    await shot("upkeep");
    await press(page, 'button[data-tab="Players"]');
    await page.selectOption("#leaving", "3");
    await shot("substitution");
    await press(page, 'button[data-tab="Defense"]');
    await look("scheme", '[data-tab="Defense"] [data-option]');
    await aimPass(page, 0);
    await shot("aim");
    await page.keyboard.press("Escape");
    await look("timeout", "#timeout");
    await look("player", "#court .token");
    await look("scheme-text", "#rosters p .term");
    await until(page, 'main:has(#insight .right_guess) [data-card="Help"]');
    await shot("defense");
    await look("help-defender", '[data-card="Help"]');
    await until(page, "#break .call");
    await shot("break");
    await choose(page, "#break .call");
    await settled(page);
    await page.keyboard.press("h");
    await page.waitForSelector(".advised");
    await shot("hint");
    await page.selectOption("#speed", "Normal");
    await page.evaluate(() => scrollTo(0, 0));
    await press(page, '[data-card="Shoot"]');
    await press(page, "#targets .current");
    await page.waitForSelector("#callout .die");
    await shot("roll");
    await page.selectOption("#speed", "Instant");
    await playOn(page, byHint);
    await shot("final");
    const reviewing = review(page);
    await page.waitForSelector("#working[open]");
    await shot("progress");
    await reviewing;
    await shot("review");
    for (const rank of [2, 3, 4]) if (await press(page, "#next-mistake")) await shot(`review${rank}`);
    await page.evaluate(() => document.querySelector("#timeline")?.scrollIntoView());
    await shot("review-list");
    await enter(page, "#retry");
    await press(page, "#open-start");
    await page.waitForSelector("#start[open]");
    await look("kept", "#kept .drop");
    await stop();
    await page.keyboard.press("h");
    await page.waitForSelector("#notice:visible");
    await shot("stopped");
  });
}

try {
  if (!tourFolder) await readme();
  else for (const [size, device] of Object.entries({ desktop, phone, sideways })) if (sizes.length === 0 || sizes.includes(size)) await tour(size, device);
} finally {
  await browser.close();
}
