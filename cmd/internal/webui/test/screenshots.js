// Retakes the pictures in docs/images. It needs pngquant, and looks best with the Inter font installed.
/** @import {BrowserContextOptions, Page} from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkout, serve } from "./command.js";
import { byHint, byPointer, desktop, launch, open, phone, playOn, press, tipOff } from "./driver.js";

const folder = join(checkout, "docs/images");
mkdirSync(folder, { recursive: true });
const browser = await launch();

/** @param {Page} page @param {string} name */
async function save(page, name) {
  await page.evaluate(() => scrollTo(0, 0));
  writeFileSync(join(folder, name), execFileSync("pngquant", ["--strip", "--speed=1", "--nofs", "-"], { input: await page.screenshot() }));
}

/** @param {BrowserContextOptions} device @param {(page: Page) => Promise<void>} pose */
async function session(device, pose) {
  const { address, stop } = await serve("play", "hard", "--seed", "3");
  try {
    const { page } = await open(browser, address, device);
    await tipOff(page);
    await pose(page);
    await page.context().close();
  } finally {
    await stop();
  }
}

/** Plays on to a Half-Court attack with cards to spare, and lights the targets of a pass. @param {Page} page @param {number} turns */
async function aimPass(page, turns) {
  await playOn(page, byHint, async (screen, turn) => screen === "action" && turn >= turns &&
    (await page.isVisible('[data-camera="right"] .modifier.read')) && (await page.locator(".card").count()) >= 5);
  if (!(await press(page, '.card[data-card="Catch and Shoot"]'))) await press(page, '[data-card="Pass"]');
  assert.ok(await page.locator("#targets button").count(), "this game has no such attack; try another seed");
}

try {
  await session(desktop, async (page) => {
    await aimPass(page, 50);
    await save(page, "play.png");
    await page.keyboard.press("Escape");
    await playOn(page, (page, screen, turn) => (turn % 12 === 0 ? byPointer : byHint)(page, screen, turn));
    await page.click("#open-review");
    await page.click(".mistake");
    await save(page, "review.png");
  });
  await session({ ...phone, deviceScaleFactor: 1.5 }, async (page) => {
    await aimPass(page, 10);
    await save(page, "phone.png");
  });
} finally {
  await browser.close();
}
