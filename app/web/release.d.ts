/** Written at the top of the service worker by `site/src/release.rs`. */
declare const RELEASE: {
  /** Changes whenever any file does. */
  id: string;
  /** The integrity hash of each path beneath the site's root. The page's path is empty. */
  files: Record<string, string>;
  /** The same for the files that are stored only once a page has used them. */
  optional: Record<string, string>;
};
