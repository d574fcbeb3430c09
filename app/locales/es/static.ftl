static-language-name = Español
static-locale = es
static-loading = Llenando el pozo…
static-saves-kept = Tus partidas guardadas se conservan.
static-reload = Recargar
static-main-menu = Menú principal
static-outdated-title = Este navegador es demasiado antiguo para Wellspring
static-outdated =
    El juego necesita Safari 16, Chrome 102, Firefox 115 o posterior. Actualiza el navegador o el
    dispositivo, y recarga.
static-scripts-title = Wellspring necesita JavaScript
static-scripts = Permite los scripts para este sitio en los ajustes de tu navegador, y recarga.
static-load-title = Wellspring no se pudo cargar
static-load =
    Revisa tu conexión y recarga. El juego necesita un navegador actualizado que permita
    WebAssembly.
static-panic-title = Wellspring se ha detenido
static-panic =
    Algo falló en el juego. Recarga para seguir, o ve al menú principal si vuelve a pasar.
