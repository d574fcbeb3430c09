// Tells the shell scripts about the browser: its path (nothing if there is none),
// or with --webdriver the capabilities that wasm-bindgen's test runner starts it with.

import { findChromium, QUIET_FLAGS } from "../support/chromium.js";

const binary = findChromium() ?? "";
const capabilities = { "goog:chromeOptions": { binary, args: QUIET_FLAGS } };
console.log(process.argv.includes("--webdriver") ? JSON.stringify(capabilities) : binary);
