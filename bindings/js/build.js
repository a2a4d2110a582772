// Builds halfcourt.wasm. npm runs this before it packs the folder.
import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";

const { error, status } = spawnSync("go", ["run", "./internal/build"], { cwd: import.meta.dirname, stdio: "inherit" });
if (error) console.error(`Building halfcourt.wasm needs Go (https://go.dev/dl/) on the path: ${error.message}`);
copyFileSync(new URL("../../LICENSE", import.meta.url), new URL("LICENSE", import.meta.url));
process.exitCode = status ?? 1;
