// Shows the menu, which the build wrote into the page, until the app has started.

const menu = document.getElementById(`menu-${spoken}`);
if (isMenu && isSupported && menu instanceof HTMLTemplateElement) {
  document.querySelector("#loading .loading")?.replaceWith(menu.content.cloneNode(true));
}
