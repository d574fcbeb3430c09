// Downloads the site's own files.

/**
 * @template T
 * @param {string} address
 * @param {(response: Response) => Promise<T>} read Rejects if the file is not whole.
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function download(address, read, signal) {
  /** @type {(cache: RequestCache) => Promise<T>} */
  const get = async (cache) => {
    const response = await fetch(address, { cache, signal });
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return read(response);
  };
  // A bad reply from a half-deployed host can stay in the HTTP cache through any reload.
  return get("default").catch(() => get("reload"));
}

/** @type {Map<string, Promise<any>>} */
const begun = new Map();

/**
 * Does the work of this name only once, unless it fails.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
function once(name, work) {
  const result = begun.get(name) ?? work();
  begun.set(name, result);
  result.catch(() => begun.delete(name));
  return result;
}
