/** Written at the top of the service worker by `site finish`. */
declare const RELEASE: {
  /** Changes whenever any file does. */
  id: string;
  /** The integrity hash of each path beneath the site's root. The page's path is empty. */
  files: Record<string, string>;
};
