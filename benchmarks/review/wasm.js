// Times the review in WebAssembly, as the static site runs it. Run bindings/js/build.js first.
import { fileURLToPath } from "node:url";
import { load } from "../../bindings/js/index.js";

const halfcourt = await load();
const weights = fileURLToPath(new URL("../../checkpoints/pro.safetensors", import.meta.url));
for (const name of ["standard", "league"]) {
  const rules = halfcourt.rules(name);
  const coach = await halfcourt.loadBot(weights, { rules });
  // A random player departs from the most hints, so its review is the longest.
  const bots = [halfcourt.bot("random", { rules }), halfcourt.bot("scripted", { rules })];
  const game = halfcourt.game({ rules, seed: 2 });
  while (!game.over) game.botAct(bots[game.mover]);
  for (const options of [{ seat: 0 }, {}]) {
    const start = process.cpuUsage();
    coach.review(game.replay(), options);
    const { user, system } = process.cpuUsage(start);
    console.log(`${name}, ${"seat" in options ? "one seat" : "both seats"}: ${((user + system) / 1e6).toFixed(1)} s of processor time`);
  }
}
