pack-single-board = Imprimir el tablero
pack-single-with-answer = Imprimir con solución
pack-single-many = Imprimir un cuaderno de varios tableros
pack-single-free =
    El tablero se imprime sin resolver, en blanco y negro. Su solución puede ir en una segunda
    página.
pack-single-gives-up =
    El tablero se imprime sin resolver. Añadir su solución cuenta como Rendirse: se
    muestra también aquí, y aún puedes terminarlo por una estrella.
pack-single-hint = El tablero se imprime sin resolver. Añadir su solución cuenta como una pista.
pack-single-daily-path =
    El tablero se imprime sin resolver. La solución de un Camino del día se puede añadir cuando lo
    hayas ganado.

pack-title = Cuadernos
pack-intro = Tableros en papel, para una clase o un viaje.
pack-puzzle = Juego
pack-atlas = Atlas
pack-island = Isla
pack-grades = Dificultades
pack-count = Tableros
pack-per-page = Tableros por página
pack-answer-sheets = Hojas de soluciones
pack-make = Crear cuaderno
pack-no-grade = Elige al menos una dificultad.
pack-bad-count = El número de tableros es un entero de 1 a { $most }.
pack-bad-link = Ese enlace no da ningún cuaderno. { $cause } Puedes crear uno nuevo aquí.
pack-code-other-kind = Su código es de otra cosa, o su primera letra está mal escrita.
pack-code-impossible = Su código describe un cuaderno que no puede existir.

pack-making = Creando el tablero { $number } de { $count }…
pack-drawing = Dibujando la página { $number } de { $count }…
pack-cancelled = Cancelado.
pack-ready =
    { $pages ->
        [one] Tu cuaderno está listo: { $pages } página, en blanco y negro.
       *[other] Tu cuaderno está listo: { $pages } páginas, en blanco y negro.
    }
pack-not-ready = El cuaderno aún no está listo.
pack-pages = Páginas
pack-no-pages = Tus páginas aparecerán aquí.
pack-shared = Wellspring · { $name }: tableros para imprimir

pack-page-title = Wellspring · { $name }
pack-answers-title = Soluciones · { $name }
pack-name = Nombre:
pack-page-number = Página { $number } de { $count }
pack-scan = Para ver pistas, escanea el código QR de un tablero, o escribe su código en { $address }
pack-scan-link = Para ver pistas, escanea el código QR de un tablero, o escribe su enlace.
pack-again = Este mismo cuaderno:
pack-board = Tablero { $number }
pack-graded = { $name } · { $grade }
pack-play = Jugar el tablero { $number }
pack-rules-basin =
    Rodea los manantiales ocultos. Los números son alturas. El agua baja a cada vecina más baja,
    nunca en diagonal. Juntos, los manantiales mojan toda la orilla recuadrada y ninguna otra. No
    hay manantiales en la orilla.
pack-rules-gauges =
    Rodea los manantiales ocultos. Los números sueltos son alturas. El agua baja a cada vecina más
    baja, nunca en diagonal. Cada medidor indica cuántos manantiales le llegan. Juntos mojan toda la
    orilla recuadrada, no la punteada. Ninguno está en la orilla ni en un medidor.
pack-rules-villages =
    Sombrea casillas para unir cada aldea con el pozo, lado con lado. El suelo cuesta 1 gota y la
    roca 2. Canales y aldeas llevan el agua gratis. El par es el mínimo de gotas posible.
pack-rules-path =
    Dibuja un solo camino del pozo a la aldea, hacia arriba, abajo, izquierda o derecha. Cada
    casilla de suelo gasta 1 gota, y los canales son gratis.
pack-goal-springs =
    { $count ->
        [one] Encuentra { $count } manantial.
       *[other] Encuentra { $count } manantiales.
    }
pack-goal-springs-in-mist =
    { $count ->
        [one] Encuentra { $count } manantial. Con niebla, la orilla no dice nada.
       *[other] Encuentra { $count } manantiales. Con niebla, la orilla no dice nada.
    }
pack-goal-par =
    { $par ->
        [one] El par es de { $par } gota.
       *[other] El par es de { $par } gotas.
    }
pack-goal-budget =
    { $budget ->
        [one] Usa como mucho { $budget } gota.
       *[other] Usa como mucho { $budget } gotas.
    }
pack-key-wet = Orilla mojada
pack-key-gauge = Medidor
pack-key-well = Pozo: salida
pack-key-village = Aldea: llegada
pack-key-obstacle = Obstáculo: sin paso

pack-answer-springs =
    { $count ->
        [one] El manantial está en { $cells }.
       *[other] Los manantiales están en { $cells }.
    }
pack-answer-one-of-several = Este tablero puede tener varias soluciones. Una es { $cells }.
pack-answer-network = Una forma de lograr el par de { $par }: { $cells }.
pack-answer-route =
    { $best ->
        [one] Una ruta de coste mínimo gasta { $best } gota. { $directions }
       *[other] Una ruta de coste mínimo gasta { $best } gotas. { $directions }
    }
