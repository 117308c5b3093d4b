// Serves the built site on localhost, below a sub-path, as a plain host would.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../../target/web/", import.meta.url);
const PATH = "/scoil/rang%204/ficheall/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png", ".txt": "text/plain" };

export class Server {
  /** Where the site is, once it has started. */
  url = "";
  /** "down" cuts every connection, and "silent" answers none. @type {"up" | "down" | "silent"} */
  state = "up";
  /** Added to the name of the build's folder, which makes it another build. */
  edition = "";
  /** @type {string[]} */
  missing = [];
  #http = createServer((request, response) => void this.#answer(request, response));

  /** @returns {Promise<this>} */
  async start() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#http.address());
    this.url = `http://127.0.0.1:${port}${PATH}`;
    return this;
  }

  /** @returns {void} */
  stop() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   * @returns {Promise<unknown>}
   */
  async #answer(request, response) {
    if (this.state !== "up") return this.state === "down" && request.socket.destroy();
    const { pathname } = new URL(request.url ?? "", this.url);
    const name = pathname.slice(PATH.length).replace(/^(app-\d+)[a-z]*/, "$1") || "index.html";
    const bytes = pathname.startsWith(PATH) && (await readFile(new URL(`./${name}`, SITE)).catch(() => undefined));
    if (!bytes) {
      this.missing.push(pathname);
      return response.writeHead(404).end();
    }
    // With nothing in the browser's own cache, only the service worker can make the site work offline.
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream", "cache-control": "no-store" });
    const namesBuild = ["index.html", "sw.js"].includes(name);
    return response.end(namesBuild ? bytes.toString().replaceAll(/app-\d+/g, `$&${this.edition}`) : bytes);
  }
}
