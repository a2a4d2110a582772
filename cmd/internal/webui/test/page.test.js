import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkout, run, serve } from "./command.js";
import { byHint, byPointer, desktop, launch, open, phone, playOn, playWholeGame, press, reviewProgress, settled, tipOff } from "./driver.js";

const browser = await launch();
const folder = mkdtempSync(join(tmpdir(), "halfcourt-page-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** @param {string} name @param {string} text */
function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const shortRules = "extends: standard\nperiods: {count: 1, seconds: 14, max_overtimes: 0}\n";
const short = write("short.yaml", shortRules);
// Nothing here depends on the shipped bots' weights.
const scripted = ["play", "scripted", "--coach", "scripted", "--seed", "1"];

/** Runs a command for one test, which fails if the page reports a problem that the test has not taken off the list.
 * @param {import("node:test").TestContext} t @param {string[]} args @param {import("playwright-core").BrowserContextOptions} device */
async function visit(t, args, device = desktop) {
  const { address, stop } = await serve(...args);
  t.after(stop);
  const { page, problems } = await open(browser, address, device);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(problems, []);
  });
  return { page, problems, stop };
}

test("a whole standard game, in which the bot's cards never reach the browser", async (t) => {
  const { page } = await visit(t, scripted);
  /** @type {Promise<string>[]} */
  const answers = [];
  page.on("response", (response) => response.url().includes("/v1/") && answers.push(response.text()));
  const screens = new Set();
  const score = await playWholeGame(page, (page, screen, turn) => (screens.add(screen), byPointer(page, screen, turn)));
  assert.deepEqual([...screens].sort(), ["action", "break", "upkeep"]);

  /** @type {import("../static/types.js").State[]} */
  const states = (await Promise.all(answers)).map((text) => (assert.doesNotMatch(text, /seed|"hands"/), JSON.parse(text))).filter((answer) => answer.view);
  const secrets = states.flatMap((state) => state.events).filter(({ seat, kind }) => seat === 1 && (kind === "draw" || kind === "read"));
  assert.ok(secrets.length > 20);
  for (const event of secrets) assert.ok(event.card === undefined && event.text.includes("a hidden Action"), event.text);
  for (const { view } of states) {
    assert.deepEqual([view.seat, view.hand.length], [0, view.teams[0].hand_size]);
    if (view.possession === 0) assert.equal(view.read, null);
  }

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-replay")]);
  assert.match(run("replay", await download.path(), "--text"), new RegExp(`Final score: Home ${score[0]}, Away ${score[1]}`));
});

test("the keyboard alone plays from the menu to the review", async (t) => {
  const { page } = await visit(t, [...scripted, "--rules", short, "--seat", "away"]);
  const keys = async (/** @type {string[]} */ ...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await page.waitForSelector("#tip-off:focus");
  await keys("Enter");
  await playOn(page, () => keys("Enter"), async (screen) => screen === "action" && page.isVisible('[data-card="Pass"]'));
  await keys("?");
  assert.ok(await page.isVisible("#help"));
  await keys("Escape", "2");
  assert.equal(await page.locator("#court [data-action]").count(), 4);
  await keys("Escape", "ArrowRight");
  assert.equal(await page.locator("#court [data-action]").count(), 0);
  assert.equal(await page.getAttribute(":focus", "data-card"), "Dribble");
  await keys("2", "3");
  await settled(page);
  assert.match(await page.innerText("#log"), /Away plays Pass/);
  assert.match(await page.innerText("#log"), /Point Guard('s pass| passes) to Small Forward/);
  await playOn(page, byHint);
  await keys("Tab", "Tab", "Tab", "Tab", "Enter");
  await page.waitForSelector('[data-screen="review"]');
  await keys("ArrowRight", "ArrowRight", "ArrowLeft");
  assert.match(await page.innerText("#chance"), /^You \d+% · step 2 of/);
});

test("a phone fits the page, and a first tap only explains", async (t) => {
  const { page } = await visit(t, [...scripted, "--rules", short], phone);
  await tipOff(page);
  await playOn(page, byPointer, async (screen) => screen === "action" && page.isVisible('[data-card="Shoot"]'));
  const log = await page.innerText("#log");
  await press(page, '[data-card="Shoot"]');
  assert.match(await page.innerText("#prompt-text"), /shot \d+%/);
  assert.equal(await page.innerText("#log"), log);
  await press(page, '[data-card="Shoot"]');
  await settled(page);
  assert.match(await page.innerText("#log"), /Home plays Shoot/);
  const fits = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.viewport.width);
  await playOn(page, (page, screen, turn) => fits().then(() => byPointer(page, screen, turn)));
  assert.equal((await reviewProgress(page, () => page.tap("#open-review"))).at(-1), 100);
  await fits();
});

test("moves are acted out, a reload keeps the game, and a lost server is told of", async (t) => {
  const { page, problems, stop } = await visit(t, [...scripted, "--rules", short]);
  await tipOff(page);
  await playOn(page, byHint, (screen, turn) => screen === "action" && turn > 5);
  await page.selectOption("#speed", "Fast");
  await page.focus("#hint");
  await Promise.all([page.waitForFunction(() => document.querySelector("#callout div")), byHint(page, "action", 0)]);
  await settled(page);
  const shown = () => Promise.all(["#scoreboard", "#rosters", "#hand", "#log"].map((id) => page.innerText(id)).concat(page.locator("#court").ariaSnapshot()));
  const before = await shown();
  await page.reload();
  await settled(page);
  assert.deepEqual(await shown(), before);
  assert.equal(await page.inputValue("#speed"), "0.4");

  assert.deepEqual(problems, []);
  await stop();
  await page.click("#hint");
  assert.match(await page.innerText("#trouble[open]"), /must keep running/);
  problems.length = 0;
});

test("names from a ruleset or a replay stay text", async (t) => {
  const [card, player, scheme, bot] = ["card", "player", "scheme", "bot"].map((what) => `<img src=${what} onerror=x()>"'&lt;`);
  const quoted = JSON.stringify;
  const rules = write("names.yaml", `${shortRules}
cards: {${quoted(card)}: {copies: 80, effects: [pass, shoot]}}
players: {${quoted(player)}: {speed: 3, finishing: 1, shooting: 2, passing: 3, defense: 2, rebounding: 0, stamina: 2}}
teams: {home: {roster: [${quoted(player)}, Shooting Guard, Small Forward, Power Forward, Center]}}
defenses: {${quoted(scheme)}: {style: man}}`);
  const { page } = await visit(t, [...scripted, "--rules", rules]);
  const shows = async (/** @type {string} */ selector, /** @type {string} */ name) => {
    assert.ok((await page.textContent(selector))?.includes(name), `${selector} lacks ${name}`);
    assert.equal(await page.locator('img:not([src="icon.svg"])').count(), 0);
  };
  await tipOff(page);
  await Promise.all([shows("#hand", card), shows("#rosters", player), shows("#court", player), shows("#upkeep", scheme)]);
  await playOn(page, byHint);
  await Promise.all([shows("#log", card), shows("#box", player)]);

  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save-replay")]);
  await page.setInputFiles("#replay-file", write("named.json", quoted({ ...JSON.parse(readFileSync(await download.path(), "utf8")), away: bot })));
  await page.waitForSelector('[data-screen="review"]');
  await Promise.all([shows("#scoreboard", bot), shows("#coach", bot), shows("#graph", bot), shows("#held", card)]);
});

test("replay steps through a game, and shows the costliest decisions", async (t) => {
  run("eval", "random", "scripted", "--games", "2", "--rules", short, "--replays", join(folder, "games"));
  const file = join(folder, "games", readdirSync(join(folder, "games")).sort()[0]);
  const { steps, home } = JSON.parse(readFileSync(file, "utf8"));
  const { page, problems } = await visit(t, ["replay", file, "--coach", "scripted"]);
  assert.equal(await settled(page), "review");
  assert.equal(home, "random");
  assert.match(await page.innerText("#chance"), new RegExp(`step 1 of ${steps.length + 1}$`));

  await page.click(".mistake");
  const frame = Number(await page.getAttribute('.mistake[aria-current="true"]', "data-frame"));
  assert.equal(steps[frame].seat, 0);
  assert.match(await page.innerText("#prompt-text"), /^random: .*Better: .*, by \d+\.\d%/);
  assert.equal(await page.locator("#graph .pin").count(), await page.locator(".mistake").count());

  await page.click("#autoplay");
  await page.waitForSelector(`#chance:has-text("step ${steps.length + 1} of")`);
  const score = await page.locator(".score").allTextContents();
  assert.match(run("replay", file, "--text"), new RegExp(`Final score: Home ${score[0]}, Away ${score[1]}`));

  assert.deepEqual(problems, []);
  await page.setInputFiles("#replay-file", write("other.json", "{}"));
  assert.match(await page.innerText("#trouble[open]"), /not a Halfcourt replay/);
  problems.length = 0;
});

test("named teams show their own names, players and Schemes", async (t) => {
  const rules = join(checkout, "eval", "testdata", "teams.yaml");
  const { page } = await visit(t, ["play", "scripted,team=hawks", "--coach", "scripted", "--seed", "1", "--rules", rules, "--team", "bay city, west"]);
  await tipOff(page);
  await playOn(page, byPointer, (screen) => screen === "upkeep");
  assert.deepEqual(await page.locator("#upkeep .scheme b").allTextContents(), ["Post", "Man", "2-3 Zone"]);
  assert.deepEqual(await page.locator("#scoreboard .who small").allTextContents(), ["Bay City, West", "Hawks"]);
  assert.match((await page.textContent("#rosters .seat0")) ?? "", /^Bay City, West · You.*Bench Big/);
});

test("league's cards: a mode, a second target and a reaction", async (t) => {
  const drill = write("drill.yaml", `extends: league
periods: {count: 2, seconds: 24, max_overtimes: 0}
core: {hand_size: 24}
matchup: {home: Comets, away: Anvils}
teams: {Comets: {deck: {Triple Threat: 20, Pin Down: 20, Chase-Down Block: 20}}}`);
  const { page } = await visit(t, [...scripted, "--rules", drill]);
  await tipOff(page);
  assert.match(await page.innerText("#rosters .seat1 .abilities"), /The Wall .*-2/);
  /** @type {Record<string, () => Promise<void>>} */
  const toPlay = {
    async "Triple Threat"() {
      await page.click('#targets .aim:has-text("Pass")');
      await press(page, '#court [data-action^="Triple Threat:Pass:"] path');
    },
    async "Pin Down"() {
      assert.equal(await page.locator("#targets [data-action]").count(), 0);
      await press(page, "#court .target path");
      assert.match(String(await page.getAttribute("#targets .aim:focus", "data-action")), /^Pin Down:\d:\d$/);
      await page.keyboard.press("Enter");
    },
    async "Chase-Down Block"() {},
  };
  await playOn(page, async (page, screen, turn) => {
    for (const [card, finish] of screen === "action" ? Object.entries(toPlay) : []) {
      if (!(await press(page, `#hand [data-card="${card}"][aria-disabled="false"]`))) continue;
      delete toPlay[card];
      return finish();
    }
    if (!(await press(page, screen === "action" ? "#fundamentals [data-card]" : `#${screen} :is(.primary, .usual)`))) await byPointer(page, screen, turn);
  }, () => Object.keys(toPlay).length === 0);
  const log = await page.innerText("#log");
  for (const told of ["plays Triple Threat (Pass)", "plays Pin Down", "lays Chase-Down Block face down"]) assert.ok(log.includes(told), told);
  assert.match(await page.innerText("#rosters .seat0 .in-force"), /Chase-Down Block lies face down/);
});
