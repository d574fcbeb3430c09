### What the page says before the app has started, or when it cannot. No message takes arguments.

# The language's name in itself, for the picker.
static-language-name = English
# The tag by which the browser writes dates, numbers and lists.
static-locale = en-GB

static-loading = Filling the well…
static-saves-kept = Your saved games are kept.
static-reload = Reload
static-main-menu = Main menu
static-outdated-title = This browser is too old for Wellspring
static-outdated =
    The game needs Safari 16, Chrome 102, Firefox 115 or later. Update the browser or the device,
    then reload.
static-scripts-title = Wellspring needs JavaScript
static-scripts = Allow scripts for this site in your browser’s settings, then reload.
static-load-title = Wellspring could not load
static-load =
    Check your connection and reload. The game needs an up-to-date browser that allows WebAssembly.
static-panic-title = Wellspring has stopped
static-panic =
    Something went wrong in the game. Reload to carry on, or go to the main menu if it happens again.
