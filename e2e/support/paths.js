// What `scripts/test build` makes. The environment can point the tests at other copies.

import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = resolve(REPOSITORY, process.env.E2E_DIST ?? "dist");
export const NEXT_DIST = resolve(REPOSITORY, process.env.E2E_NEXT_DIST ?? "target/next-release");
export const ARCHIVE = resolve(REPOSITORY, process.env.E2E_ARCHIVE ?? "wellspring-site.tar.gz");
