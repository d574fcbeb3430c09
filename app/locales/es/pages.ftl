pages-not-played = Sin jugar
pages-in-progress = En curso
pages-solved-today = Resuelto hoy
pages-drops =
    { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }
pages-day =
    { $state ->
        [solved] Resuelto, { $score }
        [late] Resuelto tarde, { $score }
        [begun] En curso
       *[unplayed] Sin resolver
    }
pages-streak =
    { $days ->
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }

calendar-title = Días pasados
calendar-intro =
    Todos reciben los mismos tableros en la misma fecha. Se complican de lunes a domingo. Resolver
    uno tarde no suma a la racha.
calendar-weekday =
    { $weekday ->
        [0] lun
        [1] mar
        [2] mié
        [3] jue
        [4] vie
        [5] sáb
       *[6] dom
    }
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-no-later = Este es el mes más reciente.
calendar-go-to-date = Ir a la fecha
calendar-keys =
    Las flechas eligen un día, y Re Pág y Av Pág, un mes. Tab lleva a los tableros de ese día.
calendar-played-day = { $date }. { $results }
calendar-result = { $daily }: { $result }.
calendar-board = { $daily }, { $date }
calendar-solved = Resuelto
calendar-solved-in = Resuelto en { $time }
calendar-late-in = Tarde, en { $time }
calendar-key-solved = Resuelto a tiempo
calendar-key-late = Resuelto tarde

stats-title = Estadísticas
stats-empty-title = Todo empieza con tu primera victoria
stats-empty-text =
    Aquí se reúnen rachas, estrellas y récords según juegas. Resuelve un tablero de hoy para empezar
    una racha.
stats-empty-import = ¿Jugaste en otro dispositivo? Importa tu progreso en Ajustes.
stats-none-solved = Aún no has resuelto nada. El tablero de hoy empieza una racha.
stats-solved = Resueltos
stats-solved-outside-runs = Resueltos fuera de partida
stats-streak = Racha diaria
stats-best-streak = Mejor racha
stats-best-level = Mejor nivel
stats-high-score = Récord
stats-strict-high-score = Récord estricto
stats-stars = Estrellas ganadas
stats-star-boards =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }: { $boards ->
        [one] { $boards } tablero
       *[other] { $boards } tableros
    }
stats-grade = Dificultad
stats-ungraded = Sin clasificar
stats-all-boards = Todos
stats-best-time = Récord
stats-mean-time = Media
stats-no-time = ninguno
stats-timer-off = Para ver aquí tus tiempos, activa el cronómetro en Ajustes.

levels-title = Niveles
levels-intro =
    Repite cualquier nivel que hayas alcanzado. En la práctica no hay vidas, y las pistas son
    gratis.
levels-empty-title = Aún no hay niveles
levels-empty-text = Empieza una partida de Camino del Agua, y cada nivel que alcances estará aquí.
levels-empty-link = Elegir un juego
levels-not-won = Aún sin ganar
levels-best =
    Récord: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }{ $route ->
        [cheapest] , coste mínimo
       *[other] {""}
    }
levels-practice =
    Ganado en práctica: { $drops ->
        [one] { $drops } gota
       *[other] { $drops } gotas
    }{ $route ->
        [cheapest] , coste mínimo
       *[other] {""}
    }
levels-run-board = Practicar el nivel { $level } de esta partida
levels-resume = Continuar aquí tu partida
levels-pages = Páginas de niveles
levels-range = { $from } a { $to } de { $reached }
levels-previous = Página anterior
levels-next = Página siguiente
levels-find = Buscar nivel
levels-go = Ir
levels-not-reached = Elige un nivel de 1 a { $reached }.
levels-on-this-page = El nivel { $level } está en esta página.
