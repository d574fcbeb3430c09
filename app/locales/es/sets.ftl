sets-title = Series
sets-intro = Varios tableros en un solo enlace, para jugar o imprimir.
sets-yours = Tus series
sets-new = Nueva serie
sets-all = Todas las series
sets-untitled = Serie sin título
sets-count =
    { $count ->
        [one] { $count } tablero
       *[other] { $count } tableros
    }
sets-field-title = Título
sets-field-author = Autor (opcional)
sets-boards = Tableros
sets-caption = Texto del tablero { $number }
sets-caption-hint = Texto (opcional)
sets-up = Subir el tablero { $number }
sets-down = Bajar el tablero { $number }
sets-remove = Quitar el tablero { $number }
sets-put-back = Volver a ponerlo
sets-moved = Ahora es el tablero { $number } de { $count }.
sets-removed = Se quitó el tablero { $number }.
sets-unreadable = No se puede abrir
sets-used = { $count } de { $most } tableros. El enlace usa { $length } de sus { $limit } caracteres.
sets-guest = Pedir el modo invitado, para equipos compartidos
sets-play = Jugar
sets-play-link = Enlace de juego
sets-from-pack = Editar como serie
sets-shared = Wellspring · { $name }: tableros para jugar
sets-empty = Añade primero un tablero.
sets-too-many = Una serie tiene como mucho { $most } tableros. Quita algunos.
sets-too-long = El enlace es demasiado largo. Quita un tablero hecho a mano, o acorta algunos textos.
sets-bad-board = El tablero { $number } no se puede abrir. Quítalo, o recarga para actualizar.

sets-add = Añadir tableros
sets-add-new = Tableros nuevos
sets-add-grade = Dificultad
sets-add-generated = Añadir tableros nuevos
sets-add-atlas = Tablero del Atlas
sets-add-from-atlas = Añadir del Atlas
sets-add-code = Código o enlace de un tablero, un cuaderno o una serie
sets-add-pasted = Añadir del enlace
sets-add-drafts = Tus borradores
sets-adding = Añadiendo…
sets-added =
    { $count ->
        [one] Se añadió { $count } tablero. La serie tiene { $total }.
       *[other] Se añadieron { $count } tableros. La serie tiene { $total }.
    }
sets-no-board = Ese enlace no lleva a ningún tablero.
sets-draft-unready = Ese borrador no está listo. Termínalo antes en el Taller.
sets-full = Una serie admite { $most } tableros, así que queda sitio para { $room } más.

sets-by = De { $author }
sets-place = { $number } de { $count } · { $name }
sets-overview = Todos los tableros
sets-next = Siguiente
sets-skip = Saltar este tablero
sets-to-result = Ver tu resultado
sets-start = Empezar
sets-continue = Seguir con el tablero { $number }
sets-progress = Resueltos: { $solved } de { $count }
sets-result = Tu resultado
sets-your-name = Tu nombre (opcional)
sets-copy = Copiar
sets-solved = resuelto
sets-unsolved = sin resolver
sets-gave-up = solución mostrada
sets-drops =
    { $count ->
        [one] { $count } gota
       *[other] { $count } gotas
    }
sets-hints =
    { $count ->
        [0] sin pistas
        [one] { $count } pista
       *[other] { $count } pistas
    }

sets-link-cut = El enlace de esa serie está cortado. Pídelo entero a quien te lo envió.
sets-link-changed = El enlace de esa serie está mal escrito, o cambió por el camino.
sets-link-long = Ese enlace es demasiado largo para una serie, que tiene como mucho { $limit } caracteres.
sets-link-newer = Esa serie viene de un Wellspring más nuevo. Recarga para actualizar.
sets-link-impossible = Ese enlace describe una serie que no puede existir.
sets-link-place = Ese enlace pide un tablero que su serie no tiene.
