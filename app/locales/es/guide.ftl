guide-how-to-play = Cómo jugar
guide-legend = Leyenda
guide-rules = Las reglas completas
guide-lessons = Lecciones
guide-try-tiny = Prueba uno pequeño
guide-new-here = ¿Primera vez?
guide-no-thanks = No, gracias
guide-tiny-title = { $puzzle } · Uno pequeño
guide-back = Volver a tu tablero
guide-try-easy = Probar uno fácil
guide-below = Más abajo: un tablero nuevo

guide-sentence =
    { $picture ->
        [path-1]
            Empieza en el pozo, y toca o arrastra de casilla en casilla. Cada casilla de suelo seco
            gasta una gota.
        [path-2] Los canales azules no gastan agua: el rodeo suele ser lo más barato.
        [path-3] Llega a la aldea antes de gastar tus gotas, y pulsa Enviar.
        [villages-1]
            Cada aldea necesita agua del pozo. Los canales secos no son muros: llevan el agua
            gratis.
        [villages-2] Toca el suelo para cavarlo por una gota, y tócalo otra vez para recuperarla.
        [villages-3]
            Haz que las aldeas compartan zanja. El par es el mínimo de gotas, y da tres estrellas.
        [basin-1]
            Los números son alturas. El agua de un manantial oculto baja a cada vecina más baja, y
            la orilla a la que llega es dorada.
        [basin-2]
            Toca el oro, gratis, para sombrear la tierra que desagua en él. Allí hay un manantial.
        [basin-3]
            Toca la tierra para verter agua. Si llega a orilla que no es dorada, no era un
            manantial, y puede costar una estrella.
        [gauges-1]
            El agua de un manantial sigue cada flecha, hasta la orilla. Un medidor, el número
            enmarcado, cuenta los manantiales cuya agua le llega.
        [gauges-2]
            Toca un medidor, o la orilla dorada, para ver la tierra que desagua allí. El medidor
            pide en ella su número exacto de manantiales, y el oro, al menos uno.
       *[gauges-3]
            El resto de la orilla debe quedar seco: pulsa Tachar lo seco. Luego toca las casillas
            que un indicio aún necesita, para poner manantiales.
    }
guide-picture =
    { $picture ->
        [path-1] Un camino sale del pozo en A1 y cruza suelo en B1 y C1. Son 2 de sus 6 gotas.
        [path-2] El camino sigue seis casillas de canal, de D1 a F4, y aún ha gastado solo 2 gotas.
        [path-3] Cruza suelo en F5 hasta otro canal, y llega a la aldea en H8 con 3 gotas gastadas.
        [villages-1]
            El pozo está en A5, y hay un canal seco en C5 y C4. Las aldeas de B2 y D2 no tienen
            agua.
        [villages-2]
            B5 está cavada, entre el pozo y el canal. El agua la llena, y todo el canal también.
        [villages-3]
            C3 y C2 también están cavadas. C2 queda entre las aldeas y riega las dos, con 3 gotas en
            total.
        [basin-1]
            Un manantial de altura 6 baja al oeste y al este, por las alturas 4, 2 y 1, hasta dos
            casillas doradas. No entra en el 6 del sur, de igual altura.
        [basin-2]
            El oro de B5 está elegido. Cada casilla cuya agua baja hasta él está sombreada, entre
            ellas el manantial de C3.
        [basin-3]
            El agua vertida en C2, justo encima del manantial, llega al oro, pero también a la
            orilla seca de A5 y E5, que se pone roja.
        [gauges-1]
            Dos manantiales, de altura 6 y 4, bajan a un medidor que marca 2, y siguen hasta la
            orilla dorada. El más alto alimenta además otra casilla dorada.
        [gauges-2]
            El medidor de B4 está elegido. Cada casilla cuya agua baja hasta él está resaltada.
       *[gauges-3]
            Cada casilla que desagua en orilla seca está tachada. Al 2 solo le quedan B3 y C3, así
            que las dos son manantiales.
    }

guide-step =
    { $step ->
        [path-start] El agua debe ir del pozo a la aldea. Toca el pozo, en el anillo.
        [path-step] Toca la casilla siguiente, o arrastra. El suelo seco gasta una de tus 6 gotas.
        [path-canal] Los canales azules no gastan agua. Síguelos hacia la aldea.
        [path-back] Por ahí no bastan 6 gotas. Toca tu camino en el anillo para retirarlo, gratis.
        [path-submit] Has llegado a la aldea. Pulsa Enviar.
        [villages-dig]
            Las dos aldeas necesitan agua del pozo. Toca el anillo para cavar ahí. Cuesta una gota.
        [villages-canal] El canal se llenó solo, gratis. Sigue cavando desde su extremo.
        [villages-par]
            El par es el mínimo de gotas: aquí, 3. Una casilla más puede regar las dos aldeas.
        [villages-fill]
            La casilla del anillo sobra. Tócala otra vez para rellenarla y recuperar la gota.
        [basin-gold]
            Los números son alturas. El agua de un manantial oculto bajó a las dos casillas doradas.
            Toca el oro del anillo.
        [basin-pour]
            La tierra sombreada desagua en ese oro: el manantial está en ella. ¿Será el 8? Toca el
            anillo para verter ahí.
        [basin-spring]
            No: un manantial solo moja orilla dorada. En un tablero real, un fallo
            puede costar una estrella. Prueba el anillo.
        [gauges-gauge]
            El agua baja siguiendo las flechas. El 2 enmarcado es un medidor: le llegan dos
            manantiales ocultos. Tócalo.
        [gauges-dry]
            Sus manantiales están en esa vertiente. Pero el agua solo puede llegar a la orilla
            dorada. Pulsa Tachar lo seco.
        [gauges-place]
            Solo quedan dos casillas que desaguan en el 2: son los manantiales. Toca el anillo para
            poner uno.
        [gauges-second]
            Al medidor le falta uno, y cada casilla dorada necesita agua. Pon el otro manantial.
        [gauges-lift] El manantial del anillo no encaja. Tócalo otra vez para quitarlo, gratis.
       *[done] Esa es toda la idea.
    }
guide-ring = El anillo está en { $cell }.
guide-goal-path = Traza un camino del pozo a la aldea con { $budget } gotas o menos.
guide-cost-path = El suelo seco gasta una gota. Los canales, nada.
guide-cost-villages =
    El suelo cuesta 1 gota y la roca 2. Canales y aldeas pasan el agua gratis. El par es el mínimo posible.
guide-cost-basin =
    Los números son alturas. Tocar el oro es gratis. Verter mal, o una pista, cuesta una estrella.
guide-cost-gauges =
    Los números enmarcados son medidores. El agua sigue cada flecha. Solo las pistas cuestan
    estrellas.
guide-legend-village = Aldea: aquí acaba el camino
guide-legend-obstacle = Obstáculo: no se puede pasar
