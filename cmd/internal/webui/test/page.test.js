import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { checkout, run, serve } from "./command.js";
import {
  byHint, byPointer, choose, desktop, download, enter, launch, open, openFor, phone, playOn, playWholeGame, press, settled, sideways, tipOff, upload,
} from "./driver.js";
import { board, testFlows, writeHouseRules } from "./flows.js";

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

/** Runs a command for one test.
 * @param {import("node:test").TestContext} t @param {string[]} args @param {import("playwright-core").BrowserContextOptions} device */
async function visit(t, args, device = desktop) {
  const command = await serve(...args);
  t.after(command.stop);
  return { ...command, ...(await openFor(t, browser, command.address, device)) };
}

const house = writeHouseRules(folder);

/** @param {object} position */
const drill = (position) => [...scripted, "--rules", house, "--position", write("drill.json", JSON.stringify(position))];

testFlows((t, device, position) => visit(t, position ? drill(position) : ["play"], device));

test("a whole game, in which the bot's cards never reach the browser", async (t) => {
  const { page } = await visit(t, [...scripted, "--rules", write("halves.yaml", "extends: standard\nperiods: {count: 2, seconds: 24}")]);
  /** @type {Promise<string>[]} */
  const answers = [];
  page.on("response", (response) => response.url().includes("/page/") && answers.push(response.text()));
  const screens = new Set();
  const score = await playWholeGame(page, (page, screen, turn) => (screens.add(screen), byPointer(page, screen, turn)));
  assert.deepEqual([...screens].sort(), ["action", "break", "upkeep"]);

  /** @type {import("../static/types.js").State[]} */
  const states = (await Promise.all(answers)).map((text) => (assert.doesNotMatch(text, /seed|"hands"/), JSON.parse(text)))
    .map((answer) => answer.state ?? answer).filter((answer) => answer.view);
  const secrets = states.flatMap((state) => state.events).filter(({ seat, kind }) => seat === 1 && (kind === "draw" || kind === "read"));
  assert.ok(secrets.length > 10);
  for (const event of secrets) assert.ok(event.card === undefined && event.text.includes("a hidden Action"), event.text);
  for (const { view } of states) {
    assert.deepEqual([view.seat, view.hand.length], [0, view.teams[0].hand_size]);
    if (view.possession === 0) assert.equal(view.read, null);
  }

  const saved = await download(page, "#save-replay");
  assert.match(run("replay", saved, "--text"), new RegExp(`Final score: Home ${score[0]}, Away ${score[1]}`));
});

test("the keyboard alone plays from the menu to the review", async (t) => {
  const { page } = await visit(t, [...scripted, "--rules", short, "--seat", "away"]);
  const keys = async (/** @type {string[]} */ ...names) => {
    for (const name of names) for (const key of ["Shift", name]) await page.keyboard.press(key); // Shift parts two presses of one key.
  };
  await page.waitForSelector("#tip-off:focus");
  await keys("Enter");
  assert.equal(await settled(page), "upkeep");
  await keys("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft");
  assert.ok(await page.isVisible("#upkeep :focus"));
  await page.focus('[data-option$="Press"]');
  await keys("ArrowDown");
  assert.match(await page.innerText(".modifier.preview"), /^Preview: 3-2 Zone against/);
  await keys("Enter", "Enter");
  await settled(page);
  assert.match(await page.innerText("#rosters .seat1"), /Defense 3-2 Zone/);
  await playOn(page, () => keys("Enter"), async (screen) => screen === "action" && page.isVisible('[data-card="Pass"]'));
  await keys("?");
  assert.ok(await page.isVisible("#help"));
  await keys("Escape", "2");
  assert.equal(await page.locator("#court [data-action]").count(), 4);
  await keys("Escape", "ArrowRight");
  assert.equal(await page.locator("#court [data-action]").count(), 0);
  assert.equal(await page.getAttribute(":focus", "data-card"), "Dribble");
  await keys("ArrowDown", "i");
  assert.equal(await page.innerText("#term-title"), "Cut");
  await keys("Escape", "2", "3");
  await settled(page);
  assert.match(await page.innerText("#log"), /You play Pass/);
  assert.match(await page.innerText("#log"), /Your Point Guard('s pass| passes) to (your )?Small Forward/);
  await page.focus("#rosters");
  await keys("ArrowDown", "ArrowDown", "Enter");
  assert.match(await page.innerText("#term[open]"), /Offensive Scheme/i);
  await keys("Escape");
  await playOn(page, byHint);
  await keys("Tab", "Tab", "Tab", "Tab", "Enter");
  await page.waitForSelector('[data-screen="review"]');
  await keys("Home", "ArrowRight", "ArrowRight", "ArrowLeft");
  assert.match(await page.innerText("#chance"), /^You \d+% · step 2 of/);
});

for (const device of [phone, sideways, { ...phone, viewport: { width: 667, height: 375 } }]) {
  test(`at ${Object.values(device.viewport).join("x")} each choice is on the screen, and a first tap only explains`, { skip: !device.hasTouch }, async (t) => {
    const { page } = await visit(t, [...scripted, "--rules", short], device);
    const unseen = (/** @type {string} */ selector) => page.$$eval(selector, (nodes) => nodes.filter((node) => {
      const { x, y, right, bottom, width } = node.getBoundingClientRect();
      const isCut = node.matches(".who b") && node.scrollWidth > node.clientWidth;
      return width > 0 && (isCut || x < 0 || y < 0 || right > innerWidth || bottom > innerHeight + 1);
    }).map((node) => node.textContent));
    await page.waitForSelector("#start[open]");
    assert.deepEqual(await unseen("#tip-off"), []);
    await tipOff(page);
    await playOn(page, byPointer, async (screen) => screen === "action" && page.isVisible('[data-card="Shoot"]'));
    const log = await page.innerText("#log");
    await press(page, '[data-card="Shoot"]');
    assert.match(await page.innerText("#insight"), /Shot needs \d+/);
    await press(page, '[data-card="Pass"]');
    assert.deepEqual(await unseen("#targets button"), []);
    await press(page, "#targets .aim:not(.current)");
    assert.equal(await page.innerText("#log"), log);
    await press(page, "#targets .current");
    await playOn(page, async (page, screen, turn) => {
      assert.deepEqual(await unseen("#tray button, #prompt button, .who b"), []);
      await byPointer(page, screen, turn);
    }, (_, turn) => turn === 8);
    assert.match(await page.innerText("#log"), /You play Pass/);
  });
}

test("moves are acted out, the log follows them, and a click on the hinted card plays the hint", async (t) => {
  const { page } = await visit(t, [...scripted, "--rules", short]);
  await tipOff(page);
  await playOn(page, byHint, (screen, turn) => screen === "action" && turn > 5);
  await page.selectOption("#speed", "Fast");
  await page.$eval("#log", (log) => log.scrollTo(0, log.scrollHeight));
  await press(page, "#hint");
  const card = await page.getAttribute("#tray .selected", "data-card");
  await Promise.all([page.waitForFunction(() => document.querySelector("#callout div")), press(page, "#tray .selected")]);
  await settled(page);
  assert.ok((await page.innerText("#log")).includes(String(card)));
  assert.equal(await page.$eval("#log", (log) => log.scrollTop), 0);
  await page.reload();
  assert.equal(await page.inputValue("#speed"), "0.4");
});

test("a game outlives the command, and a second tab cannot play a turn twice", async (t) => {
  const { page, problems, address, stop, restart } = await visit(t, [...scripted, "--rules", short]);
  await tipOff(page);
  await playOn(page, byHint, (screen, turn) => screen === "action" && turn > 3);
  const before = await board(page);
  assert.deepEqual(problems, []);
  await stop();
  await choose(page, '#fundamentals [aria-disabled="false"]');
  assert.match(await page.innerText("#notice:visible"), /command has stopped/);
  await press(page, "#rosters p .term");
  assert.ok(await page.isVisible("#term"));
  await press(page, "#term-close");
  await restart();
  await settled(page);
  assert.deepEqual([await board(page), await page.isVisible("#notice")], [before, false]);

  const { page: other } = await open(browser, address);
  t.after(() => other.context().close());
  await enter(other, "#kept [data-game]:focus");
  await byHint(other, "action", 0);
  await settled(other);
  await choose(page, '#fundamentals [aria-disabled="false"]');
  await settled(page);
  assert.deepEqual(await board(page), await board(other));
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
  await Promise.all([shows("#upkeep", card), shows("#rosters", player), shows("#court", player), shows("#upkeep", scheme)]);
  await playOn(page, byHint);
  await Promise.all([shows("#log", card), shows("#box", player)]);

  const saved = await download(page, "#save-replay");
  await upload(page, quoted({ ...JSON.parse(readFileSync(saved, "utf8")), away: bot }));
  await page.waitForSelector('[data-screen="review"]');
  await press(page, "#first");
  await Promise.all([shows("#scoreboard", bot), shows("#coach", bot), shows("#held", card)]);
  await press(page, "#held .term");
  await page.waitForSelector("#term[open]");
  await shows("#held", card);
});

test("replay steps through a game, and shows the costliest decisions", async (t) => {
  run("eval", "random", "scripted", "--games", "2", "--rules", short, "--replays", join(folder, "games"));
  const file = join(folder, "games", readdirSync(join(folder, "games")).sort()[0]);
  const { steps, home } = JSON.parse(readFileSync(file, "utf8"));
  const { page, problems } = await visit(t, ["replay", file, "--coach", "scripted"]);
  assert.equal(await settled(page), "review");
  assert.equal(home, "random");
  const frame = Number(await page.getAttribute('.mistake[aria-current="true"]', "data-frame"));
  assert.equal(steps[frame].seat, 0);
  assert.match(await page.innerText("#chance"), new RegExp(`^random \\d+% · step ${frame + 1} of ${steps.length + 1}$`));
  const pins = await page.$$eval("#pins button", (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
  assert.equal(pins.length, await page.locator(".mistake").count());
  assert.ok(pins.every((pin, i) => i === 0 || pin.left >= pins[i - 1].right));

  await page.click("#autoplay");
  await page.waitForSelector(`#chance:has-text("step ${steps.length + 1} of")`);
  const score = await page.locator(".score").allTextContents();
  assert.match(run("replay", file, "--text"), new RegExp(`Final score: Home ${score[0]}, Away ${score[1]}`));

  assert.deepEqual(problems, []);
  await upload(page, "{}");
  assert.match(await page.innerText("#trouble[open]"), /not a Halfcourt replay/);
  await press(page, "#trouble button");
  assert.deepEqual([await settled(page), await page.locator(".score").allTextContents()], ["review", score]);
  problems.length = 0;
});

test("named teams show their own names, players and Schemes", async (t) => {
  const rules = join(checkout, "eval", "testdata", "teams.yaml");
  const { page } = await visit(t, ["play", "scripted,team=hawks", "--coach", "scripted", "--seed", "1", "--rules", rules, "--team", "bay city, west"]);
  await tipOff(page);
  await playOn(page, byPointer, (screen) => screen === "upkeep");
  assert.deepEqual(await page.locator("#upkeep .scheme b").allTextContents(), ["Post", "Man", "2-3 Zone"]);
  assert.deepEqual(await page.locator("#scoreboard .who > small").allTextContents(), ["Bay City, West", "Hawks"]);
  assert.match((await page.textContent("#rosters .seat0")) ?? "", /^Bay City, West · You.*Bench Big/);
});

test("league's cards: a mode, a second target and a reaction", async (t) => {
  const rules = write("modes.yaml", `extends: league
periods: {count: 2, seconds: 24, max_overtimes: 0}
core: {hand_size: 24}
matchup: {home: Comets, away: Anvils}
teams: {Comets: {deck: {Triple Threat: 20, Pin Down: 20, Chase-Down Block: 20}}}`);
  const { page } = await visit(t, [...scripted, "--rules", rules]);
  await tipOff(page);
  assert.match(await page.innerText("#rosters .seat1 .abilities"), /The Wall ./);
  /** @type {Record<string, () => Promise<void>>} */
  const toPlay = {
    async "Triple Threat"() {
      await press(page, '#targets .aim[data-key="2"]');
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
    if (!(await press(page, screen === "action" ? "#fundamentals [data-card]" : "#routine .primary, #break .usual"))) await byPointer(page, screen, turn);
  }, () => Object.keys(toPlay).length === 0);
  const log = await page.innerText("#log");
  for (const told of ["play Triple Threat (Pass)", "play Pin Down", "lay Chase-Down Block face down"]) assert.ok(log.includes(told), told);
  assert.match(await page.innerText("#rosters .seat0 .in-force"), /Chase-Down Block lies face down/);
});
