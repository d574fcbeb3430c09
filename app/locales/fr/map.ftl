map-flow = Pente
map-heights = Altitudes
map-arrows = Flèches de pente

map-sea = mer
map-ocean = océan
map-wall = mur de montagnes
map-land = altitude { $height }, écoulement { $sides }
map-pit = altitude { $height }, ne s’écoule pas
map-shore = rive
map-gold = rive dorée
map-wet = mouillée
map-wrongly-wet = mouillée à tort
map-ruled-out = exclue
map-hinted = aide
map-answer = solution
map-spring = source { $number }

map-higher = plus haut, { $neighbour }
map-lower = plus bas, { $neighbour }
map-level = même altitude, { $neighbour }

map-legend = Légende
map-key-height = Altitude croissante
map-key-level = Palier : l’eau s’arrête
map-key-gold = Rive dorée
map-key-dry = Rive sèche
map-key-mist = Brume
map-key-spring = Source
map-key-wrong = Mouillée à tort
map-key-ruled-out = Exclue
map-key-note = Votre note
map-key-catchment = Versant d’un indice
map-key-gauge-short = Jauge de 2, il en manque 1
map-key-gauge-met = Jauge juste
map-key-gauge-over = Jauge en excès
map-key-sea = Mer
map-key-wall = Montagnes
map-key-flow = L’eau coule par là
map-key-struck = Pas une source
map-key-lit =
    { $clues ->
        [one] Libre, alimente l’indice de ce signe
       *[other] Libre, alimente les deux indices
    }
map-key-fed = Alimenté par la case pointée ou maintenue

map-chosen-short = { $cell } : encore { $count }
map-chosen-gold = { $cell } : au moins 1
map-chosen-met = { $cell } : juste
map-chosen-over = { $cell } : { $count } de trop
