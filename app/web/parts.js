// Loads the parts of the app. All share the memory and the table of functions of the first.

/**
 * The first part's exports, once it runs.
 * @type {WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table }}
 */
let shared;

/** @type {(response: Response) => Promise<WebAssembly.Module>} */
const compile = async (response) =>
  // Compiling while downloading takes the right MIME type, which not every host sends.
  response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());

/**
 * Asks for all the files of a part at once, its words too.
 * @param {Part} part
 * @returns {Promise<WebAssembly.Module[]>}
 */
function fetchPart(part) {
  fetchWords(spoken, part).catch(() => {});
  return once(part, () => Promise.all(FILES.code[part].map((file) => download(file, compile))));
}

/**
 * @param {Part} part
 * @returns {Promise<void>}
 */
function linkPart(part) {
  return once(`link ${part}`, async () => {
    for (const module of await fetchPart(part)) {
      await WebAssembly.instantiate(module, { __wasm_split: shared });
    }
  });
}

/** @type {(part: Part) => (callback: number, data: number) => Promise<void>} */
const loaderOf = (part) => async (callback, data) => {
  partsInUse.add(part);
  const isLoaded = await linkPart(part)
    .then(() => loadLanguage(spoken))
    .catch(() => false);
  shared.__indirect_function_table.get(callback)(data, isLoaded);
};

/** What the split points in `app/src/parts.rs` call. */
const wellspringParts = {
  __wasm_split_load_game: loaderOf("game"),
  __wasm_split_load_pages: loaderOf("pages"),
};
Object.assign(globalThis, { wellspringParts });
