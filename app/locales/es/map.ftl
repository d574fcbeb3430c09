map-flow = Flujo
map-heights = Alturas
map-arrows = Flechas de pendiente

map-sea = mar
map-ocean = océano
map-wall = muro de montañas
map-land = altura { $height }, desagua al { $sides }
map-pit = altura { $height }, no desagua
map-shore = orilla
map-gold = orilla dorada
map-wet = mojada
map-wrongly-wet = mojada por error
map-ruled-out = descartada
map-hinted = pista
map-answer = solución
map-spring = manantial { $number }

map-higher = más alta, { $neighbour }
map-lower = más baja, { $neighbour }
map-level = misma altura, { $neighbour }

map-legend = Leyenda
map-key-height = De bajo a alto
map-key-level = Llano: el agua se para
map-key-gold = Orilla dorada
map-key-dry = Orilla seca
map-key-mist = Niebla
map-key-spring = Manantial
map-key-wrong = Mojada por error
map-key-ruled-out = Descartada
map-key-note = Tu nota
map-key-catchment = Vertiente de un indicio
map-key-gauge-short = Medidor de 2: le falta 1
map-key-gauge-met = Medidor: se cumple
map-key-gauge-over = Medidor: le sobra
map-key-sea = Mar
map-key-wall = Montañas
map-key-flow = El agua baja por aquí
map-key-struck = No es un manantial
map-key-lit =
    { $clues ->
        [one] Libre, alimenta el indicio con este signo
       *[other] Libre, alimenta ambos indicios
    }
map-key-fed = Lo alimenta la casilla señalada o pulsada

map-chosen-short = { $cell } pide { $count } más
map-chosen-gold = { $cell } pide 1 o más
map-chosen-met = { $cell } se cumple
map-chosen-over = { $cell } tiene { $count } de más
