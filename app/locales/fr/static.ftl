static-language-name = Français
static-locale = fr
static-loading = Le puits se remplit…
static-saves-kept = Vos sauvegardes sont conservées.
static-reload = Recharger
static-main-menu = Menu principal
static-outdated-title = Ce navigateur est trop ancien pour Wellspring
static-outdated =
    Le jeu demande Safari 16, Chrome 102, Firefox 115 ou plus récent. Mettez à jour le navigateur ou
    l’appareil, puis rechargez.
static-scripts-title = Wellspring a besoin de JavaScript
static-scripts =
    Autorisez les scripts pour ce site dans les réglages de votre navigateur, puis rechargez.
static-load-title = Wellspring n’a pas pu se charger
static-load =
    Vérifiez votre connexion et rechargez. Le jeu demande un navigateur à jour qui autorise
    WebAssembly.
static-panic-title = Wellspring s’est arrêté
static-panic =
    Un problème est survenu dans le jeu. Rechargez pour continuer, ou allez au menu principal si
    cela se reproduit.
