link-fresh-board-instead = { $cause } Aquí tienes un tablero nuevo en su lugar.
link-menu-instead = { $cause } Aquí tienes el menú principal en su lugar.
link-day-not-begun = Los tableros del { $date } aún no han salido.
link-no-code = Falta el código del tablero.
link-no-code-in-link = Ese enlace no contiene ningún código de tablero.
link-code-too-long = Eso es demasiado largo para un código de tablero.
link-too-long = Ese enlace es demasiado largo para ser nuestro.
link-level = El nivel de ese enlace está cortado o mal escrito.
link-level-number = Ese enlace pide un nivel que no existe.
link-level-version = Ese nivel viene de un Wellspring más reciente, o está mal escrito.
link-date = La fecha de ese enlace no es una fecha real, como 2027-01-31.
link-lesson = Ese enlace pide una lección que no existe.
link-screen = Ese enlace pide una pantalla que no existe.
link-month = El mes de ese enlace no es un mes real, como 2027-01.
link-page = Ese enlace pide una página que no existe.

link-code-other-kind = Este código es de otro juego, o su primera letra está mal escrita.
link-code-cut-short = Este código está cortado.
link-code-overlong = Este código es demasiado largo.
link-code-changed = Este código no pasa la comprobación: está mal escrito, alterado o cortado.
link-code-impossible = Este código describe un tablero que no puede existir.
link-code-length = Un código de tablero tiene 9 caracteres, y este tiene { $length }.
link-code-space =
    Un código de tablero solo lleva letras A-Z y a-z, cifras, - y _, y este tiene un espacio.
link-code-character =
    Un código de tablero solo lleva letras A-Z y a-z, cifras, - y _, y este tiene { $character }.
link-quoted = «{ $text }»
link-code-version =
    Este código es de una versión desconocida ({ $version }). Está mal escrito, o viene de un
    Wellspring más reciente.
link-code-settings =
    Este código tiene un valor fuera de rango, así que quizá esté mal escrito. { $cause }
link-out-of-range = { $axis }: el valor debe estar entre { $low } y { $high }, pero es { $value }.
link-no-ocean = Al menos un lado debe ser océano, así que no puede haber cuatro muros.
link-unknown-wall = Un muro debe ser N, E, S o W.
link-axis-size = Tamaño
link-axis-springs = Manantiales
link-axis-walls = Muros
link-axis-aging = Erosión
link-axis-reach = Alcance
link-axis-seed = Semilla del terreno
