workshop-name = Taller
workshop-heading = Taller: { $puzzle }
workshop-grid = Borrador de { $puzzle }, { $size } por { $size }

workshop-tool-raise = Subir
workshop-tool-lower = Bajar
workshop-tool-height = Altura
workshop-tool-sea = Mar
workshop-tool-spring = Manantial
workshop-tool-gauge = Medidor
workshop-tool-ground = Suelo
workshop-tool-rock = Roca
workshop-tool-obstacle = Obstáculo
workshop-tool-canal = Canal
workshop-tool-well = Pozo
workshop-tool-village = Aldea
workshop-tool-chosen = Herramienta: { $tool }.
workshop-height-field = Altura para pintar
workshop-height-taken = Altura { $height } tomada de { $cell }.
workshop-bad-height = Una altura es un entero de 0 a { $most }.

workshop-fill = Rellenar
workshop-suggest = Sugerir medidores
workshop-remove-gauges = Quitar medidores
workshop-test-play = Probar
workshop-new = Tablero nuevo
workshop-drafts = Borradores

workshop-cell-second = en la segunda solución
workshop-cell-fault = hay que arreglarla

workshop-checking = Comprobando…
workshop-ready = Listo
workshop-ready-grade = Listo: { $grade }
workshop-ready-par = Listo: par { $par }
workshop-ready-grade-par = Listo: { $grade }, par { $par }
workshop-ready-trial = Listo, pero hay que adivinar
workshop-undrained = { $cell } no desagua
workshop-second = Hay una segunda solución
workshop-spare = { $cell } sobra
workshop-gave-up = Comprobación abandonada
workshop-no-land = Aún no hay tierra
workshop-no-springs = Aún no hay manantiales
workshop-no-well = Aún no hay pozo
workshop-few-villages = Faltan aldeas
workshop-too-large = Demasiada tierra
workshop-too-many = Demasiadas cosas puestas
workshop-misplaced = Algo sobra en { $cell }
workshop-walled-off = { $cell } está aislada
workshop-nothing-to-dig = Nada que cavar

workshop-ready-why = Tiene exactamente una solución. Pruébalo, y luego compártelo.
workshop-ready-between-why = Tiene exactamente una solución, y está entre dos dificultades.
workshop-ready-trial-why =
    Tiene una sola solución, pero razonar no basta para hallarla. Más medidores ayudarían.
workshop-ready-par-why = El agua muestra una red de coste mínimo. Pruébalo, y luego compártelo.
workshop-pit-why =
    Ninguna vecina de { $cell } es más baja. Remodela el terreno, o rellena todos los hoyos.
workshop-lake-why = El mar de { $cell } está aislado del océano. Conéctalo, o rellénalo.
workshop-spare-why = Los otros manantiales ya mojan todo el oro de { $cell }. Quítalo o muévelo.
workshop-second-basin-why =
    { $count ->
        [one] { $cells } moja el mismo oro. Mueve un manantial, o remodela el terreno.
       *[other] { $cells } mojan el mismo oro. Mueve un manantial, o remodela el terreno.
    }
workshop-second-gauges-why =
    { $count ->
        [one] Un manantial en { $cells } también encaja. Añade un medidor para descartarlo.
       *[other] Unos manantiales en { $cells } también encajan. Añade un medidor para descartarlos.
    }
workshop-gave-up-basin-why =
    Hay demasiadas colocaciones que probar. Usa menos manantiales, o menos tierra.
workshop-gave-up-gauges-why =
    Hay demasiadas colocaciones que probar. Añade medidores, o usa menos manantiales.
workshop-no-land-why = Saca algo de tierra del mar.
workshop-no-springs-why = Modela el terreno a tu gusto, y luego pon un manantial tierra adentro.
workshop-no-well-why = Pinta el terreno a tu gusto, y luego pon el pozo.
workshop-few-villages-why = Un tablero tiene de { $least } a { $most } aldeas.
workshop-long-shore-why = Como mucho { $most } casillas pueden ser orilla. Acorta la costa.
workshop-much-inland-why =
    Como mucho { $most } casillas pueden ser interiores. Pinta más mar, o elige un tamaño menor.
workshop-not-inland-why = El manantial de { $cell } está en la orilla. Llévalo tierra adentro.
workshop-misplaced-why = Lo que hay en { $cell } no puede estar ahí. Bórralo.
workshop-walled-off-why =
    Los obstáculos impiden que el agua del pozo llegue a la aldea de { $cell }.
workshop-nothing-to-dig-why = Todas las aldeas ya tienen agua. Aleja una, o corta un canal.
workshop-malformed-why = Este tablero no se puede comprobar. Deshaz el último cambio.
workshop-not-ready = El tablero aún no está listo. { $why }
workshop-verdict = { $gist }. { $why }

workshop-now-wall = Montañas al { $side }.
workshop-now-ocean = Océano al { $side }.
workshop-now-mist = La niebla oculta la costa.
workshop-now-clear = No hay niebla en la costa.
workshop-now-height = { $cell } tiene altura { $height }.
workshop-now-sea = { $cell } es mar.
workshop-gauge-placed = Medidor puesto en { $cell }. Marca { $reading }.
workshop-gauge-lifted = Medidor quitado de { $cell }.
workshop-now-tile = { $cell }: { $tile }.
workshop-stroke =
    { $count ->
        [one] { $count } casilla cambiada.
       *[other] { $count } casillas cambiadas.
    }
workshop-resized = El tablero es de { $size } por { $size }.
workshop-cut-off =
    El tablero es de { $size } por { $size }. { $count ->
        [one] Ha quedado fuera { $count } cosa que pusiste. Deshacer la recupera.
       *[other] Han quedado fuera { $count } cosas que pusiste. Deshacer las recupera.
    }
workshop-converted = El tablero es ahora de { $puzzle }.
workshop-filled = Rellenado en { $cells }.
workshop-gauges-added =
    { $count ->
        [one] Medidor añadido en { $cells }.
       *[other] Medidores añadidos en { $cells }.
    }
workshop-gauges-removed = Se han quitado todos los medidores. Deshacer los recupera.
workshop-undone = Deshecho en { $cells }.
workshop-redone = Rehecho en { $cells }.

workshop-too-high = { $cell } no puede pasar de { $most }.
workshop-is-sea = { $cell } es mar. Súbela primero.
workshop-not-inland =
    { $cell } no está tierra adentro. Un manantial no puede estar en la orilla ni en el mar.
workshop-most-springs = Este juego tiene como mucho { $most } manantiales.
workshop-most-gauges = Un tablero tiene como mucho { $most } medidores.
workshop-most-villages = Un tablero tiene como mucho { $most } aldeas.
workshop-nothing-there = No hay nada que borrar en { $cell }.
workshop-nothing-to-fill = Toda la tierra desagua ya.
workshop-unfit = Eso no forma parte de este juego.

workshop-no-places = Aún no hay nada puesto.
workshop-no-mark = Ninguna casilla está marcada.
workshop-list-springs = Manantiales: { $cells }.
workshop-list-gauges = Medidores: { $cells }.
workshop-list-gauge = { $cell } marca { $reading }
workshop-list-gold = Orilla dorada: { $cells }.
workshop-list-well = Pozo: { $cells }.
workshop-list-villages = Aldeas: { $cells }.
workshop-list-network = Red más barata: { $cells }.
workshop-river = El agua de { $cell } llega al mar en { $cells }.
workshop-no-river = El agua de { $cell } no llega a la orilla.

workshop-settings = Este borrador
workshop-title-field = Título
workshop-title-optional = Opcional
workshop-size-option = { $size } × { $size }

workshop-suggest-text =
    Elige una dificultad. Se añaden unos pocos medidores, para que el tablero se resuelva razonando
    a esa dificultad.
workshop-suggesting = Probando medidores…
workshop-suggest-has-grade = El tablero ya tiene dificultad «{ $grade }».
workshop-suggest-too-many =
    Todas las opciones probadas necesitan más de { $most } medidores. Usa menos manantiales, o haz
    el terreno más empinado.
workshop-suggest-solved =
    Los indicios ya hacen el tablero más fácil que «{ $grade }». Quita medidores, añade manantiales
    o activa la niebla.
workshop-suggest-too-easy =
    Todas las opciones probadas son más fáciles que «{ $grade }». Prueba más manantiales, ríos que
    se crucen, o niebla.

workshop-new-puzzle = Tipo de juego
workshop-start-from = Empezar en blanco, o con un tablero generado
workshop-blank = En blanco
workshop-island = Isla del Atlas
workshop-open-island = Abrir isla
workshop-paste = Código o enlace de un tablero
workshop-open-pasted = Abrir tablero
workshop-opened = Abierto un borrador de { $puzzle }, { $size } por { $size }.
workshop-no-board = Ese enlace no es de un tablero de Cuenca, Medidores o Aldeas.
workshop-not-found = No se encontró un tablero así.
workshop-link-refused = { $cause } Aquí está el Taller tal como lo dejaste.

workshop-no-drafts = Aún no hay nada guardado. Un borrador se guarda en cuanto lo cambias.
workshop-drafts-kept =
    Los borradores se guardan en este navegador, y se exportan con tu progreso en Ajustes.
workshop-untitled = Sin título
workshop-damaged = Este borrador está dañado, y no se puede abrir.
workshop-damaged-name = Borrador dañado
workshop-draft-facts = { $puzzle }, { $size } × { $size }
workshop-deleted = El borrador se ha eliminado. Puedes recuperarlo en Borradores durante esta visita.
workshop-restored = El borrador se ha recuperado.
workshop-forked = Este borrador también se cambió en otra pestaña. Las dos versiones están en Borradores.

workshop-share = He creado un tablero de { $puzzle } en Wellspring. ¿Puedes resolverlo?
workshop-share-titled =
    He creado «{ $title }», un tablero de { $puzzle } en Wellspring. ¿Puedes resolverlo?

workshop-guide = Guía
workshop-guide-title = Crear un tablero
workshop-guide-relief =
    Elige una herramienta, y toca o arrastra sobre el terreno. El agua baja a cada vecina más baja,
    así que cada casilla interior necesita una. Una pulsación larga o un clic derecho invierte Subir
    y Bajar, y toma la altura de una casilla para la herramienta Altura.
workshop-guide-basin =
    Los jugadores ven la orilla dorada que mojan tus manantiales, y los buscan. Para que haya una
    sola solución, cada manantial debe estar tan arriba como permita su oro, y su río debe
    ramificarse.
workshop-guide-gauges =
    Los jugadores ven los medidores, que cuentan los manantiales río arriba, y la orilla dorada si
    no hay niebla. Pon tú los medidores, o deja que Sugerir medidores añada los pocos que pide una
    dificultad.
workshop-guide-villages =
    Pon el pozo y de dos a cinco aldeas, y toca o arrastra para pintar el terreno entre ellos. Los
    mejores tableros piden una bifurcación que no está en la ruta más barata de ninguna aldea.
workshop-guide-verdict =
    La línea sobre el tablero se comprueba tras cada cambio. Cuando dice Listo, puedes jugar el
    tablero y compartirlo. Su enlace contiene todo el tablero y su título, pero no la solución.

workshop-key-use = Usar la herramienta en la casilla
workshop-key-stroke = Pintar con la herramienta al avanzar
workshop-key-tool = Siguiente herramienta; con Mayús, la anterior
workshop-key-tiles = Poner el pozo, una aldea, un canal, roca, un obstáculo o suelo
workshop-key-raise = Subir, bajar
workshop-key-type = Escribir una altura de una o dos cifras. 0 es mar.
workshop-key-sea = Convertir la tierra en mar, o al revés
workshop-key-spring = Poner o quitar un manantial
workshop-key-gauge = Poner o quitar un medidor
workshop-key-erase = Borrar lo que hay puesto en la casilla
workshop-key-fill = Rellenar todos los hoyos
workshop-key-river = Decir dónde llega al mar el agua de la casilla
workshop-key-place = Siguiente cosa que pusiste; con Mayús, la anterior
workshop-key-list = Enumerar lo que pusiste
workshop-key-verdict = Decir el veredicto, y por qué
workshop-key-mark = Siguiente casilla que marca el veredicto
