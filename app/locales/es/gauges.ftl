gauges-title = Medidores
gauges-daily = Medidores del día
gauges-board-name = Medidores, { $size } por { $size }
gauges-goal =
    { $total ->
        [one]
            Pon { $total } manantial: cada medidor recibe su número, y solo se moja la orilla
            dorada.
       *[other]
            Pon { $total } manantiales: cada medidor recibe su número, y solo se moja la orilla
            dorada.
    }
gauges-goal-mist =
    { $total ->
        [one]
            Pon { $total } manantial para que cada medidor reciba su número, con la costa oculta por
            la niebla.
       *[other]
            Pon { $total } manantiales para que cada medidor reciba su número, con la costa oculta
            por la niebla.
    }
gauges-placed =
    { $total ->
        [one] { $placed } de { $total } manantial
       *[other] { $placed } de { $total } manantiales
    }
gauges-hints =
    { $hints ->
        [one] { $hints } pista
       *[other] { $hints } pistas
    }
gauges-ungraded = Sin grado
gauges-in-mist = { $grade }, niebla

gauges-tool = Manantial
gauges-cross-out-dry-land = Tachar lo seco
gauges-follow-hint = Aplicar pista
gauges-unpin = Quitar sombra
gauges-mist-switch = Niebla

gauges-the-gauge = el { $reading } de { $cell }
gauges-the-gold = el oro de { $cell }
gauges-the-dry = la orilla seca de { $cell }
gauges-the-total = el total de { $total }

gauges-kind-gauge = medidor { $reading }
gauges-kind-dry = orilla seca
gauges-kind-total = Total { $total }
gauges-misty-shore = orilla con niebla
gauges-spring = manantial
gauges-pinned = vertiente sombreada
gauges-short = le falta
gauges-met = se cumple
gauges-over = le sobra
gauges-fed-by = recibe agua de { $cells }
gauges-open =
    { $count ->
        [0] ninguna libre
        [one] { $count } libre: { $cells }
       *[other] { $count } libres: { $cells }
    }
gauges-feeds-gauges =
    { $count ->
        [0] no alimenta ningún medidor
        [one] alimenta el medidor { $cells }
       *[other] alimenta los medidores { $cells }
    }
gauges-feeds-gold = alimenta el oro { $cells }
gauges-feeds-dry = alimenta orilla seca

gauges-spring-placed = Manantial puesto en { $cell }.
gauges-now-met =
    { $count ->
        [one] El medidor de { $cells } se cumple.
       *[other] Los medidores de { $cells } se cumplen.
    }
gauges-now-over =
    { $count ->
        [one] Al medidor de { $cells } le sobra agua.
       *[other] A los medidores de { $cells } les sobra agua.
    }
gauges-now-spills = Moja orilla seca en { $cells }.
gauges-all-placed =
    { $unmet ->
        [one] Ya están todos los manantiales, pero { $unmet } indicio no se cumple.
       *[other] Ya están todos los manantiales, pero { $unmet } indicios no se cumplen.
    }
gauges-too-many =
    { $total ->
        [one] Este tablero solo tiene { $total } manantial.
       *[other] Este tablero solo tiene { $total } manantiales.
    }
gauges-all-met = Todos los indicios se cumplen.
gauges-lifted = Manantial quitado de { $cell }.
gauges-pinned-clue =
    Las casillas con { $slot ->
        [0] punto
        [1] triángulo
       *[other] cuadrado
    } desaguan en { $clue }.
gauges-pinned-short =
    { $needs ->
        [one] Le falta { $needs } manantial.
       *[other] Le faltan { $needs } manantiales.
    } { $open ->
        [one] Tiene { $open } casilla libre.
       *[other] Tiene { $open } casillas libres.
    }
gauges-pinned-gold =
    { $open ->
        [one] Necesita al menos un manantial, y tiene { $open } casilla libre.
       *[other] Necesita al menos un manantial, y tiene { $open } casillas libres.
    }
gauges-pinned-spent =
    { $open ->
        [one] No admite más manantiales. Vuelve a elegirlo para descartar { $open } casilla libre.
       *[other] No admite más manantiales. Vuelve a elegirlo para descartar sus { $open } casillas libres.
    }
gauges-pinned-met = Se cumple.
gauges-pinned-over =
    { $placed ->
        [one] Le sobra agua, con { $placed } manantial.
       *[other] Le sobra agua, con { $placed } manantiales.
    }
gauges-unpinned = Sombra quitada para { $clue }.
gauges-unpinned-all = Sombra quitada.
gauges-crossed-out =
    { $count ->
        [one] Se descarta { $count } casilla que desagua en { $clue }.
       *[other] Se descartan { $count } casillas que desaguan en { $clue }.
    }
gauges-crossed-out-dry-land =
    { $count ->
        [one] Se descarta { $count } casilla que desagua en orilla seca o en un 0.
       *[other] Se descartan { $count } casillas que desaguan en orilla seca o en un 0.
    }
gauges-followed-hint = Pista aplicada.

gauges-is-shore = { $cell } es orilla. Los manantiales brotan tierra adentro.
gauges-is-gauge = { $cell } tiene un medidor, así que no tiene manantial.
gauges-is-spring = { $cell } tiene tu manantial. Quítalo primero.
gauges-no-dry-land = Ninguna casilla libre desagua en orilla seca o en un 0.
gauges-nothing-pinned = No hay ningún indicio elegido. Elige uno para iluminar su vertiente.
gauges-no-conclusion = Ninguna pista ha llegado a su conclusión.
gauges-already-solved = Este tablero está resuelto.

gauges-hint-wrong-spring =
    No hay manantial en { $cell }. Quita el tuyo, y vuelve a pensar desde ahí.
gauges-hint-wrong-mark = { $cell } no debería estar descartada: tiene un manantial.
gauges-hint-trial =
    Desde aquí hace falta ensayo y error. Solo un manantial en { $cell } permite cumplir todos los
    indicios.
gauges-hint-look = Mira { $clues }.
gauges-hint-look-dry =
    Mira lo que queda seco: { $cells }. Tachar lo seco descarta su vertiente, gratis.
gauges-hint-ask-dry =
    La tierra sombreada desagua en orilla seca o en un 0. ¿Podría haber ahí un manantial?
gauges-hint-ask-one =
    { $open ->
        [one] Solo { $open } casilla libre cuenta para { $clue }.
       *[other] { $open } casillas libres cuentan para { $clue }.
    } ¿Cuántos manantiales le faltan?
gauges-hint-ask-nested =
    Toda casilla libre que cuenta para { $inner } cuenta también para { $outer }. ¿Cuántos
    manantiales quedan para las de fuera?
gauges-hint-ask-overlap =
    Algunas casillas libres cuentan tanto para { $more } como para { $fewer }. ¿Cuántos manantiales
    caben en ellas? ¿Le bastan al primero?
gauges-hint-ask-count =
    { $parts } no comparten casillas libres, y todas las suyas cuentan para { $whole }. ¿Cuántos
    manantiales necesitan entre todos?
gauges-hint-why-dry = Un manantial ahí mojaría orilla seca o un 0.
gauges-hint-why-met = Ningún otro manantial puede contar para { $clue }.
gauges-hint-why-full =
    { $needs ->
        [one] Queda una casilla libre para { $clue }, que necesita un manantial.
       *[other] Quedan { $needs } casillas libres para { $clue }, que necesita { $needs } manantiales.
    }
gauges-hint-why-nested-empty =
    { $needs ->
        [one] El único manantial que aún necesita { $outer } tiene que desaguar en { $inner }.
       *[other] Los { $needs } manantiales que aún necesita { $outer } tienen que desaguar en { $inner }.
    }
gauges-hint-why-nested-full =
    De los { $needs } manantiales que aún necesita { $outer }, { $inner } solo admite { $most }.
gauges-hint-why-overlap =
    De los { $needs } manantiales que aún necesita { $more }, solo puede compartir { $most } con
    { $fewer }, que entonces ya tiene bastante.
gauges-hint-why-count-empty =
    { $parts } no comparten casillas libres, así que se llevan los { $needs } manantiales que aún
    necesita { $whole }.
gauges-hint-why-count-full =
    De los { $needs } manantiales que aún necesita { $whole }, las vertientes de { $parts } solo
    admiten { $most }.
gauges-hint-springs =
    { $count ->
        [one] Así que { $cells } es un manantial.
       *[other] Así que { $cells } son manantiales.
    }
gauges-hint-empty = Descarta { $cells }.

gauges-no-gauge = Este tablero no tiene medidores.
gauges-no-gold = No hay oro a la vista, salvo el que pueda haber bajo un medidor.
gauges-no-unmet = Todos los indicios del mapa se cumplen.
gauges-no-spring = No hay ningún manantial puesto.
gauges-no-note = Ninguna casilla está señalada, sombreada o marcada como quizá.
gauges-no-open-cell = Ese indicio no tiene casillas libres.
gauges-no-subject = Elige primero un indicio, o pulsa O sobre uno.
gauges-standing = { $facts }.
gauges-feeds-answer = { $cell } { $feeds }.
gauges-listed = { $cell } marca { $reading }, { $fill }.
gauges-nothing-to-compare = Elige un indicio, y ve a otro para compararlos.
gauges-compare-apart = Ninguna casilla libre cuenta a la vez para { $first } y para { $second }.
gauges-compare-same = Las mismas casillas libres cuentan para { $first } y para { $second }.
gauges-compare-within =
    Toda casilla libre que cuenta para { $inner } cuenta también para { $outer }.
gauges-compare-overlap =
    Algunas casillas libres cuentan a la vez para { $first } y para { $second }.
gauges-compare-shared = En común: { $cells }.
gauges-compare-own =
    { $count ->
        [0] { $cell } necesita { $needs } más.
       *[other] { $cell } necesita { $needs } más, y tiene en exclusiva { $cells }.
    }
gauges-summary-island = Medidores, { $size } por { $size }, { $grade }, océano alrededor.
gauges-summary-walled = Medidores, { $size } por { $size }, { $grade }, montañas al { $walls }.
gauges-summary-play =
    { $placed }. { $gauges ->
        [one] { $gauges } medidor.
       *[other] { $gauges } medidores.
    } { $unmet ->
        [one] { $unmet } indicio no se cumple.
       *[other] { $unmet } indicios no se cumplen.
    } { $open ->
        [one] { $open } casilla está libre.
       *[other] { $open } casillas están libres.
    } { $hints }.

gauges-praise-unaided = Todos los indicios cumplidos, sin pistas.

gauges-rules-intro =
    Sabes cuántos manantiales riegan esta tierra. Colócalos de modo que se cumplan todos los
    indicios. Solo encaja una colocación, y nunca hace falta adivinar.
gauges-rules-gauge =
    Un medidor cuenta los manantiales cuya agua le llega. Cada uno cuenta una vez, aunque lleguen
    varios de sus brazos.
gauges-rules-coast =
    A cada casilla de orilla dorada llega al menos un manantial, y a la orilla seca, ninguno. Con
    niebla, la costa no dice nada.
gauges-rules-springs =
    No hay manantiales en la orilla ni en un medidor. Un manantial puede estar en el río de otro.
gauges-rules-tools-title = Tus herramientas
gauges-rules-place =
    Elige una casilla para poner un manantial, y otra vez para quitarlo. Es gratis, y cada indicio
    muestra al momento si le falta agua, se cumple o le sobra.
gauges-rules-pin =
    Elige un indicio para iluminar las casillas libres de su vertiente, la tierra que desagua en él.
    Hasta tres quedan iluminados, cada uno con su signo, y ×3 cuenta las casillas con los mismos
    signos. Vuelve a elegir un medidor cumplido para descartar el resto de su vertiente. Señala o
    mantén pulsada una casilla para ver qué indicios alimenta. Flujo cambia las alturas por flechas.
gauges-rules-marks =
    Tachar lo seco descarta todo lo que desagua en orilla seca o en un 0. Para marcar a mano, elige
    Descartar o Quizá, y toca o arrastra. Una casilla sin manantial ni cruz está libre.
gauges-rules-reason-title = Tres formas de razonar
gauges-rules-one-clue =
    Fácil: un indicio se cumple, así que sus casillas libres están vacías. O bien las necesita
    todas.
gauges-rules-nested =
    Medio: las casillas libres de un indicio están todas entre las de otro. Resta: un 1 dentro de un
    1 deja el resto vacío. El total es un indicio de todo el tablero.
gauges-rules-overlap =
    Difícil: dos indicios comparten solo algunas casillas, o varios sin casillas en común agotan uno
    mayor.
gauges-rules-stars =
    Resolverlo por primera vez sin pistas da tres estrellas; con hasta tres pistas, dos.

gauges-key-enter =
    Usar la herramienta en esta casilla. En un indicio, iluminar su vertiente; otra vez en un
    medidor cumplido, descartarla.
gauges-key-delete = Quitar el manantial, o desmarcar
gauges-key-dry-land = Tachar lo seco
gauges-key-escape = Quitar la sombra
gauges-key-clues =
    Saltar al siguiente medidor, casilla dorada o indicio sin cumplir; con Mayús, al anterior
gauges-key-open = Recorrer las casillas libres de este indicio; volver al indicio
gauges-key-compare = Comparar este indicio con el último elegido
gauges-key-feeds = Leer todos los indicios que alimenta esta casilla
gauges-key-jump =
    Saltar al siguiente manantial, o a la siguiente casilla señalada, sombreada o marcada como quizá
gauges-key-lists = Leer todos los medidores, los indicios elegidos o el total
gauges-key-follow = Aplicar la conclusión de una pista
