// Plays the page in headless Chromium as a person would, whichever backend it runs on.
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */
/** @typedef {(page: Page, screen: string, turn: number) => Promise<void>} Decide */
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

export const desktop = { viewport: { width: 1280, height: 800 } };
/** Playwright cannot tap in Firefox, where a phone thus has a mouse. */
export const phone = { viewport: { width: 390, height: 844 }, isMobile: !process.env.FIREFOX, hasTouch: !process.env.FIREFOX };
export const sideways = { ...phone, viewport: { width: 844, height: 390 } };

/** Parts of Chromium that take a process for each window, or that call home. This list takes the place of Playwright's. */
const needless = [
  "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI", "WebUIReloadButton", "SpareRendererForSitePerProcess", "AimEnabled", "LensOverlay", "MediaRouter",
  "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose",
];

const downloadsPath = mkdtempSync(join(tmpdir(), "halfcourt-downloads-"));
process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));
const patience = Number(process.env.PAGE_PATIENCE ?? 120_000);

/** Starts the Firefox that FIREFOX names, or the Chromium that CHROMIUM names, or else Debian's Chromium. */
export const launch = () => (process.env.FIREFOX
  ? firefox.launch({ downloadsPath, channel: "moz-firefox", executablePath: process.env.FIREFOX, firefoxUserPrefs: { "ui.prefersReducedMotion": 1 } })
  : chromium.launch({ downloadsPath, executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu", `--disable-features=${needless}`] }));

/** Opens the page, with instant moves. `problems` collects script errors, blocked content and requests to other origins.
 * @param {Browser} browser @param {string} address @param {BrowserContextOptions} device */
export async function open(browser, address, device = desktop) {
  const page = await (await browser.newContext({ reducedMotion: process.env.FIREFOX ? null : "reduce", ...device })).newPage();
  page.setDefaultTimeout(patience);
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(address).origin && problems.push(`asked for ${request.url()}`));
  await page.addInitScript(() => {
    try {
      localStorage["halfcourt.speed"] ??= "0";
    } catch {
      // The blank page that comes first has no storage.
    }
  });
  await page.goto(address);
  return { page, problems };
}

/** Waits until the page needs the person, and returns "action", "break", "upkeep", "taught", "over" or "review". @param {Page} page */
export async function settled(page) {
  /** @type {{screen?: string, trouble?: string | null}} */
  const { screen, trouble } = await page.evaluate(() => new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const [{ screen }, trouble] = [document.body.dataset, document.querySelector("#trouble[open] p")?.textContent];
      if (!trouble && (screen === "busy" || screen === "loading")) return;
      observer.disconnect();
      resolve({ screen, trouble });
    }
    observer.observe(document.body, { subtree: true, attributeFilter: ["data-screen", "open"] });
    look();
  }));
  assert.equal(trouble, undefined);
  return String(screen);
}

/** Starts a game from the menu. @param {Page} page */
export async function tipOff(page) {
  return enter(page, "#tip-off");
}

/** Presses a button that leads to another game, scene or review, and waits for that. @param {Page} page @param {string} selector */
export async function enter(page, selector) {
  await page.waitForSelector(selector);
  const before = await page.evaluateHandle(() => document.querySelector("#court > g"));
  await press(page, selector);
  await page.waitForFunction((court) => !court?.isConnected || document.querySelector("#trouble[open]"), before);
  return settled(page);
}

/** Clicks or taps one of the elements that match, and tells whether there was any.
 * It aims by position, so a control that is covered is missed, as a person would miss it.
 * It presses faster than a person, so it first tells the page, by another key, that this is no double click.
 * @param {Page} page @param {string} selector @param {number} turn Picks among them.
 * @param {boolean} lightly Whether a mouse only points. */
export async function press(page, selector, turn = 0, lightly = false) {
  const spot = await page.evaluate(({ selector, turn }) => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" }));
    const nodes = [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const node = nodes[turn % nodes.length];
    if (!node) return null;
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, touch: navigator.maxTouchPoints > 0 };
  }, { selector, turn });
  if (spot) await (spot.touch ? page.touchscreen.tap(spot.x, spot.y) : page.mouse[lightly ? "move" : "click"](spot.x, spot.y));
  return spot !== null;
}

/** Presses one of the elements that match, and then the choices that it leads to. @param {Page} page @param {string} selector */
export async function choose(page, selector, turn = 0) {
  if (!(await press(page, selector, turn))) return false;
  if (turn % 2 === 0 || !(await press(page, "#court [data-action] path", turn))) await press(page, "#targets .aim", turn);
  while (await press(page, "#targets .current"));
  return true;
}

/** Goes round all that the page offers, by mouse or finger, with a liking for shots. @type {Decide} */
export async function byPointer(page, screen, turn) {
  if (screen === "upkeep" && turn % 3 !== 0) await press(page, "#upkeep .tabs button", turn);
  if (screen !== "action") return void ((turn % 3 !== 0 && (await choose(page, `#${screen} [data-option]`, turn))) || (await choose(page, "#routine .primary, #break .call")));
  if (turn % 40 === 39 && (await choose(page, "#timeout:enabled"))) return;
  if (turn % 4 !== 0 || !(await choose(page, '#fundamentals [data-card="Shoot"]'))) await choose(page, '#tray [aria-disabled="false"]', turn);
}

/** Asks for a hint and plays it, by keyboard alone. @type {Decide} */
export async function byHint(page) {
  await page.keyboard.press("h");
  await page.waitForSelector(".advised:focus", { state: "attached" });
  do for (const key of ["Shift", "Enter"]) await page.keyboard.press(key);
  while (await page.locator("#targets .advised").count());
}

/** Does as the guide says in one scene, and returns the guide's texts. @param {Page} page */
export async function playScene(page) {
  const texts = [];
  while ((await settled(page)) !== "taught") {
    texts.push(await page.innerText("#guide p"));
    assert.ok(await choose(page, '#tray [aria-disabled="false"], #tray [data-option], #routine [data-option], #timeout:enabled'), texts.at(-1));
  }
  return texts;
}

/** Makes decisions until the game is over or `until` holds, and returns how many.
 * @param {Page} page @param {Decide} decide @param {(screen: string, turn: number) => boolean | Promise<boolean>} until */
export async function playOn(page, decide = byPointer, until = () => false) {
  for (let turn = 0; ; turn++) {
    const screen = await settled(page);
    if (screen === "over" || (await until(screen, turn))) return turn;
    assert.ok(turn < 2000, "the game does not end");
    await decide(page, screen, turn);
  }
}

/** Plays from the menu to the final box score, checks that against the scoreboard, and returns the score.
 * @param {Page} page @param {Decide} decide */
export async function playWholeGame(page, decide = byPointer) {
  await tipOff(page);
  await playOn(page, decide);
  const score = (await page.locator("#scoreboard .score").allTextContents()).map(Number);
  assert.deepEqual((await page.locator("#box[open] h3 b").allTextContents()).map(Number), score);
  assert.ok((await page.innerText("#box-title")).endsWith(score.toSorted((a, b) => b - a).join("–")));
  return score;
}

/** Presses a button that saves a replay, and returns the file's path. It watches the folder, since Playwright hears of no download in Firefox.
 * @param {Page} page @param {string} selector */
export async function download(page, selector) {
  const before = readdirSync(downloadsPath);
  await press(page, selector);
  for (const deadline = Date.now() + patience; Date.now() < deadline; await setTimeout(50)) {
    const paths = readdirSync(downloadsPath).filter((name) => !before.includes(name) && !/\.(part|crdownload)$|^\./.test(name)).map((name) => join(downloadsPath, name));
    const whole = paths.find((path) => readFileSync(path, "utf8").trimEnd().endsWith("}"));
    if (whole) return whole;
  }
  assert.fail("no file was saved");
}

/** Opens a file as the menu's "Open a replay" does. @param {Page} page @param {string} text */
export const upload = (page, text) => page.setInputFiles("#replay-file", { name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** Opens the page for one test, which fails if the page reports a problem that the test has not taken off the list.
 * @param {import("node:test").TestContext} t @param {Parameters<typeof open>} args */
export async function openFor(t, ...args) {
  const { page, problems } = await open(...args);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(problems, []);
  });
  return { page, problems };
}

/** Waits for a review, and returns the values that its progress bar took. @param {Page} page @param {() => Promise<unknown>} start */
export async function reviewProgress(page, start) {
  const values = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const seen = [];
    const note = (/** @type {MutationRecord} */ { target }) => target instanceof HTMLProgressElement && seen.push(target.value);
    new MutationObserver((changes) => changes.forEach(note)).observe(document.body, { subtree: true, attributeFilter: ["value"] });
    return seen;
  });
  await start();
  await page.waitForSelector('body[data-screen="review"]');
  return values.jsonValue();
}
