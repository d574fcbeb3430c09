frame-more = Más
frame-keys = Teclas
frame-making = Dando forma al terreno…
frame-caught-up = Actualizado con tu otra pestaña.
frame-resumed = De vuelta a un tablero que ya empezaste.
frame-print-again = Esta página no estaba lista. Vuelve a imprimir.

frame-time = Tiempo
frame-untimed = Sin tiempo
frame-time-and-best = Tiempo { $time }, récord { $best }.
frame-today = Tablero de hoy
frame-streak =
    { $days ->
        [one] Racha: { $days } día, récord { $best }.
       *[other] Racha: { $days } días, récord { $best }.
    }
frame-late = Resuelto tarde, así que no cuenta para una racha.
frame-next-daily = Sigue: { $daily }

frame-keys-intro =
    Funcionan mientras el tablero tiene el foco. Con un lector de pantalla, usa su modo de foco o
    de formularios.
frame-key-arrows = Flechas
frame-key-arrows-do = Moverse
frame-key-home = Inicio, Fin
frame-key-home-do = Principio o final de la fila; con Ctrl, del tablero
frame-key-page = Re Pág, Av Pág
frame-key-page-do = Moverse ocho filas
frame-key-enter = Intro, Espacio
frame-key-shift-arrow = Mayús + flecha
frame-key-undo-do = Deshacer, rehacer; también con Ctrl o Cmd
frame-key-neighbours-do = Leer las vecinas
frame-key-line-do = Leer la fila o la columna
frame-key-list-do = Esta lista
frame-next-board = Otro tablero
frame-next-lesson = Siguiente lección
frame-result = Resultado
frame-daily-title = { $daily } · { $date }
frame-summary = { $size }×{ $size }, { $grade }
frame-lesson-title = { $puzzle } · Lección { $number } de { $count }
frame-after-answer = tras ver la solución
frame-replay = Repetición
frame-replay-begun = El tablero está limpio para repetirlo. Su resultado no cambia.
frame-replayed = Resuelto de nuevo. Se mantiene tu primer resultado: { $score }.
frame-no-such-board = Ese código no corresponde a ningún tablero, así que aquí tienes otro.
frame-none-like-it = No se encontró otro tablero como este.
frame-on-its-way = Ve mirando. El juego está en camino…
