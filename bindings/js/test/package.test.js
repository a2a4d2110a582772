// Tests the packed tarball, installed as docs/frontends.md says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { checkout, run as command } from "../../../cmd/internal/webui/test/command.js";
import { folder } from "./folder.js";

/** @import {Bot, Game, View} from "../types.js" */

/** @param {...string} path */
const read = (...path) => readFileSync(join(...path), "utf8");
/** @type {(program: string, ...args: string[]) => string} */
const run = (program, ...args) => execFileSync(program, args, { encoding: "utf8" }).trim();

run("npm", "install", "--offline", "--no-audit", "--prefix", folder, run("npm", "pack", "--silent", join(checkout, "bindings", "js")));
command("export", "hard", "--out", "bot");

const installed = join(folder, "node_modules", "halfcourt");
const weights = join(folder, "bot", "model.safetensors");
const globals = Object.keys(globalThis);
/** @type {typeof import("../types.js")} */
const { load, HalfcourtError } = await import(pathToFileURL(join(installed, "index.js")).href);
const halfcourt = await load();
const mini = halfcourt.rules("mini");
const bot = await halfcourt.loadBot(weights, { rules: mini });

/**
 * @param {Game} game
 * @param {Bot} player
 */
function playOn(game, player, decisions = Infinity) {
  for (let made = 0; made < decisions && !game.over; made++) game.botAct(player);
  return game;
}

test("the guide's ten lines play a game", () => {
  const program = read(checkout, "docs", "frontends.md").match(/^\/\/ play\.mjs\n[^`]*/m)?.[0] ?? "";
  assert.ok(program.trim().split("\n").length <= 10);
  writeFileSync(join(folder, "play.mjs"), program);
  assert.match(run(process.execPath, "play.mjs"), /^\[ \d+, [1-9]\d* \]$/);
});

test("the package is small, of this release, and sets no globals", () => {
  const size = gzipSync(readFileSync(join(installed, "halfcourt.wasm"))).length;
  assert.ok(size <= 2_100_000, `${size} bytes gzipped`);
  assert.doesNotMatch(run("go", "-C", checkout, "list", "-deps", "./bindings/js/internal/engine"), /\/(checkpoints|rulegen)$/m);
  assert.equal(JSON.parse(read(installed, "package.json")).version, command("--version").trim().split(" ").at(-1));
  assert.match(read(installed, "LICENSE"), /MIT/);
  assert.deepEqual(Object.keys(globalThis), globals);
});

test("Go's seed and actions lead to Go's state, at every step and at the end", () => {
  command("eval", "scripted", "random", "--games", "4", "--seed", "18446744073709551615", "--replays", "replays");
  const files = readdirSync(join(folder, "replays")).filter((name) => name.endsWith(".json"));
  assert.equal(files.length, 4);
  for (const file of files) {
    const text = read(folder, "replays", file);
    const { ruleset, seed, home, away, steps } = JSON.parse(text);
    const game = halfcourt.game({ rules: halfcourt.rules(ruleset), seed, names: [home, away] });
    for (const { seat, action } of steps) game.act(seat, action);
    assert.equal(game.replay(), text); // Each step has a checksum of the board, both hands and the dice.
    const finalScore = game.seat(0).view.teams.map((team) => team.score);
    assert.match(command("replay", join("replays", file), "--text"), new RegExp(`${finalScore.join("-")}.*Final`));
  }
});

test("observations, masks, logits and values match the golden cases", async () => {
  const trained = await halfcourt.loadBot(pathToFileURL(weights));
  /** @type {{cases: {view: View, obs: number[], mask: number[], logits: number[], value: number}[]}} */
  const { cases } = JSON.parse(read(folder, "bot", "golden.json"));
  assert.equal(cases.length, 50);
  for (const golden of cases) {
    const { obs, mask } = trained.rules.encode(golden.view);
    assert.deepEqual(trained.encode(golden.view), { obs, mask });
    const { logits, value } = trained.evaluate(golden.view);
    assert.deepEqual(mask, Float32Array.from(golden.mask));
    const [got, want] = [[...obs, ...logits, value], [...golden.obs, ...golden.logits, golden.value]];
    assert.equal(got.length, want.length);
    assert.ok(got.every((number, i) => Math.abs(number - (want[i] ?? NaN)) <= 1e-4));
  }
});

test("a lookahead bot matches its golden cases, plays and reviews under rules that it never met", async () => {
  const other = "extends: mini\nperiods: {count: 1}\ncards: {Slash: null, Heave: {copies: 2, effects: [shoot]}}";
  writeFileSync("other.yaml", other);
  command(..."train --config coach --hidden 16 --envs 32 --horizon 8 --minibatch 256 --steps 1024 --eval-games 0 --out run".split(" "));
  command("export", "run", "--rules", "other.yaml", "--out", "lookahead", "--cases", "10");
  const coach = await halfcourt.loadBot("run/latest.safetensors", { rules: halfcourt.rules(other) });
  assert.equal(coach.warning, null);
  for (const golden of JSON.parse(read("lookahead", "golden.json")).cases) {
    const { obs, rows = [], mask } = coach.encode(golden.view);
    const { logits, value } = coach.evaluate(golden.view);
    const got = [...obs, ...rows, ...mask, ...logits, value];
    const want = [golden.obs, golden.rows, golden.mask, golden.logits, golden.value].flat(2);
    assert.equal(got.length, want.length);
    assert.ok(got.every((number, i) => Math.abs(number - want[i]) <= 1e-4));
  }
  assert.ok(coach.review(playOn(halfcourt.game({ rules: coach.rules, seed: 1 }), coach).replay()).has_judge);
  command("export", "easy", "--out", "flat", "--cases", "5");
  const flat = await halfcourt.loadBot("flat/model.safetensors", { rules: coach.rules });
  assert.match(flat.warning ?? "", /cannot see "Heave"/);
  const { view, mask } = JSON.parse(read("lookahead", "golden.json")).cases[0];
  assert.equal(flat.evaluate(view).logits.length, mask.length);
  assert.throws(() => halfcourt.bot("scripted").encode("{}"), /no network/);
});

test("a ruleset file opens as Windows saves it", () => {
  const text = "\uFEFFextends: mini\r\nname: Café\r\n";
  for (const file of [text, Buffer.from(text), Buffer.from(text, "utf16le")]) assert.equal(halfcourt.rules(file).description.name, "Café");
});

test("a saved game goes on identically and independently", () => {
  const game = playOn(halfcourt.game({ rules: mini, seed: 2n ** 64n - 1n }), bot, 30);
  game.act(game.mover, game.hint(game.mover, bot).action);
  const copy = halfcourt.restore(game.save());
  assert.deepEqual(copy.seat(0), game.seat(0));
  const replay = playOn(game, bot).replay();
  assert.equal(copy.over, false);
  assert.equal(playOn(copy, bot).replay(), replay);
});

test("a version 0 saved game opens", () => {
  const { view, names } = halfcourt.restore(read(import.meta.dirname, "testdata", "saved0.json")).seat(0);
  assert.deepEqual([names, view.period, view.game_clock, view.teams.map((team) => team.score)], [["You", "scripted"], 2, 11, [2, 6]]);
});

test("a bot obeys its seed, its temperature and its handicaps, and can search", () => {
  const game = halfcourt.game({ rules: mini, seed: 1 });
  const { view } = game.seat(game.mover);
  assert.deepEqual(bot.decide({ view, seed: 5n }), bot.decide({ view, seed: "5" }));
  const bytes = new Uint8Array(readFileSync(weights)).buffer;
  const cold = halfcourt.bot(bytes, { rules: mini, temperature: 0 }).decide({ view });
  assert.equal(cold.probabilities?.[cold.action], 1);
  const searched = halfcourt.bot(bytes, { rules: mini, search: 4 }).decide({ view, seed: 5 });
  assert.notDeepEqual(searched.probabilities, bot.decide({ view, seed: 5 }).probabilities);
  assert.match(bot.warning ?? "", /numbers differ/);

  /** @param {{level?: number, style?: string}} options */
  const boxOf = (options) => playOn(halfcourt.game({ rules: mini, seed: 1 }), halfcourt.bot(bytes, { rules: mini, ...options })).seat(0).box;
  assert.deepEqual(boxOf({ level: 10 }), boxOf({}));
  assert.notDeepEqual(boxOf({ level: 1 }), boxOf({}));
  assert.notDeepEqual(boxOf({ style: "Run and Gun" }), boxOf({}));

  /** @param {string[]} handicaps */
  const timeouts = (handicaps) => playOn(halfcourt.game({ seed: 1 }), halfcourt.bot("random", { handicaps })).seat(0).box[0].team.timeouts;
  assert.deepEqual([timeouts([]), timeouts(["timeouts=never"])], [3, 0]);
});

test("a mistake throws an error that names it, and changes nothing", async () => {
  const game = halfcourt.game({ rules: mini, seed: 1 });
  const saved = game.save();
  const { view, legal } = game.seat(game.mover);
  const freed = halfcourt.game();
  freed.free();
  const stranger = (await load()).bot("random");
  /** @type {any} */
  const [untyped, untypedGame] = [halfcourt, game];
  /** @type {[() => unknown, string, RegExp][]} */
  const mistakes = [
    [() => game.act(1 - game.mover, legal[0]?.name ?? ""), "wrong_turn", /other seat/],
    [() => game.act(game.mover, "call:break"), "illegal_action", /call:break/],
    [() => game.act(game.mover, "Shooot"), "bad_request", /Shoot/],
    [() => untypedGame.act("Shoot"), "bad_request", /the seat/],
    [() => game.seat(2), "bad_request", /no seat 2/],
    [() => game.replay(), "game_not_over", /not over/],
    [() => game.botAct(halfcourt.bot("random")), "bad_request", /"standard".*"mini"/],
    [() => game.botAct(stranger), "bad_request", /same load/],
    [() => untypedGame.botAct(Promise.resolve(bot)), "bad_request", /expected a bot/],
    [() => freed.over, "bad_request", /freed/],
    [() => halfcourt.game({ seed: 2 ** 60 }), "bad_request", /BigInt/],
    [() => halfcourt.game({ seed: -1 }), "bad_request", /seed "-1"/],
    [() => untyped.game({ sead: 1 }), "bad_request", /"sead".*seed/],
    [() => untyped.game(mini), "bad_request", /not options/],
    [() => untyped.bot("hard"), "bad_request", /loadBot/],
    [() => halfcourt.bot("random", { search: 2 }), "bad_request", /only a neural bot/],
    [() => halfcourt.bot(readFileSync(weights), { level: 0 }), "bad_request", /use 1 to 10/],
    [() => halfcourt.bot(readFileSync(weights), { temperature: NaN }), "bad_request", /temperature cannot be NaN/],
    [() => halfcourt.bot(readFileSync(weights).subarray(0, -9)), "bad_request", /cut off/],
    [() => halfcourt.bot(new Uint8Array(42 << 20)), "bad_request", /larger than/],
    [() => halfcourt.rules("house.yaml"), "bad_request", /text of a ruleset file/],
    [() => halfcourt.rules("extends: mini\ncore: {shot_clok: 9}"), "bad_request", /shot_clock/],
    [() => bot.decide({ view: { ...view, ball: 9 } }), "bad_request", /ball/],
    [() => halfcourt.restore(saved.slice(0, -9)), "bad_request", /whole text/],
    [() => halfcourt.restore(saved.replace('"version":0', '"version":2')), "bad_request", /upgrade/],
    [() => halfcourt.restore(saved.replace('"actions":[]', '"actions":["call:break"]')), "bad_request", /action 1/],
  ];
  for (const [mistake, code, message] of mistakes) assert.throws(mistake, { name: "HalfcourtError", code, message }, String(mistake));
  await assert.rejects(halfcourt.loadBot("no-such-file"), { code: "cannot_read", message: /no-such-file/ });
  await assert.rejects(load(new Uint8Array(8)), HalfcourtError);
  assert.equal(game.save(), saved);
});

test("a wrong address is named, with the cause", async (t) => {
  const server = createServer((_, answer) => answer.end("<!doctype html>\n<title>The app</title>")).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const address = `http://127.0.0.1:${Object(server.address()).port}/modle`;
  for (const open of [halfcourt.loadBot, load]) await assert.rejects(open(address), { message: new RegExp(`${address}: it is a web page`) });
  await assert.rejects(halfcourt.loadBot("package.json"), { message: /package\.json: .*not a Halfcourt checkpoint/ });

  // A CommonJS bundle has an empty object for import.meta.
  writeFileSync(join(installed, "bundled.js"), read(installed, "index.js").replaceAll("import.meta", "({})"));
  const bundled = await import(pathToFileURL(join(installed, "bundled.js")).href);
  await assert.rejects(bundled.load(), { code: "cannot_read", message: /CommonJS.*give load\(\) the address/ });
  assert.equal((await bundled.load(join(installed, "halfcourt.wasm"))).game().over, false);
});

test("input that is ignored draws one warning", (t) => {
  const spy = t.mock.method(console, "warn", () => {});
  /** @type {any[]} */
  const [names, request] = [["Ann"], { sead: 1 }];
  const game = halfcourt.game({ rules: mini, names });
  for (let i = 0; i < 2; i++) bot.decide({ ...request, view: game.seat(game.mover, NaN).view });
  assert.match(spy.mock.calls.map((call) => call.arguments[0]).join("\n"), /^.*two names.*\n.*since is NaN.*\n.*"sead".*did you mean "seed"\?$/);
});

test("a review tells its progress, and outlives a listener that throws", () => {
  const rules = halfcourt.rules("extends: mini\nperiods: {count: 1, seconds: 9}");
  const coach = halfcourt.bot("random", { rules });
  const game = playOn(halfcourt.game({ rules, seed: 1 }), coach);
  assert.throws(() => coach.review(game.replay(), { onProgress: () => game.save() }), /busy/);
  /** @type {number[]} */
  const told = [];
  coach.review(game.replay(), { onProgress: (percent) => told.push(percent) });
  assert.ok(told.length > 3 && told.at(-1) === 100 && told.every((percent, i) => percent > (told[i - 1] ?? 0)), String(told));
});

test("freed games give their memory back", async (t) => {
  const spy = t.mock.method(WebAssembly, "instantiate");
  /** Makes 15 MB of games in a new instance. @param {(game: Game) => void} finish */
  async function megabytesAfter(finish) {
    const fresh = await load();
    for (let i = 0; i < 150; i++) finish(fresh.game({ names: ["x".repeat(100_000), ""] }));
    /** @type {any} */
    const instance = await spy.mock.calls.at(-1)?.result;
    return instance.exports.memory.buffer.byteLength / 1e6;
  }
  const [freed, kept] = [await megabytesAfter((game) => game.free()), await megabytesAfter(() => {})];
  assert.ok(freed < kept / 2, `${freed} MB with free, and ${kept} MB without`);
});

test("the installed types fit what the engine returns", () => {
  const game = playOn(halfcourt.game({ rules: mini, seed: 3 }), bot, 40);
  const [State, Decision] = [game.seat(game.mover), game.hint(game.mover, bot)];
  const Report = bot.review(playOn(game, halfcourt.bot("random", { rules: mini })).replay());
  const lines = Object.entries({ State, Decision, Report }).map(
    ([type, value]) => `export const some${type}: import("halfcourt").${type} = ${JSON.stringify(value)};`,
  );
  writeFileSync(join(folder, "shapes.mts"), lines.join("\n"));
  const tsc = join(checkout, "node_modules", "typescript", "bin", "tsc");
  assert.equal(run(process.execPath, tsc, "--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022,dom", "shapes.mts"), "");
});

test("a game seats the teams that it is given, draws the others, and keeps them when saved", () => {
  const rules = halfcourt.rules(read(checkout, "eval", "testdata", "teams.yaml"));
  assert.deepEqual([rules.description.teams.length, rules.description.matchup], [3, ["", ""]]);
  assert.deepEqual(rules.matchup(null, "hawks").description.matchup, ["", "Hawks"]);
  const [hawk, anyone] = [halfcourt.bot("scripted", { rules, team: "hawks" }), halfcourt.bot("scripted", { rules })];
  const rivals = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const game = playOn(halfcourt.game({ rules, seed, teams: [null, hawk.team] }), anyone, 9);
    const { matchup, rosters } = game.rules.description;
    const [home, away] = game.seat(0).view.teams;
    assert.deepEqual([[home?.team, away?.team], matchup[1]], [matchup, "Hawks"]);
    assert.ok(home?.players.every((player) => rosters[0].some(({ name }) => name === player.name)));
    assert.deepEqual(halfcourt.restore(game.save()).seat(0), game.seat(0));
    rivals.add(matchup[0]);
  }
  assert.equal(rivals.size, 2);
  assert.throws(() => halfcourt.game({ rules, teams: ["Bay City, West", "Bay City, West"] }).botAct(hawk), /coaches Hawks/);
  assert.throws(() => halfcourt.game({ rules, teams: ["Hawk", null] }), /did you mean "Hawks"/);
});

test("a game starts from a position, and goes on from a replay's step with the same dice or with fresh ones", () => {
  const coach = halfcourt.bot("scripted", { rules: mini });
  const game = halfcourt.game({ rules: mini, seed: 1, position: { game_clock: 20, home: { score: 50 } } });
  assert.deepEqual([game.seat(0).view.game_clock, game.seat(0).view.teams[0].score], [20, 50]);
  const third = playOn(game, coach, 3).seat(0);
  const replay = playOn(game, coach).replay();
  assert.deepEqual(halfcourt.resume(replay, third.step).seat(0), third);
  assert.equal(playOn(halfcourt.resume(replay, third.step), coach).replay(), replay);
  const retried = halfcourt.resume(replay, third.step, { seed: 2, names: ["Ann", "Bo"] });
  assert.deepEqual(retried.seat(0), { ...third, names: ["Ann", "Bo"] });
  assert.notDeepEqual(playOn(retried, coach).seat(0).events, game.seat(0).events);
  assert.throws(() => halfcourt.resume(replay, 9999), /use 0 to/);
  assert.throws(() => halfcourt.game({ position: "bal: 2" }), /"ball"/);
});

test("league is described, and plays with its modes and reactions", () => {
  const rules = halfcourt.rules("league");
  const game = playOn(halfcourt.game({ rules, seed: 1 }), halfcourt.bot("random", { rules }));
  const { events } = game.seat(0);
  assert.ok(rules.description.cards.some((card) => card.modes) && rules.description.statuses.length > 4);
  assert.ok(game.over && events.some(({ kind }) => kind === "lay"));
  assert.ok(events.every(({ kind, seat, card }) => kind !== "lay" || (seat === 0) === (card !== undefined)));
});
