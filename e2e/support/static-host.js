// A plain static host on loopback: folders under paths, and no fallback rule. Like GitLab Pages,
// it compresses only by sending the `.br` that lies beside a file.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** @typedef {{ status: number, headers: Record<string, string>, body: Buffer }} Reply */

export class StaticHost {
  /**
   * Lets a test play a faulty host, by changing a reply or holding it back.
   * @type {(path: string, reply: Reply) => unknown}
   */
  beforeReply = () => {};
  /**
   * Each reply so far, with its size as sent.
   * @type {{ path: string, status: number, bytes: number }[]}
   */
  log = [];
  origin = "";
  #server = createServer((request, response) => this.#answer(request, response));

  /** @param {Record<string, string>} folders The folder at each path, such as `/basin/`. */
  constructor(folders) {
    this.folders = folders;
  }

  /**
   * @param {number} port 0 takes a free one.
   * @returns {Promise<this>}
   */
  async start(port = 0) {
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    const address = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    this.origin = `http://127.0.0.1:${address.port}`;
    return this;
  }

  /** @returns {Promise<void>} */
  async stop() {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   * @returns {Promise<void>}
   */
  async #answer(request, response) {
    // Parsing also resolves any `..`.
    const path = new URL(this.origin + request.url).pathname;
    const location = this.#locate(path);
    const reply = await read(location);
    const { body } = reply;
    await this.beforeReply(path, reply);
    if (reply.body === body && request.headers["accept-encoding"]?.includes("br")) {
      const packed = await readFile(`${location}.br`).catch(() => undefined);
      if (packed) {
        reply.body = packed;
        reply.headers["content-encoding"] = "br";
      }
    }
    this.log.push({ path, status: reply.status, bytes: reply.body.length });
    response.writeHead(reply.status, reply.headers).end(reply.body);
  }

  /**
   * @param {string} path
   * @returns {string} The file, or nothing if no folder is served there.
   */
  #locate(path) {
    const [base] = Object.keys(this.folders)
      .filter((base) => path.startsWith(base))
      .sort((a, b) => b.length - a.length);
    const file = path.endsWith("/") ? `${path}index.html` : path;
    return base ? join(this.folders[base], file.slice(base.length)) : "";
  }
}

/**
 * @param {string} location
 * @returns {Promise<Reply>}
 */
async function read(location) {
  const body = await readFile(location).catch(() => undefined);
  if (!body) {
    return { status: 404, headers: { "content-type": "text/plain" }, body: Buffer.from("404") };
  }
  const headers = {
    "content-type": CONTENT_TYPES[extname(location)] ?? "text/plain",
    // What GitLab Pages and GitHub Pages send for every file.
    "cache-control": "max-age=600",
    vary: "Accept-Encoding",
  };
  return { status: 200, headers, body };
}
