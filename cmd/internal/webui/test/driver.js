// Plays the page in headless Chromium as a person would, whichever backend it runs on.
/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */
/** @typedef {(page: Page, screen: string, turn: number) => Promise<void>} Decide */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** Starts the browser that CHROMIUM names, or else Debian's. */
export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu"] });

/** Opens the page, with instant moves. `problems` collects script errors, blocked content and requests to other origins.
 * @param {Browser} browser @param {string} address @param {BrowserContextOptions} device */
export async function open(browser, address, device = desktop) {
  const page = await (await browser.newContext({ reducedMotion: "reduce", ...device })).newPage();
  page.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== new URL(address).origin && problems.push(`asked for ${request.url()}`));
  await page.addInitScript(() => localStorage.getItem("halfcourt.speed") ?? localStorage.setItem("halfcourt.speed", "0"));
  await page.goto(address);
  return { page, problems };
}

/** Waits until the page needs the person, and returns "action", "break", "upkeep", "over" or "review". @param {Page} page */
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
  await page.click("#tip-off");
  return settled(page);
}

/** Clicks or taps one of the elements that match, and tells whether there was any.
 * It aims by position, so a control that is covered is missed, as a person would miss it.
 * @param {Page} page @param {string} selector @param {number} turn Picks among them. */
export async function press(page, selector, turn = 0) {
  const spot = await page.evaluate(({ selector, turn }) => {
    const nodes = document.querySelectorAll(selector);
    const node = nodes[turn % nodes.length];
    if (!node) return null;
    node.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, touch: navigator.maxTouchPoints > 0 };
  }, { selector, turn });
  if (spot) await (spot.touch ? page.touchscreen.tap(spot.x, spot.y) : page.mouse.click(spot.x, spot.y));
  return spot !== null;
}

/** Goes round all that the page offers, by mouse or finger, with a liking for shots. @type {Decide} */
export async function byPointer(page, screen, turn) {
  if (screen !== "action") return void (await press(page, `#${screen} [data-action]`, turn % 3 === 0 ? 0 : turn));
  if (turn % 40 === 39 && (await press(page, "#timeout:enabled"))) return;
  if (turn % 4 !== 0 || !(await press(page, '#fundamentals [data-card="Shoot"]'))) await press(page, '#tray [aria-disabled="false"]', turn);
  if (turn % 2 === 0 || !(await press(page, "#court [data-action] path", turn))) await press(page, "#targets [data-action]", turn);
}

/** Asks for a hint and plays it, by keyboard alone. @type {Decide} */
export async function byHint(page) {
  await page.keyboard.press("h");
  await page.waitForSelector(".advised:focus", { state: "attached" });
  await page.keyboard.press("Enter");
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

/** Waits for a review, and returns the values that its progress bar took. @param {Page} page @param {() => Promise<void>} start */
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
