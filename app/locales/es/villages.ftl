villages-goal = Cava zanjas del pozo a todas las aldeas, con las menos gotas posibles.
villages-grid = Aldeas, { $size } por { $size }

villages-lesson-1 =
    Toca para cavar del pozo a las dos aldeas, a gota por casilla. Toca otra vez para rellenar. El
    par es el mínimo de gotas.
villages-lesson-2 = Un canal no cuesta nada, y se llena en cuanto lo toca el agua.
villages-lesson-3 = El agua entra en una aldea y vuelve a salir, sin coste.
villages-lesson-4 = La roca se puede cavar, pero cada casilla cuesta dos gotas.
villages-lesson-5 = Cuando dos rutas cuestan lo mismo, una puede ser mejor de todos modos.
villages-lesson-6 = Lo más barato para una aldea no siempre es lo más barato para todas.
villages-lesson-7 = Una red puede bifurcarse más de una vez.
villages-lesson-8 = A veces compensa cavar donde ninguna aldea cavaría sola.

villages-well = pozo
villages-village = aldea
villages-canal = canal
villages-ground = suelo
villages-rock = roca
villages-obstacle = obstáculo
villages-dug = con zanja
villages-wet = con agua
villages-dry = sin agua
villages-hinted = pista
villages-in-answer = en la red al par

villages-drops = Gotas { $drops }
villages-par = Par { $par }
villages-watered = Aldeas { $watered } de { $count }

villages-moved-dug =
    Has cavado { $cells } por { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }.
villages-moved-filled =
    Has rellenado { $cells }: recuperas { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }.
villages-gained =
    { $count ->
        [one] La aldea { $cells } tiene agua.
       *[other] Las aldeas { $cells } tienen agua.
    }
villages-lost =
    { $count ->
        [one] La aldea { $cells } se quedó sin agua.
       *[other] Las aldeas { $cells } se quedaron sin agua.
    }
villages-used = Gotas: { $drops }, par { $par }.
villages-over-par =
    Todas tienen agua, con { $drops } gotas: { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }. ¿Puedes hacerlo con { $par }?
villages-at-par = Todas las aldeas tienen agua, al par.
villages-restarted = Se han rellenado todas las casillas. Deshacer las recupera.
villages-new-board = Tablero nuevo: { $count } aldeas, par { $par }.

villages-cannot-dig-well = { $cell } es el pozo. Cava a su lado.
villages-cannot-dig-village = { $cell } es una aldea. El agua la atraviesa sin cavar.
villages-cannot-dig-canal = { $cell } es un canal. Se llena por sí solo cuando lo toca el agua.
villages-cannot-dig-obstacle = { $cell } es un obstáculo, y no se puede cavar.
villages-not-dug = { $cell } no está cavada.
villages-frozen = Este tablero está resuelto al par.
villages-finished = Este tablero está terminado. Reinícialo para jugarlo otra vez.
villages-nothing-to-undo = No hay nada que deshacer.
villages-nothing-to-redo = No hay nada que rehacer.
villages-nothing-dug = Aún no hay nada cavado.
villages-answer-shown = Ya hay dibujada una red al par.
villages-not-finished = Lleva primero agua a todas las aldeas.
villages-edge = Ese es el borde del tablero.

villages-answer = Hay dibujada una red al par: { $cells }.

villages-all-watered = Ninguna aldea está sin agua.
villages-dry-villages =
    { $count ->
        [one] La aldea { $cells } está sin agua.
       *[other] Las aldeas { $cells } están sin agua.
    }
villages-dug-cells = Cavado: { $cells }.
villages-dry-trenches = Cavado pero sin agua: { $cells }.
villages-places = El pozo está en { $well }, y las aldeas en { $cells }.
villages-no-canal = Este tablero no tiene canales.
villages-no-mark = Ninguna casilla está señalada o dibujada.

villages-finish = Terminar
villages-result-par = ¡Justo al par!
villages-result-watered = ¡Todas con agua!
villages-score =
    { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    } con un par de { $par }, { $hints ->
        [0] sin pistas
        [one] con { $hints } pista
       *[other] con { $hints } pistas
    }.
villages-score-gave-up =
    { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    } con un par de { $par }, tras rendirse.
villages-share-board = ¿Puedes llevar agua a { $count } aldeas con un par de { $par }?

villages-lessons = Lecciones
villages-lesson = Lección { $number }
villages-lesson-done = Lección { $number }, hecha

villages-rules-aim =
    Lleva el agua del pozo a todas las aldeas. Elige una casilla para cavarla, y otra vez para
    rellenarla. Arrastra para cavar toda una zanja, o a lo largo de una para rellenarla.
villages-rules-water =
    El agua se extiende al momento desde el pozo: arriba, abajo, izquierda y derecha, por zanjas,
    canales y aldeas. Cada casilla cavada cuenta, le llegue o no el agua.
villages-rules-stars =
    El par es el mínimo de gotas posible. Llevar agua a todas las aldeas da una estrella. Pasarse
    del par por una gota da dos, y lograr el par da tres. Tu mejor resultado se conserva, así que
    siempre puedes intentar mejorarlo.
villages-rules-fork =
    La red más barata suele bifurcarse en una casilla que no está en la mejor ruta de ninguna aldea.
villages-legend-well = Pozo: aquí nace el agua
villages-legend-village = Aldea: gratis, y deja pasar el agua
villages-legend-canal = Canal: gratis
villages-legend-ground = Suelo: 1 gota
villages-legend-rock = Roca: 2 gotas
villages-legend-obstacle = Obstáculo: no se puede cavar

villages-key-toggle = Cavar o rellenar
villages-key-stroke = Cavar una zanja al avanzar
villages-key-delete = Supr
villages-key-delete-do = Rellenar
villages-key-village = Siguiente aldea sin agua; con Mayús, la anterior
villages-key-well = Ir al pozo
villages-key-dug = Siguiente casilla cavada; con Mayús, la anterior
villages-key-canal = Siguiente canal; con Mayús, el anterior
villages-key-mark = Siguiente casilla señalada o dibujada
villages-key-sum = Resumir la red
villages-key-places = Enumerar el pozo y las aldeas
villages-key-finish = Terminar, y ver el resultado
