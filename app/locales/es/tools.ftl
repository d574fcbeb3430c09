tools-label = Qué hace un toque
tools-rule-out = Descartar
tools-maybe = Quizá
tools-colours = Color de las notas
tools-colour = Color { $number }

tools-note = quizá
tools-note-numbered = quizá { $number }

tools-ruled-out = { $cell } descartada.
tools-noted = { $cell } marcada como quizá.
tools-noted-numbered = { $cell } marcada como quizá, en el color { $number }.
tools-unmarked = { $cell } desmarcada.
tools-stroke-ruled-out =
    { $count ->
        [one] { $count } casilla descartada.
       *[other] { $count } casillas descartadas.
    }
tools-stroke-noted =
    { $count ->
        [one] { $count } casilla marcada como quizá.
       *[other] { $count } casillas marcadas como quizá.
    }
tools-stroke-wiped =
    { $count ->
        [one] { $count } casilla desmarcada.
       *[other] { $count } casillas desmarcadas.
    }

tools-give-up-title = ¿Ver la solución?
tools-give-up-text = Se mostrará la solución. Aún podrás terminar el tablero, por una estrella.
tools-give-up-text-replay = Se mostrará la solución. Tu primer resultado se mantiene.
tools-give-up-agree = Mostrar la solución

tools-no-uphill = Ninguna vecina es más alta.
tools-no-downhill = No hay tierra más baja junto a esta casilla.
