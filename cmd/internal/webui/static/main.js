// Starts the page, and switches between the menu, a game and a review.
/** @import {Ruleset, State} from "./types.js" */
import { backend } from "./backend.js";
import { Board } from "./board.js";
import { byId, control, dialog, fill, html, isShortcut, prompt, setScreen } from "./dom.js";
import { Play } from "./play.js";
import { Review } from "./review.js";
import { statusBadge } from "./rosters.js";
import { counted, statusText } from "./words.js";

const maxReplaySize = 16 << 20;

let occupant = new AbortController();
/** @type {Play | undefined} */
let play;
/** What follows a failure, once it has been read. @type {() => Promise<unknown>} */
let recover = async () => location.reload();

/** Takes the game or the review off the page, and returns the signal that will do so for the next. */
function vacate() {
  occupant.abort();
  play = undefined;
  for (const id of ["start", "box"]) dialog(id).close();
  return (occupant = new AbortController()).signal;
}

/** @param {unknown} error */
function fail(error) {
  fill(byId("trouble-text"), error instanceof Error ? error.message : String(error));
  dialog("trouble").showModal();
}

/** @param {string} id @param {() => unknown} action */
function onClick(id, action) {
  byId(id).addEventListener("click", () => Promise.resolve().then(action).catch(fail));
}

/** @param {Ruleset} ruleset @param {State} state */
async function show(ruleset, state) {
  const matchup = state.view.teams[0].team ? await backend.matchup?.() : undefined;
  play = new Play(backend, matchup ?? ruleset, state, vacate(), fail);
}

/** @param {string} replay @param {number} [own] The person's seat in it. */
async function review(replay, own) {
  const signal = vacate();
  setScreen("loading");
  const bar = html("progress", { max: 100, "aria-label": "The review's progress" });
  prompt("The coach is going over the game…", bar);
  const report = await backend.review(replay, (percent) => bar.setAttribute("value", String(percent)));
  if (signal.aborted) return;
  explainRules(report.ruleset);
  new Review(report, signal, own);
}

function openMenu() {
  dialog("box").close();
  byId("start-warning").hidden = !play?.isRunning;
  dialog("start").showModal();
}

async function saveReplay() {
  const href = URL.createObjectURL(new Blob([await backend.replay()], { type: "application/json" }));
  html("a", { href, download: `halfcourt-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function openReplay() {
  const file = control("replay-file").files?.[0];
  if (!file) return;
  control("replay-file").value = "";
  if (file.size > maxReplaySize) throw new Error(`A replay has at most ${maxReplaySize >> 20} MiB.`);
  await review(await file.text());
}

/** @param {Ruleset} ruleset */
function explainRules(ruleset) {
  fill(byId("help-length"), `${counted(ruleset.periods, "period")} of ${counted(ruleset.period_seconds, "second")}`);
  fill(byId("help-clock"), ruleset.shot_clock);
  fill(byId("help-fouls"), ruleset.bonus_fouls);
  fill(byId("help-statuses"), ...ruleset.statuses.map(({ key }) => html("li", {}, statusBadge(ruleset, key), " ", statusText(ruleset, key))));
}

async function start() {
  const { ruleset, bots, bot, seat, replay } = await backend.setup();
  const form = /** @type {HTMLFormElement} */ (byId("start").querySelector("form"));
  fill(byId("rivals"), ...bots.map((name) =>
    html("label", {}, html("input", { type: "radio", name: "bot", value: name, checked: name === bot }), html("span", {}, name))));
  form.seat.value = seat;

  async function tipOff() {
    const choice = { bot: form.bot.value, seat: Number(form.seat.value) };
    vacate();
    explainRules(ruleset);
    await show(ruleset, await backend.start(choice));
  }

  /** @param {string} [otherwise] A replay to review if there is no game. */
  async function resume(otherwise) {
    explainRules(ruleset);
    const state = await backend.resume();
    if (state) return show(ruleset, state);
    if (otherwise) return review(otherwise);
    vacate();
    new Board(ruleset, [], seat);
    setScreen("loading");
    prompt("Choose New game to begin.");
    openMenu();
  }

  form.addEventListener("submit", () => tipOff().catch(fail));
  recover = () => (document.body.dataset.screen === "review" ? Promise.resolve() : resume());
  await resume(replay);
}

for (const button of document.querySelectorAll("[data-close]")) button.addEventListener("click", () => button.closest("dialog")?.close());
for (const id of ["open-help", "start-help"]) onClick(id, () => dialog("help").showModal());
for (const id of ["open-start", "again"]) onClick(id, openMenu);
onClick("save-replay", saveReplay);
onClick("open-review", async () => review(await backend.replay(), play?.seat));
onClick("open-replay", () => byId("replay-file").click());
byId("replay-file").addEventListener("change", () => openReplay().catch(fail));
byId("trouble").addEventListener("close", () => recover().catch(fail));
document.addEventListener("keydown", (event) => event.key === "?" && isShortcut(event) && dialog("help").showModal());
start().catch(fail);
