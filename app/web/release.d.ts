/** Written at the top of the service worker by `tools/site/src/release.rs`. */
declare const RELEASE: {
  /** Changes whenever any file does. */
  id: string;
  /** The integrity hash of each path beneath the site's root. The page's path is empty. */
  files: Record<string, string>;
  /** The same for the words of each language but English, which are stored once it is used. */
  languages: Record<string, Record<string, string>>;
};
