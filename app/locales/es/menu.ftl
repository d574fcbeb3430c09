menu-name = Wellspring

static-menu-tagline = 696 millones de personas carecen de acceso básico al agua potable
static-menu-visit = Visita charitywater.org
static-menu-what = Cuatro acertijos de agua, nuevos cada día.
static-menu-today = Hoy
menu-pause-clouds = Parar las nubes
static-menu-start = Empezar
static-menu-resume = Continuar
static-menu-strict = Partida estricta: sin vuelta atrás
static-menu-learn = Aprender
static-menu-resume-board = Continuar
static-menu-run = Partida de Camino del Agua
static-menu-code = Código o enlace
static-menu-code-help = De cualquier tablero, cuaderno o serie.
static-menu-open = Abrir
static-menu-how-to-play = Cómo jugar
static-menu-important-rules = Reglas importantes
static-menu-learn-puzzle = Aprender { $puzzle }
static-menu-resume-puzzle = Continuar { $puzzle }

static-menu-puzzle =
    { $kind ->
        [path] { path-name }
        [villages] { common-villages }
        [basin] { basin-title }
       *[gauges] { gauges-title }
    }
static-menu-daily =
    { $kind ->
        [path] { common-daily-path }
        [villages] { common-daily-villages }
        [basin] { common-daily-basin }
       *[gauges] { gauges-daily }
    }
static-menu-pitch =
    { $kind ->
        [path] Traza un camino del pozo a la aldea antes de que se acabe el agua.
        [villages] Un pozo, muchas aldeas. Cava lo menos posible.
        [basin] Mira dónde llega el agua al mar, y deduce los manantiales ocultos.
       *[gauges] Los medidores cuentan los manantiales río arriba. Deduce dónde brotan.
    }
static-menu-how =
    { $kind ->
        [path]
            Empieza en el pozo, arriba a la izquierda. Toca o arrastra de casilla en casilla,
            rodeando los obstáculos. Llega a la aldea, y elige Enviar.
        [villages]
            Toca una casilla para cavarla, y otra vez para rellenarla. Une cada aldea con el pozo.
            Pueden compartir una zanja.
        [basin]
            El oro marca la orilla a la que llegan manantiales ocultos. Sube por el terreno desde el
            oro, según sus alturas. Toca una casilla para verter agua. Un manantial queda fijo.
            Encuéntralos todos.
       *[gauges]
            Un medidor cuenta los manantiales río arriba. Tócalo para ver su vertiente. Pon
            manantiales hasta cumplir todos los indicios. Nunca hace falta adivinar.
    }
static-menu-rules =
    { $kind ->
        [path]
            El suelo seco gasta una gota. Los canales son gratis. Cada nivel te da menos agua, hasta
            bajar a 6 gotas. Tienes 3 vidas. Borrar y Pista cuestan una cada uno. Tocar tu camino
            para acortarlo es gratis.
        [villages]
            El suelo gasta una gota, y la roca dos. Los canales y las aldeas llevan el agua gratis.
            El par es el mínimo de gotas posible, y da tres estrellas.
        [basin]
            El agua baja a cada vecina más baja, nunca a una de igual altura. Los manantiales mojan
            todo el oro, y ninguna otra orilla. No puedes perder. Los fallos y las pistas solo
            cuestan estrellas.
       *[gauges]
            Un medidor cuenta una vez cada manantial que le llega. Poner y quitar manantiales es
            gratis. Las pistas solo cuestan estrellas.
    }

menu-why-new = ¿Primera vez?
menu-first-lesson = Una lección de Aldeas
menu-why-learning = Sigue aprendiendo
menu-why-run = Tu partida te espera
menu-why-begun = Termina lo que empezaste
menu-why-streak = Mantén tu racha
menu-why-daily = Prueba el tablero de hoy
menu-why-untried = Prueba otro juego
menu-lesson = { $puzzle }, lección { $number }
menu-atlas = { $puzzle }, en el Atlas

menu-next-boards = Nuevos tableros en { $hours } h { $minutes } min
menu-see-day = Era el último de hoy. Mira tu día

menu-no-run = Camino del Agua: partida de 3 vidas.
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
menu-high-score = Récord { $score }
menu-strict-high-score = Récord estricto { $score }
menu-new-run-title = ¿Empezar una partida nueva?
menu-new-run-text = Tu partida guardada terminará. Tu récord se conserva.
menu-new-run-agree = Partida nueva
