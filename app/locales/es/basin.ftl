basin-title = Cuenca
basin-goal =
    Encuentra los manantiales ocultos cuya agua baja a toda la orilla dorada, y a ninguna otra.
basin-board-name = Cuenca, { $size } por { $size }
basin-ungraded = Varias soluciones
basin-springs-left =
    { $count ->
        [0] Todos encontrados
        [one] Falta { $count } manantial
       *[other] Faltan { $count } manantiales
    }
basin-tally =
    { $taps ->
        [one] { $taps } fallo
       *[other] { $taps } fallos
    }, { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }

basin-pour = Verter
basin-dismiss-preview = Quitar prueba
basin-hint-again = Releer la pista
basin-two-taps = Verter con dos toques

basin-new-board = Tablero nuevo: { $size } por { $size }, { $grade }.
basin-fewer-springs =
    { $springs ->
        [one] En este terreno cabe { $springs } manantial, no { $asked }.
       *[other] En este terreno caben { $springs } manantiales, no { $asked }.
    }
basin-several-answers = Este tablero tiene varias soluciones, y todas se aceptan.
basin-already-solved = Has encontrado todos los manantiales.

basin-locked =
    { $gold ->
        [one] ¡{ $cell } es un manantial! Moja { $gold } casilla dorada.
       *[other] ¡{ $cell } es un manantial! Moja { $gold } casillas doradas.
    }
basin-preview-only-gold = { $cell } no es un manantial, aunque solo moja oro: { $gold }.
basin-preview-no-gold =
    { $cell } no es un manantial. No moja oro, y se derrama en la orilla seca en { $wrong }.
basin-preview-mixed =
    { $cell } no es un manantial. Moja oro en { $gold }, pero se derrama en la orilla seca en
    { $wrong }.
basin-asked =
    { $count ->
        [one] El agua llega a { $gold } desde la casilla sombreada, { $cells }.
       *[other] El agua llega a { $gold } desde las { $count } casillas sombreadas: { $cells }.
    }
basin-armed = Vuelve a elegir { $cell } para verter.
basin-dismissed = Prueba borrada.
basin-restarted = El tablero vuelve a estar limpio.
basin-answer = La solución: { $cells }.

basin-off-board = Esa casilla no está en el tablero.
basin-is-sea = { $cell } es mar. Los manantiales brotan en tierra.
basin-already-locked = { $cell } es un manantial que ya encontraste.
basin-not-gold = { $cell } no es dorada.
basin-nothing-to-undo = No hay nada que deshacer.
basin-nothing-to-redo = No hay nada que rehacer.
basin-nothing-to-restart = El tablero ya está limpio.
basin-answer-shown = La solución está a la vista. Reinicia para ocultarla.
basin-no-preview = No hay ninguna prueba a la vista.
basin-no-stroke = El tablero cambió, así que ese trazo ha terminado.
basin-not-ready = Viene un tablero nuevo.

basin-hint-look =
    Mira el oro de { $gold }. ¿Hasta dónde puedes subir desde ahí sin derramar agua en la orilla
    seca?
basin-hint-look-last =
    Queda un manantial, así que debe mojar todo el oro que sigue seco: { $cells }.
basin-hint-single = Solo una casilla interior llega a { $gold } y moja solo oro: { $cells }.
basin-hint-upstream =
    El agua de { $cells } llega a { $gold } y moja solo oro. ¿Cuál está más río arriba?
basin-hint-widest =
    El agua de { $cells } llega a { $gold } y moja solo oro. ¿Cuál moja más oro todavía seco?
basin-hint-count =
    El agua de { $cells } llega a { $gold } y moja solo oro. ¿Con cuál pueden los demás manantiales
    mojar aún el resto?
basin-hint-any = El agua de { $cells } llega a { $gold } y moja solo oro.
basin-why-only-source =
    { $spring } es un manantial. Toda subida desde { $gold } que no moja orilla seca termina ahí.
basin-why-last =
    { $spring } es un manantial. Ninguna otra casilla moja todo el oro restante sin derramarse.
basin-why-wets-more =
    { $spring } es un manantial. Moja { $gold } y todo el oro restante que se alcanza desde
    { $rivals }, y aún más.
basin-why-too-few =
    { $others ->
        [one] { $spring } es un manantial. Algo tiene que mojar { $gold }. { $losses } Solo quedaría { $others } manantial.
       *[other] { $spring } es un manantial. Algo tiene que mojar { $gold }. { $losses } Solo quedarían { $others } manantiales.
    }
basin-why-loss = Con { $rival }, { $cells } necesitarían un manantial cada una.
basin-why-no-combination =
    { $others ->
        [one] { $spring } es un manantial. Con { $rivals } en su lugar, ningún otro manantial podría mojar el resto del oro.
       *[other] { $spring } es un manantial. Con { $rivals } en su lugar, otros { $others } manantiales no bastarían para mojar el resto del oro.
    }
basin-why-one-that-works =
    { $spring } es un manantial. Moja { $gold }, y encaja en una de las soluciones de este tablero.

basin-previewed = mojada en la prueba
basin-feeds = alimenta { $gold }
basin-chosen = elegida

basin-no-hint = No hay ninguna pista a la vista.
basin-no-spring = Aún no has encontrado ningún manantial.
basin-no-note = Ninguna casilla está marcada, señalada o sombreada.
basin-gold-shore = Orilla dorada. { $sides }
basin-gold-north = Norte, { $runs }.
basin-gold-east = Este, { $runs }.
basin-gold-south = Sur, { $runs }.
basin-gold-west = Oeste, { $runs }.
basin-summary-island = Cuenca, { $size } por { $size }, océano alrededor.
basin-summary-walled = Cuenca, { $size } por { $size }, montañas al { $walls }.
basin-summary-play =
    { $gold ->
        [one] { $gold } casilla dorada. { $left }. { $tally }.
       *[other] { $gold } casillas doradas. { $left }. { $tally }.
    }

basin-solved = ¡Resuelto!
basin-praise-pure = Pura deducción: sin fallos ni pistas.
basin-praise-helped = Todos los manantiales encontrados, con { $tally }.
basin-praise-gave-up = Seguiste la solución hasta el final. El próximo es tuyo.
basin-share-unsolved =
    { $count ->
        [one] ¿Puedes encontrar { $count } manantial?
       *[other] ¿Puedes encontrar { $count } manantiales?
    }

basin-rules-intro =
    Unos manantiales ocultos riegan esta tierra. El oro marca cada casilla de orilla a la que llega
    su agua. Encuentra los manantiales.
basin-rules-flow =
    El agua baja a cada vecina más baja: norte, este, sur y oeste. Nunca cruza un borde llano,
    marcado con una barra, ni las montañas.
basin-rules-target = Juntos, los manantiales mojan todo el oro y ninguna otra orilla.
basin-rules-inland = No hay manantiales en la orilla.
basin-rules-pour =
    Vierte en una casilla para probarla. Un manantial queda fijo. Cualquier otra casilla muestra
    adónde va su agua, con rojo en la orilla que debería estar seca.
basin-rules-start-title = Un buen comienzo
basin-rules-start =
    Elige una casilla dorada para sombrear su vertiente, la tierra que desagua en ella. Luego sube
    todo lo que puedas sin mojar orilla seca.
basin-rules-stars-title = Estrellas y marcas
basin-rules-stars =
    Explorar nunca te hace perder. Resolverlo por primera vez sin fallos ni pistas da tres
    estrellas; con hasta tres entre fallos y pistas, dos.
basin-rules-marks =
    Marcar y preguntar por el oro es gratis. Elige Descartar o Quizá, y toca o arrastra. Un clic
    derecho o una pulsación larga también descartan.

basin-key-enter = Usar la herramienta en esta casilla. Verter en el oro muestra su vertiente.
basin-key-marks = Marcar como descartada, o como quizá
basin-key-colours = Marcar como quizá, en ese color
basin-key-stroke = Marcar cada casilla del recorrido
basin-key-delete = Supr
basin-key-delete-do = Desmarcar
basin-key-escape = Escape
basin-key-escape-do = Quitar la prueba o la sombra
basin-key-gold = Enumerar la orilla dorada
basin-key-jump =
    Saltar a la siguiente casilla dorada, al siguiente manantial o a la siguiente casilla marcada,
    señalada o sombreada; con Mayús, hacia atrás
basin-key-slope = Ir a la vecina más alta o a la más baja
basin-key-preview = Leer toda la prueba o la sombra
basin-key-summary = Resumir el tablero
basin-key-hint-again = Mayús + H
basin-key-hint-again-do = Releer la pista, gratis

basin-lesson-1 = El agua se ramifica
basin-lesson-1-task =
    Cada número es una altura, y el agua baja a cada vecina más baja. Toca para verter. El manantial
    es la casilla que moja las tres doradas.
basin-lesson-1-moral =
    Un manantial puede alimentar varios ríos, porque el agua toma todas las bajadas.
basin-lesson-2 = El oro marca la llegada
basin-lesson-2-task =
    El oro marca dónde llega al mar el agua del manantial. Elige cada casilla dorada para sombrear
    su vertiente. ¿Qué casilla alimenta las dos?
basin-lesson-2-moral = Ve hacia atrás desde el oro. A menudo la casilla más alta no es el manantial.
basin-lesson-3 = La orilla seca descarta
basin-lesson-3-task =
    Tres casillas llegan a las dos doradas, pero dos mojan también orilla que quedó seca. Táchalas
    con Descartar, y vierte en la tercera.
basin-lesson-3-moral =
    Una casilla que moja orilla seca no es un manantial, ni tampoco las que desaguan en ella.
basin-lesson-4 = Los manantiales se suman
basin-lesson-4-task =
    Dos manantiales comparten este oro. Encuéntralos sin fallos ni pistas para ganar tres estrellas.
    Marcar es gratis: anota una idea con Quizá.
basin-lesson-4-moral = Eso es todo en Cuenca: sube desde el oro todo lo que puedas sin derramar.
