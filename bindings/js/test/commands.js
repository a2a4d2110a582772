// Runs programs for the tests, in a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const checkout = join(import.meta.dirname, "..", "..", "..");
export const folder = mkdtempSync(join(tmpdir(), "halfcourt-js-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/**
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  return execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
}

const binary = join(folder, "halfcourt.exe");
run("go", "-C", checkout, "build", "-o", binary, "./cmd/halfcourt");

/** @param {...string} args */
export const command = (...args) => run(binary, ...args);
