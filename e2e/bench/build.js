// A built site under test, on a host of its own.

import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { StaticHost } from "../support/static-host.js";

/**
 * Serves a copy of `folder`, made in `scratch`. A build that has no `.br` files gets them, so that
 * any two are compared on the same kind of host.
 * @param {string} folder
 * @param {string} scratch
 * @returns {Promise<StaticHost>}
 */
export async function serveBuild(folder, scratch) {
  await cp(folder, scratch, { recursive: true });
  const files = await readdir(scratch, { recursive: true });
  for (const file of files.filter((name) => /\.(html|js|json|svg|wasm)$/.test(name))) {
    const path = join(scratch, file);
    if (!files.includes(`${file}.br`)) {
      await writeFile(`${path}.br`, brotliCompressSync(await readFile(path)));
    }
  }
  return new StaticHost({ "/basin/": scratch }).start();
}
