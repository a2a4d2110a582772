// Runs the halfcourt command of this checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const checkout = join(import.meta.dirname, "../../../..");
const binary = process.env.HALFCOURT_BINARY ?? join(checkout, ".cache/bin/halfcourt");

if (!process.env.HALFCOURT_BINARY) execFileSync("go", ["build", "-o", binary, "./cmd/halfcourt"], { cwd: checkout, stdio: "inherit" });

/** Runs a command to its end, and returns what it printed. @param {string[]} args */
export const run = (...args) => execFileSync(binary, args, { encoding: "utf8" });

const scratch = mkdtempSync(join(tmpdir(), "halfcourt-saves-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Starts play or replay with no kept game, and returns the page's address. @param {string[]} args */
export async function serve(...args) {
  const saves = mkdtempSync(join(scratch, "games-"));
  let running = await start([...args, "--saves", saves, "--port", "0"]);
  const { address } = running;
  return {
    address, saves, stop: () => running.stop(),
    /** Starts it again after a stop, with the same port and games. */
    restart: async () => void (running = await start([...args, "--saves", saves, "--port", new URL(address).port])),
  };
}

/** @param {string[]} args */
async function start(args) {
  const child = spawn(binary, [...args, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const address = String(line).match(/http:\S+/)?.[0];
  if (!address) throw new Error(`halfcourt ${args.join(" ")} did not start`);
  return { address, stop: () => (child.kill(), exited) };
}
