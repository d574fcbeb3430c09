settings-title = Ajustes
settings-appearance = Aspecto
settings-theme = Tema
settings-system = Sistema
settings-light = Claro
settings-dark = Oscuro
settings-clouds-help = Mantiene quieto el cielo tras el menú.
settings-play = Juego
settings-timer = Cronómetro
settings-timer-help =
    Cronometra cada tablero y guarda tus récords. Se detiene mientras la pestaña está oculta. Las
    partidas de Camino del Agua nunca se cronometran.
settings-two-taps-help =
    En Cuenca, el primer toque solo elige la casilla, para que un descuido no cueste una estrella.
settings-heights-help = Un número en cada casilla del mapa.
settings-arrows-help = Una flecha allí donde el agua baja a una vecina.

settings-progress = Tu progreso
settings-progress-intro =
    El progreso se guarda solo en este navegador. Expórtalo para tener una copia o trasladarlo. Una
    importación se suma a lo que hay aquí, sin perder nada.
settings-import = Importar progreso
settings-safari = En Safari, y en un iPhone o iPad
settings-safari-deletes =
    Safari puede borrar lo guardado por un sitio tras una semana sin visitas. Para conservarlo,
    elige Compartir y luego Añadir a pantalla de inicio, o expórtalo de vez en cuando.
settings-safari-home-screen =
    La app de la pantalla de inicio empieza vacía. Exporta primero tu progreso aquí, y luego
    impórtalo allí.
settings-exported = Tu progreso se ha exportado.
settings-imported = Progreso importado. Nuevos: { $added }. Actualizados: { $updated }.
settings-nothing-new = Ya tienes todo lo que hay en ese archivo.

settings-refused = { $cause } No se ha cambiado nada.
settings-file-unreadable = El navegador no pudo leer ese archivo.
settings-file-too-large = Ese archivo supera el límite de { $megabytes } MB.
settings-file-empty = Ese archivo está vacío.
settings-file-wrong = Eso no es un archivo de progreso de Wellspring.
settings-file-cut-short = Ese archivo está cortado.
settings-file-malformed = Ese archivo no es JSON válido en la línea { $line }.
settings-file-newer = Ese archivo viene de un Wellspring más reciente. Recarga para actualizar.
settings-no-room =
    El almacenamiento de este navegador está bloqueado, o no tiene sitio para ese archivo.

import-settings = Ajustes cambiados: { $names }.
import-board-view = cómo se ven los tableros
import-handmade = Un tablero hecho a mano
import-kept-ours = { $board } tenía dos intentos sin terminar. Donde difieren, se conservó el de este dispositivo.
import-kept-theirs = { $board } tenía dos intentos sin terminar. Donde difieren, se conservó el del archivo.
import-left-out =
    { $count ->
        [one] Un registro está dañado o es demasiado nuevo, y se dejó fuera
       *[other] { $count } registros están dañados o son demasiado nuevos, y se dejaron fuera
    }: { $names }.
import-newer =
    { $newer ->
        [one] Un registro necesita un Wellspring más reciente, y se guarda para él.
       *[other] { $newer } registros necesitan un Wellspring más reciente, y se guardan para él.
    }
import-not-text = Ese archivo no es texto válido. Si lo guardó un editor, guárdalo de nuevo como UTF-8.

guest-section = En un ordenador compartido
guest-help = Un invitado empieza de cero, y nunca ve ni cambia el progreso de aquí. Lo que haga dura hasta que salga o cierre la pestaña.
guest-play = Jugar como invitado
