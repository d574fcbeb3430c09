made-untitled = { $puzzle }, hecho a mano
made-titled = { $puzzle }: «{ $title }»
made-open-in-workshop = Abrir en el Taller
made-back-to-workshop = Volver al Taller

made-refused-title = No se puede abrir este tablero
made-refused-advice = Pide de nuevo el enlace a quien lo envió, o crea tu propio tablero.
made-no-board = Ese enlace no contiene ningún tablero hecho a mano.
made-cut-short = Ese enlace está cortado.
made-changed = Ese enlace está mal escrito, o se alteró por el camino.
made-newer = Ese tablero viene de un Wellspring más reciente. Recarga para actualizar.
made-title-cut-short = El título de ese enlace está cortado.
made-title-changed = El título de ese enlace se ha alterado.
made-size =
    Un lado de un tablero así tiene de { $least } a { $most } casillas, y este tiene { $size }.
made-undrained = Ese tablero no puede existir: { $cell } no desagua en el océano.
made-flawed-at = Ese tablero no puede existir: lo que hay en { $cell } incumple una regla.
made-too-large = Ese tablero tiene más tierra, manantiales o medidores de los que permite su juego.
made-incomplete =
    Ese tablero no puede existir: carece de tierra, manantiales, un pozo, aldeas o algo que cavar.
made-no-answer = Ese tablero no tiene solución.
made-ambiguous = Ese tablero tiene más de una solución.
made-gave-up = La búsqueda de los manantiales de ese tablero tardó demasiado.
