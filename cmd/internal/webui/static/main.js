// Starts the page, and switches between the menu, a lesson, a game and a review. Leaving any of them loses nothing.
/** @import {Choice, Report, Ruleset, Setup, Sitting} from "./types.js" */
import { backend } from "./backend.js";
import { Board } from "./board.js";
import { all, byId, control, dialog, fill, html, prompt, setScreen } from "./dom.js";
import { useRuleset } from "./glossary.js";
import { showHelp } from "./help.js";
import { isShortcut, spendPress } from "./input.js";
import { Lesson } from "./lesson.js";
import { Menu } from "./menu.js";
import { notify } from "./notice.js";
import { Play } from "./play.js";
import { choiceFor, fetchReport, personIn, readReplay, saveReplay } from "./replays.js";
import { Review } from "./review.js";
import { scenes } from "./scenes.js";
import { remember } from "./storage.js";
import { sentence } from "./words.js";

/** Beyond this many, the oldest games go, but never a whole game that is unfinished. */
const keptGames = 30;

/**
 * What is on the page. The browser's history holds it across a reload.
 * @typedef {{game?: string, scene?: number, replay?: string, left?: string}} Place Left is the running game that the person came from.
 */

/** @type {Setup} */
let setup;
/** @type {Menu} */
let menu;
/** @type {Place} */
let place = {};
/** @type {Play | undefined} */
let play;
let occupant = new AbortController();
let goBack = async () => {};
/** The latest second try, and how to show the review that it came from. @type {{game: string, back: () => void} | undefined} */
let tried;

/** Clears the page for another occupant, and returns the signal that will clear it again. @param {Place} next @param {Ruleset} ruleset */
function vacate(next, ruleset) {
  const left = play?.isRunning && play.sitting.choice.kind === "game" ? place.game : place.left;
  occupant.abort();
  [play, place] = [undefined, { left: left === next.game ? undefined : left, ...next }];
  for (const id of ["start", "box"]) dialog(id).close();
  try {
    history.replaceState(place, "");
  } catch {
    history.replaceState({ left: place.left }, ""); // The replay is too large for it.
  }
  notify("");
  offerBack(place.left && "Your game", () => openGame(String(place.left)));
  useRuleset(ruleset, setup.offers.find((offer) => offer.ruleset.name === ruleset.name)?.pictures ?? {});
  scrollTo(0, 0);
  return (occupant = new AbortController()).signal;
}

/** @param {string | undefined} label @param {() => Promise<void>} go */
function offerBack(label, go) {
  goBack = go;
  byId("back").hidden = !label;
  fill(byId("back-text"), label);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retrying;

/** Waits for the command to come back, and then shows the game as it was kept. */
function reconnect() {
  clearTimeout(retrying);
  retrying = setTimeout(() => backend.games().then(() => (setup ? (notify(""), resync()) : location.reload()), reconnect).catch(fail), 1000);
}

/** Shows the game anew, after a call that failed. */
const resync = async () => (place.scene !== undefined ? teach(place.scene) : place.game ? openGame(place.game) : undefined);

/** @param {unknown} error */
function fail(error) {
  const { message, cause } = error instanceof Error ? error : new Error(String(error));
  if (cause === "moved_on") return void resync().catch(fail);
  if (cause === "offline") {
    dialog("start").close();
    notify(message);
    return reconnect();
  }
  fill(byId("trouble-text"), sentence(message));
  dialog("trouble").showModal();
}

/** @template {unknown[]} Args @param {(...args: Args) => unknown} action @returns {(...args: Args) => Promise<unknown>} */
const guarded = (action) => async (...args) => (async () => action(...args))().catch(fail);

/** @param {string} id @param {() => unknown} action */
function onClick(id, action) {
  byId(id).addEventListener("click", guarded(() => (spendPress(), action())));
}

/** @param {Sitting} sitting */
function showGame(sitting) {
  const [{ choice }, toReview] = [sitting, tried?.game === sitting.id && tried.back];
  const signal = vacate({ game: sitting.id }, sitting.ruleset);
  if (toReview) offerBack("The review", async () => toReview());
  if (choice.kind === "drill" && setup.position) offerBack("Restart the drill", startDrill);
  if (sitting.outdated) notify(`The rules "${sitting.ruleset.name}" have changed since this game began. It goes on under the old ones.`);
  play = new Play(backend, sitting, signal, fail);
}

/** @param {string} id */
const openGame = async (id) => showGame(await backend.open(id));

const startDrill = async () => showGame(await backend.start({ choice: menu.choice("drill"), position: setup.position }));

/** @param {number} scene */
async function teach(scene) {
  remember("taught", "yes");
  if (scene >= scenes.length) return place.left ? openGame(place.left) : showLobby();
  /** @type {Choice} */
  const choice = { kind: "lesson", ruleset: "standard", bot: "scripted", seat: 0, teams: ["", ""] };
  const sitting = await backend.start({ choice, position: JSON.stringify(scenes[scene].position) });
  const signal = vacate({ scene }, sitting.ruleset);
  play = new Play(backend, sitting, signal, fail, new Lesson(scene, guarded(teach), signal));
}

/** @param {string} replay @param {Report} report @param {ConstructorParameters<typeof Review>[1]} start */
function showReview(replay, report, start) {
  const review = new Review(report, start, {
    judge: guarded((/** @type {number} */ other) => openReview(replay, other)),
    retry: guarded(async (/** @type {number} */ step, /** @type {number} */ side) => {
      const [sitting, from] = [await backend.start({ choice: choiceFor(report, side, setup), replay, step }), review.place];
      tried = { game: sitting.id, back: () => showReview(replay, report, from) };
      showGame(sitting);
    }),
  }, vacate({ replay }, report.ruleset));
}

/** What is on the page stays until the report has come. @param {string} replay @param {number} [other] A seat to show, which is not the person's. */
async function openReview(replay, other) {
  const own = personIn(replay);
  const report = await fetchReport(backend, replay, other === undefined ? own : undefined);
  if (report) showReview(replay, report, { own, seat: other ?? own ?? 0 });
  else if (document.body.dataset.screen === "loading") await showLobby();
}

const currentReplay = async () => place.replay ?? backend.replay(String(place.game));

async function openMenu() {
  const games = (await backend.games()).sort((a, b) => b.glance.time - a.glance.time);
  const stale = games.slice(keptGames).filter(({ id, choice, glance }) => id !== place.game && (glance.over || glance.step === 0 || choice.kind !== "game"));
  await Promise.all(stale.map(({ id }) => backend.forget(id)));
  dialog("box").close();
  const forget = guarded(async (/** @type {string} */ id) => {
    await backend.forget(id);
    if (id === place.left) [place.left, byId("back").hidden] = [undefined, true];
    if (id === place.game) play = undefined;
    await (id === place.game ? showLobby() : openMenu());
  });
  menu.open(games.filter((game) => !stale.includes(game)), { open: guarded(openGame), forget }, document.body.dataset.screen !== "loading");
}

async function showLobby() {
  const { ruleset } = setup.offers[0];
  vacate({}, ruleset);
  new Board(ruleset, [], setup.seat);
  setScreen("loading");
  prompt("Choose Menu to begin.");
  await openMenu();
}

async function start() {
  prompt("Loading…", html("progress", { "aria-label": "Loading" }));
  setup = await backend.setup();
  menu = new Menu(setup);
  const { game, scene, replay = setup.replay, left } = (place = history.state ?? {});
  useRuleset(setup.offers[0].ruleset, setup.offers[0].pictures);
  const sitting = game && (await backend.open(game).catch(() => undefined));
  if (sitting) return showGame(sitting);
  if (scene !== undefined) return teach(scene);
  place = { left };
  if (replay) return openReview(replay);
  return setup.position ? startDrill() : showLobby();
}

for (const button of all("[data-close]")) button.addEventListener("click", () => (spendPress(), button.closest("dialog")?.close()));
byId("term").addEventListener("click", ({ target }) => target === byId("term") && (spendPress(), dialog("term").close()));
for (const id of ["open-help", "start-help"]) onClick(id, showHelp);
for (const id of ["open-start", "again"]) onClick(id, openMenu);
for (const id of ["open-review", "over-review"]) onClick(id, async () => openReview(await currentReplay()));
for (const id of ["save-replay", "review-save"]) onClick(id, async () => saveReplay(await currentReplay()));
for (const id of ["learn", "help-learn"]) onClick(id, () => (dialog("help").close(), teach(0)));
onClick("tip-off", async () => showGame(await backend.start({ choice: menu.choice("game") })));
onClick("start-drill", startDrill);
onClick("back", () => goBack());
onClick("open-replay", () => byId("replay-file").click());
byId("start").addEventListener("submit", (event) => event.preventDefault());
byId("replay-file").addEventListener("change", guarded(async () => {
  const [file] = control("replay-file").files ?? [];
  control("replay-file").value = "";
  if (file) await openReview(await readReplay(file));
}));
byId("trouble").addEventListener("close", guarded(() => {
  if (!setup) return location.reload();
  if (document.body.dataset.screen === "busy") return resync().catch(showLobby);
  return document.body.dataset.screen === "loading" && !dialog("start").open && showLobby();
}));
document.addEventListener("keydown", (event) => event.key === "?" && setup && isShortcut(event) && showHelp());
start().catch(fail);
