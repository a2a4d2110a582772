// Prints, for TestJavaScript, the package's names, samples of its results, and how a stored game plays on.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as entry from "../../bindings/js/index.js";
import manifest from "../../bindings/js/package.json" with { type: "json" };

const stored = process.argv[2];
const halfcourt = await entry.load();
const rules = halfcourt.rules("mini");
const options = { name: "tiny", rules, temperature: 0.5, search: 0, handicaps: ["breaks=never"] };
const bot = await halfcourt.loadBot(join(stored, "bundle", "model.safetensors"), options);
const scripted = halfcourt.bot("scripted", { rules });
const game = halfcourt.game({ rules, seed: 1, names: ["A", "B"] });

/**
 * @param {string} name
 * @param {object} object
 */
function members(name, object) {
  const keys = Object.keys(object);
  for (let at = Object.getPrototypeOf(object); at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    keys.push(...Object.getOwnPropertyNames(at));
  }
  return keys.filter((key) => key !== "constructor").map((key) => `${name}.${key}`);
}

/** @param {() => unknown} call */
function codeOf(call) {
  try {
    call();
  } catch (error) {
    if (error instanceof entry.HalfcourtError) return error.code;
  }
  return "none";
}

const { view } = game.seat(game.mover);
const names = [
  ...Object.entries({ export: entry, Halfcourt: halfcourt, Rules: rules, Bot: bot, Game: game }).flatMap(([name, object]) => members(name, object)),
  ...Object.keys(manifest.exports).map((path) => `package exports ${path}`),
  `error of an unknown ruleset = ${codeOf(() => halfcourt.rules("none"))}`,
  `error of the wrong seat = ${codeOf(() => game.act(1 - game.mover, "Shoot"))}`,
  `error of an early replay = ${codeOf(() => game.replay())}`,
];
/** @type {Record<string, unknown>} */
const samples = {
  "Rules.description": rules.description,
  "Rules.encode": rules.encode(view),
  "Bot.evaluate": bot.evaluate(view),
  "Bot.decide": bot.decide({ view, seed: 1, game_seed: 2 }),
  "Bot.review": halfcourt.bot("scripted").review(readFileSync(join(stored, "forfeit.json"), "utf8")),
  "Game.hint": game.hint(game.mover, bot),
};

const restored = halfcourt.restore(readFileSync(join(stored, "saved.json"), "utf8"));
const states = [];
for (let next = 0; !restored.over; restored.botAct(scripted)) {
  states.push(restored.seat(restored.mover, next));
  next = states[states.length - 1].next;
}
const end = restored.seat(0);
samples["Game.seat"] = [...states, end];
names.push(`saved.json = ${end.names.join(" against ")} ends ${end.view.teams.map((team) => team.score).join("-")} after ${states.length} steps`);

console.log(JSON.stringify({ names, samples }, (_key, value) => (value instanceof Float32Array ? [...value] : value)));
