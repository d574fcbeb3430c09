learn-clean = Partida limpia: ningún manantial retirado.
learn-hardest = Técnica más difícil: { $technique }.
learn-one-clue = Un solo indicio
learn-trial = Ensayo y error

learn-show = Ver el razonamiento
learn-title = El razonamiento
learn-step = Paso { $number } de { $count }: { $technique }.
learn-back = Anterior
learn-next = Siguiente

learn-practise = Practicar
learn-practise-one = Practicar: { $technique }
learn-practice-board = Práctica: { $technique }
learn-no-such-technique = Ese enlace pide una técnica que no existe.

learn-needs =
    { $needs ->
        [one] falta { $needs }
       *[other] faltan { $needs }
    }
learn-open =
    { $count ->
        [one] { $count } libre
       *[other] { $count } libres
    }
learn-feeds = alimenta { $cells }
learn-feeds-nought = alimenta un 0
learn-height = altura { $height }
learn-wrong = error
learn-key-long-name = Leer todo sobre esta casilla
learn-long-names = Nombres de casilla largos
learn-long-names-help =
    En Medidores, el lector de pantalla lo dice todo de cada casilla, sin esperar a la tecla I.

learn-lift-wrong =
    { $count ->
        [one] Tu manantial en { $cells } está mal.
       *[other] Tus manantiales en { $cells } están mal.
    }
learn-shore-is-free =
    { $cell } es orilla, y los manantiales nacen tierra adentro. No cuenta como fallo.
