// Plays the site's games off the page's thread, so that a searching bot or a review never freezes it.
// cmd/internal/webui/lobby.go does the same for the served page.
import { load } from "../index.js";

/** @import {Bot, Game, Rules} from "../types.js" */
/** @import {Choice, Setup, Start, State} from "../../../cmd/internal/webui/static/types.js" */
/**
 * What `halfcourt export --site` writes as site.json.
 * @typedef {{name: string, builtin?: "random" | "scripted", checkpoint?: string, temperature?: number,
 *   search?: number, level?: number, style?: string, handicaps?: string[], team?: string, dials?: boolean}} SiteBot
 * @typedef {{offers: {ruleset: string, rivals: SiteBot[], pictures: Record<string, string>}[], coach: SiteBot,
 *   position?: string, styles: string[], max_level: number}} Site
 */
/** @typedef {{choice: Choice, game: string}} Saved */
/** @typedef {{state: State, game: string, periods: number}} Played */

/** @type {SiteBot} */
const SCRIPTED = { name: "scripted", builtin: "scripted" };

/** @type {Map<string, Promise<ArrayBuffer>>} */
const files = new Map();

/** @param {string} name */
function fetchFile(name) {
  const loading = files.get(name) ?? fetch(new URL(`../../${name}`, import.meta.url), { cache: "no-cache" })
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(new Error(`status ${response.status}`))))
    .catch(({ message }) => {
      files.delete(name);
      throw new Error(`The site's ${name} did not load (${message}).`);
    });
  files.set(name, loading);
  return loading;
}

/** Where the latest call wants its answer. A review has a worker to itself. @type {MessagePort | undefined} */
let caller;

async function openSite() {
  const [halfcourt, site] = await Promise.all([
    fetchFile("halfcourt/halfcourt.wasm").then(load),
    fetchFile("site.json").then((bytes) => /** @type {Site} */ (JSON.parse(new TextDecoder().decode(bytes)))),
  ]);
  const offers = site.offers.map((offer) => ({ ...offer, rules: halfcourt.rules(offer.ruleset) }));
  const offerNamed = (/** @type {string} */ name) => offers.find(({ rules }) => rules.description.name === name);

  /** Returns the first of some bots that can play a ruleset. @param {Rules} rules @param {SiteBot[]} bots @param {Partial<Choice>} choice */
  async function botFor(rules, bots, choice = {}) {
    for (const { name, builtin, checkpoint, dials, ...options } of [...bots, site.coach]) {
      const source = builtin ?? (await fetchFile(String(checkpoint)));
      const dialed = { ...(dials && choice.level && { level: choice.level }), ...(dials && choice.style && { style: choice.style }) };
      try {
        const bot = halfcourt.bot(source, { rules, name, ...options, ...dialed });
        return { bot, name: [name, ...Object.entries(dialed).map((option) => option.join("="))].join() };
      } catch {
        // It does not know these cards, or its team is not among them.
      }
    }
    return { bot: halfcourt.bot("scripted", { rules }), name: SCRIPTED.name };
  }

  /** @param {Rules} rules @param {Choice} choice */
  function rivalFor(rules, choice) {
    const offered = (offerNamed(rules.description.name) ?? offers[0]).rivals;
    return botFor(rules, choice.kind === "lesson" ? [SCRIPTED] : offered.filter(({ name }) => name === choice.bot), choice);
  }

  /** @param {Rules} rules */
  function isOutdated({ description: { name, matchup, fingerprint } }) {
    try {
      return (offerNamed(name)?.rules.matchup(...matchup).description.fingerprint ?? fingerprint) !== fingerprint;
    } catch {
      return true; // One of its teams is gone.
    }
  }

  /** The game that was played last. @type {{text: string, game: Game, rival: {bot: Bot, name: string}, coach?: Bot} | undefined} */
  let current;

  /** @param {Saved} saved */
  async function take({ choice, game: text }) {
    if (current?.text === text) return current;
    const game = halfcourt.restore(text);
    return (current = { text, game, rival: await rivalFor(game.rules, choice) });
  }

  /** @param {Saved} saved @param {number} since @param {(game: Game, rival: Bot) => void} decide @returns {Promise<Played>} */
  async function play(saved, since, decide) {
    const taken = await take(saved);
    const { game } = taken;
    decide(game, taken.rival.bot);
    return { state: game.seat(saved.choice.seat, since), game: (taken.text = game.save()), periods: game.rules.description.periods };
  }

  return {
    /** @returns {Setup} */
    setup: () => ({
      offers: offers.map(({ rules, rivals, pictures }) => ({ ruleset: rules.description, rivals, pictures })),
      seat: 0, position: site.position, styles: site.styles, max_level: site.max_level,
    }),
    /** Returns a new game, saved. @param {Start} start */
    async deal({ choice, position, replay, step = 0 }) {
      const rules = replay ? halfcourt.resume(replay, 0).rules : choice.kind === "lesson" ? halfcourt.rules() : offerNamed(choice.ruleset)?.rules;
      if (!rules) throw new Error(`The rules "${choice.ruleset}" are no longer on offer. Reload the page.`);
      const { bot, name } = await rivalFor(rules, choice);
      /** @type {(own: string, other: string) => [string, string]} */
      const seated = (own, other) => (choice.seat === 0 ? [own, other] : [other, own]);
      const [names, teams] = [seated("human", name), seated(choice.teams[choice.seat], bot.team ?? choice.teams[1 - choice.seat])];
      const [seed] = crypto.getRandomValues(new BigUint64Array(1));
      return (replay ? halfcourt.resume(replay, step, { names, seed }) : halfcourt.game({ rules, names, teams, position })).save();
    },
    /** @param {Saved} saved */
    async open(saved) {
      const { game, rival } = await take(saved);
      return { played: await play(saved, 0, () => {}), ruleset: game.rules.description, rival: rival.name, outdated: isOutdated(game.rules) };
    },
    /** @param {Saved} saved @param {number} since @param {string} action */
    act: (saved, since, action) => play(saved, since, (game) => game.act(saved.choice.seat, action)),
    /** @param {Saved} saved @param {number} since */
    botAct: (saved, since) => play(saved, since, (game, rival) => game.mover !== saved.choice.seat && game.botAct(rival)),
    /** @param {Saved} saved */
    async hint(saved) {
      const taken = await take(saved);
      taken.coach ??= (await botFor(taken.game.rules, [])).bot;
      return taken.game.hint(saved.choice.seat, taken.coach);
    },
    /** @param {Saved} saved */
    replay: async (saved) => (await take(saved)).game.replay(),
    /** @param {string} replay @param {number | undefined} seat */
    async review(replay, seat) {
      const { bot } = await botFor(halfcourt.resume(replay, 0).rules, []);
      return bot.review(replay, { seat, onProgress: (percent) => caller?.postMessage({ percent }) });
    },
  };
}

/** @typedef {Awaited<ReturnType<typeof openSite>>} Methods */

const opening = openSite();

/** @param {MessageEvent<{method: keyof Methods, args: unknown[]}>} message */
self.onmessage = async ({ data: { method, args }, ports: [port] }) => {
  caller = port;
  try {
    port?.postMessage({ result: await Reflect.apply((await opening)[method], null, args) });
  } catch (error) {
    port?.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
