path-name = Camino del Agua
path-level-title = Nivel { $level }: { $country }
path-strict-title = Estricta · Nivel { $level }: { $country }
path-practice-title = Práctica · Nivel { $level }: { $country }
path-board = Camino del Agua, nivel { $level }: { $country }
path-run-board = Camino del Agua, { $country }
path-obstacle-count =
    { $count ->
        [one] { $count } obstáculo
       *[other] { $count } obstáculos
    }

path-tip-2 = Una cresta corta el camino. Encuentra el paso.
path-tip-3 =
    Novedad: ¡canales! Sus casillas azules no gastan agua, así que síguelos para ahorrar gotas.
path-tip-4 = Dos ríos. El más cercano no siempre es el mejor.
path-tip-5 = Salta de charca en charca.
path-tip-6 = A veces la ruta más barata da la espalda a la aldea.
path-tip-7 = No todos los ríos van adonde parece.
path-tip-8 = El rodeo largo puede ser el barato.
path-tip-9 = Tres brazos, y solo uno sigue adelante.
path-tip-10 = Sube, y luego da media vuelta.

path-well = pozo
path-village = aldea
path-ground = suelo
path-canal = canal
path-obstacle = obstáculo
path-on-path = { $tile } en el camino
path-cell-end = final del camino
path-cell-dry = fuera de presupuesto
path-cell-hinted = pista

path-dashboard = Panel
path-tagline = Cada gota cuenta
path-lives = Vidas
path-lives-heard = Vidas { $lives } de { $most }
path-water = Agua
path-water-heard = Agua { $used } de { $budget }
path-water-over-heard = Agua { $used } de { $budget }, fuera de presupuesto
path-level = Nivel
path-points = Puntos
path-high-score = Récord
path-strict-high-score = Récord estricto
path-card-heard = { $label } { $value }
path-submit = Enviar
path-reset = Borrar
path-logic = Lógica
path-next-level = Siguiente nivel
path-try-again = Reintentar
path-play-again = Jugar otra vez
path-show-result = Ver resultado
path-costs-a-life = Cuesta una vida
path-test-tools = Herramientas de prueba
path-plus-level = +1 nivel
path-minus-life = -1 vida
path-plus-life = +1 vida
path-clear-save = Borrar lo guardado

path-laid = { $cell } añadida.
path-removed =
    { $count ->
        [one] { $count } casilla quitada.
       *[other] { $count } casillas quitadas.
    }
path-cleared = Camino borrado.
path-nothing-to-reset = No hay camino que borrar.
path-empty = El camino está vacío.
path-ends-at = El camino termina en { $cell }.
path-ready = El camino llega a la aldea. ¡Envíalo!
path-arrives-dry =
    { $over ->
        [one] El camino llega a la aldea, pero se pasa del presupuesto en { $over } gota.
       *[other] El camino llega a la aldea, pero se pasa del presupuesto en { $over } gotas.
    }
path-no-path = Aún no hay camino. Empieza en el pozo, A1.
path-no-canal = Este tablero no tiene canales.
path-whereabouts-start =
    { $left ->
        [one] Aún no hay camino. Empieza en el pozo, A1. Queda { $left } gota.
       *[other] Aún no hay camino. Empieza en el pozo, A1. Quedan { $left } gotas.
    }
path-whereabouts =
    { $left ->
        [one] El camino termina en { $cell }, y queda { $left } gota.
       *[other] El camino termina en { $cell }, y quedan { $left } gotas.
    }
path-whereabouts-over =
    { $over ->
        [one] El camino termina en { $cell }, y se pasa del presupuesto en { $over } gota.
       *[other] El camino termina en { $cell }, y se pasa del presupuesto en { $over } gotas.
    }

path-hint-begin = Pista: empieza con { $cells }.
path-hint-go-on = Pista: desde { $from }, añade { $cells }.
path-hint-reset = Pista: borra el camino, y luego añade { $cells }.
path-hint-start-again = Pista: empieza de nuevo con { $cells }.
path-hint-back-up =
    { $count ->
        [one] Pista: retrocede { $count } casilla hasta { $from }, y luego añade { $cells }.
       *[other] Pista: retrocede { $count } casillas hasta { $from }, y luego añade { $cells }.
    }

path-wrong-start = Empieza en el pozo, arriba a la izquierda.
path-blocked = Hay un obstáculo en medio.
path-not-adjacent = Elige una casilla junto al final del camino.
path-drag-from-end = Empieza a arrastrar desde el final del camino.
path-past-village = El camino se detiene en la aldea.
path-crossing = El camino no puede cruzarse a sí mismo.
path-edge = Ese es el borde del tablero.
path-strict = En una partida estricta, solo Borrar quita casillas.
path-frozen = Este tablero ya está ganado.
path-last-life = Una pista cuesta una vida, y esta es la última.
path-hint-ends-run =
    Este camino no puede llegar a la aldea dentro del presupuesto. Solo Borrar puede salvarlo.
path-no-hint-needed = No hace falta pista. ¡Envía tu camino!
path-nothing-to-undo = Nada que deshacer.
path-nothing-to-redo = Nada que rehacer.
path-not-won = Lleva primero el agua a esta aldea.
path-last-level = Has llegado al nivel más alto.
path-not-in-run = Eso solo funciona en una partida.
path-run-over = Esta partida ha terminado.
path-guarded = Tu partida está en este tablero, así que no hay pistas gratis para él.
path-moved-on = Tu partida avanzó en otra pestaña. Esta ya está al día.
path-run-ended = Esta partida terminó en otra pestaña.

path-not-yet = Todavía no
path-keep-going = Volver al camino
path-must-start = ¡El camino debe empezar en el pozo!
path-must-reach = ¡El camino debe llegar a la aldea!
path-must-connect = ¡El camino debe ser continuo, sin huecos!
path-no-repeats = ¡El camino no puede usar una casilla dos veces!
path-no-obstacles = ¡El camino no puede cruzar un obstáculo!
path-over-budget =
    { $budget ->
        [one] ¡No hay agua suficiente! Has gastado { $used }/{ $budget } gota.
       *[other] ¡No hay agua suficiente! Has gastado { $used }/{ $budget } gotas.
    }

path-last-life-title = ¿Usar tu última vida?
path-last-life-text = Borrar el camino ahora termina esta partida.
path-last-life-agree = Terminar partida
path-buy-hint-title = ¿Pedir una pista?
path-buy-hint-text = En una partida, una pista cuesta una vida.
path-buy-hint-agree = Gastar una vida

path-delivered = ¡Agua entregada!
path-water-used =
    { $budget ->
        [one] Agua gastada: { $used }/{ $budget } gota.
       *[other] Agua gastada: { $used }/{ $budget } gotas.
    }
path-is-cheapest = ¡Esa es la ruta más barata!
path-cheapest-uses =
    { $best ->
        [one] La ruta más barata gasta { $best } gota.
       *[other] La ruta más barata gasta { $best } gotas.
    }
path-term-delivery = Entrega
path-term-water =
    { $spare ->
        [one] Bono de agua ({ $spare } gota de sobra)
       *[other] Bono de agua ({ $spare } gotas de sobra)
    }
path-term-level = Bono de nivel (nivel { $level })
path-term-obstacles = Obstáculos ({ $count })
path-term-total = Puntos ganados
path-show-route = Ver la ruta más barata
path-route-withheld = Tu partida está en este tablero, así que su ruta más barata sigue oculta.
path-directions = Desde el pozo: { $stretches }.
path-stretch = { $side } { $length }
path-try-villages = ¿Te animas con más de una aldea? Juega a Aldeas

path-game-over = Fin de la partida
path-final-score = Puntuación final
path-level-reached = Nivel alcanzado

path-share-open = ¿Puedes hacer llegar el agua?
path-share-won =
    💧 { $used }/{ $budget } gotas, { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
path-share-cheapest =
    💧 { $used }/{ $budget } gotas, la ruta más barata, { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
path-share-run =
    💧 { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }. El nivel { $level } me frenó: ¿lo superas tú?

path-logic-path-title = El camino
path-logic-path =
    Empieza en el pozo y avanza hacia arriba, abajo, izquierda o derecha hasta la aldea. Los
    obstáculos cortan el paso. Elige una casilla de tu camino para quitarla, con todas las
    siguientes.
path-logic-water =
    Cada casilla de suelo seco gasta una gota. El pozo, la aldea y los canales son gratis. El
    presupuesto es 16 menos el nivel, y nunca baja de 6. De esquina a esquina hay al menos 13
    casillas, así que desde el nivel 4 necesitas los canales, y la ruta más barata rara vez es la
    más corta.
path-logic-points =
    100, más 10 por cada gota de sobra, más 50 veces el nivel, menos 5 por cada obstáculo del
    tablero.
path-logic-lives =
    Una partida tiene 3. Borrar y Pista cuestan una cada uno, y un envío fallido no cuesta ninguna.
    En una partida estricta, solo Borrar quita casillas. La práctica y los tableros del día no
    tienen vidas.

path-key-choose = Añadir esta casilla, o quitarla
path-key-stroke = Alargar o acortar el camino
path-key-submit = Enviar el camino
path-key-where = Dónde termina el camino, y el agua que queda
path-key-end = Ir al final del camino
path-key-canal = Saltar al siguiente canal; con Mayús, al anterior
path-this-replay = Esta repetición:
