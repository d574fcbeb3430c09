menu-name = Wellspring
menu-tagline = 696 millones de personas carecen de acceso básico al agua potable
menu-visit = Visita charitywater.org
menu-today = Hoy
menu-pause-clouds = Parar las nubes
menu-suggested = Pruébalo

menu-path-pitch = Traza un camino del pozo a la aldea antes de que se acabe el agua.
menu-start-here = ¿Primera vez? Empieza por aquí.
menu-best-level = Tu mejor partida llegó al nivel { $level }.
menu-run =
    Tu partida: nivel { $level }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
menu-strict-run =
    Partida estricta: nivel { $level }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
menu-other-run =
    Cambiar a tu otra partida: nivel { $level }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
menu-start = Empezar
menu-resume = Continuar
menu-strict = Partida estricta: sin vuelta atrás
menu-high-score = Récord { $score }
menu-strict-high-score = Récord estricto { $score }
menu-new-run-title = ¿Empezar una partida nueva?
menu-new-run-text = Tu partida guardada terminará. Tu récord se conserva.
menu-new-run-agree = Partida nueva
menu-villages-pitch = Un pozo, muchas aldeas. Cava lo menos posible.

menu-basin-pitch = Mira dónde llega el agua al mar, y deduce los manantiales ocultos.
menu-new-to-basin = Se aprende en cuatro lecciones breves.
menu-next-lesson = Próxima lección: { $lesson } de { $lessons }.
menu-lessons-done = Has terminado las lecciones.
menu-learn-basin = Aprender
menu-play-basin = Jugar a Cuenca
menu-gauges-pitch = Los medidores cuentan los manantiales río arriba. Deduce dónde brotan.

menu-how-to-play = Cómo jugar
menu-how-path-start = Empieza en el pozo, arriba a la izquierda.
menu-how-path-lay = Toca o arrastra de casilla en casilla, rodeando los obstáculos.
menu-how-path-submit = Llega a la aldea, y elige Enviar.
menu-how-basin-gold = El oro marca la orilla a la que llegan manantiales ocultos.
menu-how-basin-climb = Sube por el terreno desde el oro, según sus alturas.
menu-how-basin-pour =
    Toca una casilla para verter agua. Un manantial queda fijo. Encuéntralos todos.
menu-how-gauges-pin = Toca un medidor para sombrear su vertiente.
menu-how-gauges-place = Pon manantiales hasta cumplir todos los indicios. Nunca hace falta adivinar.
menu-important-rules = Reglas importantes
menu-rule-path-drops = El suelo seco gasta una gota. Los canales son gratis.
menu-rule-path-budget = Cada nivel te da menos agua, hasta bajar a 6 gotas.
menu-rule-path-lives =
    Tienes 3 vidas. Borrar y Pista cuestan una cada uno. Tocar tu camino para acortarlo es gratis.
menu-rule-basin-flow = El agua baja a cada vecina más baja, nunca a una de igual altura.
menu-rule-basin-shore = Los manantiales mojan todo el oro, y ninguna otra orilla.
menu-rule-basin-stars = No puedes perder. Los fallos y las pistas solo cuestan estrellas.
menu-rule-gauges-count = Un medidor cuenta una vez cada manantial que le llega.
menu-rule-gauges-stars = Poner y quitar manantiales es gratis. Las pistas solo cuestan estrellas.
