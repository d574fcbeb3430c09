// Shows the menu, which the build wrote into the page, until the app has started.

const menu = document.getElementById(`menu-${spoken}`);
const waiting = document.querySelector("#loading .loading");
if (isMenu && isSupported && menu && waiting) waiting.outerHTML = String(menu.textContent);
