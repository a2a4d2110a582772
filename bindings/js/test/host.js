// A web host that only hands out files.
/** @import {AddressInfo} from "node:net" */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} Some hosts do not know WebAssembly's type, so neither does this one. */
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Returns its address, and the files that it has sent, by their paths. @param {string} folder */
export async function host(folder) {
  /** @type {Set<string>} */
  const sent = new Set();
  const server = createServer((request, response) => {
    const path = join(folder, new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html"));
    readFile(path).then(
      (data) => (sent.add(path), response.writeHead(200, { "Content-Type": types[extname(path)] ?? "application/octet-stream" }).end(data)),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { origin: `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`, sent, close: () => void server.close() };
}
