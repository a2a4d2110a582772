// Runs the halfcourt command of this checkout.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const checkout = join(import.meta.dirname, "../../../..");
const binary = process.env.HALFCOURT_BINARY ?? join(checkout, ".cache/bin/halfcourt");

if (!process.env.HALFCOURT_BINARY) execFileSync("go", ["build", "-o", binary, "./cmd/halfcourt"], { cwd: checkout, stdio: "inherit" });

/** Runs a command to its end, and returns what it printed. @param {string[]} args */
export const run = (...args) => execFileSync(binary, args, { encoding: "utf8" });

/** Starts play or replay, and returns the page's address. @param {string[]} args */
export async function serve(...args) {
  const child = spawn(binary, [...args, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const address = String(line).match(/http:\S+/)?.[0];
  if (!address) throw new Error(`halfcourt ${args.join(" ")} did not start`);
  return { address, stop: () => (child.kill(), exited) };
}
