// Moves the test into an empty folder outside the checkout, where a user would be.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "halfcourt-js-"));
process.chdir(folder);
process.on("exit", () => {
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
});
