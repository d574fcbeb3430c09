/** The parts of the app, in the order in which they load. Only a release has more than the first. */
type Part = "picture" | "game" | "pages";

/** Written into the page by `tools/site`. Each address is named by its file's content. */
declare const FILES: {
  /** What wasm-bindgen wrote for the first part. */
  script: string;
  /** The wasm modules of each part. */
  code: Record<Part, string[]>;
  /** For each language, the messages that each part uses. */
  words: Record<string, Record<Part, string[]>>;
  /** Only a release has a service worker. */
  worker: string | null;
};
