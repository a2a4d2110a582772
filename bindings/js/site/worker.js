// Plays the site's game off the page's thread, so that a searching bot or a review never freezes it.
import { load } from "../index.js";

/** @import {Game, Rules} from "../types.js" */
/**
 * What `halfcourt export --site` writes as site.json.
 * @typedef {{name: string, builtin?: "random" | "scripted", checkpoint?: string, temperature?: number,
 *   search?: number, level?: number, style?: string, handicaps?: string[], team?: string}} SiteBot
 * @typedef {{bot: SiteBot, ruleset: string}} Site
 */
/** @typedef {{seat: number, game: string}} Kept The person's seat, and the saved game. */

/** @param {string} name */
async function fetchFile(name) {
  const response = await fetch(new URL(`../../${name}`, import.meta.url), { cache: "no-cache" });
  if (!response.ok) throw new Error(`The site's ${name} did not load (status ${response.status}).`);
  return response;
}

async function open() {
  const [halfcourt, site] = await Promise.all([
    fetchFile("halfcourt/halfcourt.wasm").then(async (response) => load(await response.arrayBuffer())),
    fetchFile("site.json").then((response) => /** @type {Promise<Site>} */ (response.json())),
  ]);
  const { name, builtin, checkpoint, ...options } = site.bot;
  const rules = halfcourt.rules(site.ruleset);
  const weights = checkpoint ? await (await fetchFile(checkpoint)).arrayBuffer() : null;
  const rival = halfcourt.bot(weights ?? builtin ?? "scripted", { rules, ...options });
  /**
   * Hints and reviews come from the bot without its handicaps, level, style or search.
   * @param {Rules} under
   */
  function coachFor(under) {
    try {
      return halfcourt.bot(weights ?? "scripted", { rules: under, name });
    } catch {
      return halfcourt.bot("scripted", { rules: under }); // The network does not know these cards.
    }
  }
  const coach = coachFor(rules);

  /** @param {string} replay */
  function rulesOf(replay) {
    try {
      return halfcourt.rules(JSON.parse(replay).ruleset);
    } catch {
      return rules; // The review will say what is wrong with the file.
    }
  }

  /** @type {Game} */
  let game;
  let seat = 0;
  /** @param {number} since */
  const after = (since) => ({ state: game.seat(seat, since), kept: { seat, game: game.save() } });

  return {
    setup: () => ({ ruleset: rules.description, bots: [name], bot: name, seat: 0 }),
    /** @param {Kept} kept */
    resume(kept) {
      const restored = halfcourt.restore(kept.game);
      const { fingerprint, matchup } = restored.rules.description;
      if (fingerprint !== rules.matchup(...matchup).description.fingerprint) return null;
      if (rival.team && rival.team !== matchup[1 - kept.seat]) return null;
      [game, seat] = [restored, kept.seat];
      return game.seat(seat);
    },
    /** @param {number} chosen */
    start(chosen) {
      seat = chosen;
      game = halfcourt.game({ rules, names: seat === 0 ? ["You", name] : [name, "You"], teams: seat === 0 ? [null, rival.team] : [rival.team, null] });
      return after(0);
    },
    matchup: () => game.rules.description,
    /**
     * @param {string} action
     * @param {number} since
     */
    act(action, since) {
      game.act(seat, action);
      return after(since);
    },
    /** @param {number} since */
    botAct(since) {
      if (game.mover !== seat) game.botAct(rival);
      return after(since);
    },
    hint: () => game.hint(seat, coach),
    replay: () => game.replay(),
    /** @param {string} replay */
    review: (replay) => coachFor(rulesOf(replay)).review(replay, { onProgress: (percent) => self.postMessage(percent) }),
  };
}

/** @typedef {Awaited<ReturnType<typeof open>>} Methods */

const opening = open();

/** @param {MessageEvent<{method: keyof Methods, args: unknown[]}>} message */
self.onmessage = async ({ data: { method, args }, ports: [port] }) => {
  try {
    port?.postMessage({ result: Reflect.apply((await opening)[method], null, args) });
  } catch (error) {
    port?.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};
