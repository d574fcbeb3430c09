panel-new-board = Tablero nuevo
panel-easy = Fácil
panel-medium = Medio
panel-hard = Difícil
panel-random = Al azar
panel-all-locked = Todos los ajustes están bloqueados, así que no hay nada que variar.
panel-not-found =
    No se encontró ningún tablero de dificultad «{ $grade }» con estos bloqueos. Desbloquea un
    ajuste y vuelve a probar.
panel-code = Código de tablero
panel-printed-code = Código de tablero:

panel-settings = Ajustes del tablero
panel-aging-meaning = Cuánto ha tallado la erosión el terreno
panel-reach-meaning = Los manantiales tienden al llano con 0, y a la cima con 10
panel-lock-size = Bloquear el tamaño
panel-lock-springs = Bloquear los manantiales
panel-lock-walls = Bloquear los muros
panel-lock-aging = Bloquear la erosión
panel-lock-reach = Bloquear el alcance
panel-lock-seed = Bloquear la semilla del terreno
panel-north = Norte
panel-east = Este
panel-south = Sur
panel-west = Oeste
panel-reroll-terrain = Generar otro terreno
panel-seed-locked = La semilla del terreno está bloqueada. Desbloquéala para generar otro terreno.
panel-bad-seed = La semilla del terreno es un entero de 0 a { $most }.

panel-tight =
    La costa es corta para tantos manantiales, así que un tablero puede tener varias soluciones.
    Prueba { $remedies }.
panel-fewer-springs =
    { $springs ->
        [one] como mucho { $springs } manantial
       *[other] como mucho { $springs } manantiales
    }
panel-larger = un tamaño de { $size } o más
panel-fewer-walls = menos muros
panel-out-of-reach = Estos ajustes no dan ningún tablero, así que se queda el anterior. Prueba otro tamaño, número de manantiales o terreno.
