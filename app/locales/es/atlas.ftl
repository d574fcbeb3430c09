atlas-title = Atlas
atlas-after-lessons = Seguir con el Atlas
atlas-intro = Doce islas reales enseñan Medidores, idea por idea. Juégalas en el orden que quieras.
atlas-progress = Tableros resueltos: { $solved } de { $boards }
atlas-start = Empezar en { $island }
atlas-continue = Sigue: { $board }
atlas-complete = Todas las islas tienen sus ríos.
atlas-board-title = { $island } · { $place } de { $places }
atlas-board-unsolved = { $island }, tablero { $place }
atlas-board-suggested = { $island }, tablero { $place }, recomendado
atlas-board-solved = { $island }, tablero { $place }, { $stars } de 3 estrellas
atlas-scale = { $kilometres } km
atlas-map = Mapa de { $island }, de { $kilometres } km de lado
atlas-map-watered =
    Mapa de { $island }, de { $kilometres } km de lado, con los ríos que has encontrado
atlas-all-islands = Todas las islas
atlas-next-island = Rumbo a { $island }
atlas-truth =
    Las alturas son reales, y los manantiales, inventados. Los ríos de verdad suelen unirse donde
    estos se dividen.
atlas-credit =
    Alturas de ETOPO5, NOAA National Geophysical Data Center, promediadas en cada casilla.
atlas-no-such-board = Ese enlace pide un tablero del Atlas que no existe.

atlas-hawaii = Hawái
atlas-hawaii-idea = La costa
atlas-hawaii-1 =
    Las flechas señalan tierra más baja, y el agua las sigue todas. Pon un manantial que moje toda
    la orilla dorada y ninguna otra.
atlas-hawaii-moral =
    Probar es gratis: vuelve a elegir un manantial para quitarlo. Solo las pistas y rendirse cuestan
    estrellas.
atlas-hawaii-2 =
    Ahora hay dos manantiales, tierra adentro. Elige una casilla dorada para iluminar su vertiente:
    allí hay uno.
atlas-hawaii-3 =
    Pulsa Tachar lo seco. Una casilla sin cruz ni manantial está libre. Busca oro cuya vertiente
    tenga solo una libre.
atlas-sri-lanka = Sri Lanka
atlas-sri-lanka-idea = Los medidores
atlas-sri-lanka-1 =
    El oro solo dice que llega agua. Un medidor, el número enmarcado, cuenta los manantiales que le
    llegan. Tócalo para ver su vertiente.
atlas-sri-lanka-moral =
    Un medidor cuenta cada manantial una sola vez, aunque le lleguen varios de sus brazos.
atlas-sri-lanka-2 =
    Si un medidor se cumple, el resto de su vertiente está vacío. Elígelo para sombrearla, y otra
    vez para tacharla.
atlas-sri-lanka-3 =
    El oro pide al menos un manantial, y un medidor, su número exacto. Busca un indicio que pida
    todas sus casillas libres.
atlas-madagascar = Madagascar
atlas-madagascar-idea = Una lectura de 0
atlas-madagascar-1 =
    Un 0 también es una lectura: no le llega ningún manantial. Tachar lo seco descarta también su
    vertiente.
atlas-madagascar-moral = Saber dónde no están los manantiales es la mitad del trabajo.
atlas-madagascar-2 =
    Para tachar a mano, elige Descartar y toca o arrastra. Elige Manantial para volver a colocar.
atlas-madagascar-3 =
    Nunca hace falta adivinar. Si te atascas, Pista parte de tu posición, y primero solo dice dónde
    mirar.
atlas-sicily = Sicilia
atlas-sicily-idea = Un manantial en un río
atlas-sicily-1 =
    Un manantial puede estar en el río de otro. No moja ninguna orilla nueva, así que la costa no lo
    delata.
atlas-sicily-moral =
    La tierra mojada sigue libre. La costa no sabe contar manantiales, pero un medidor sí.
atlas-sicily-2 =
    Todo el oro puede estar mojado y aun así faltarle agua a un medidor. Mira también río abajo.
atlas-sicily-3 =
    Pueden solaparse tres ríos. Tacha la vertiente de cada medidor cumplido, y mira qué queda para
    los demás.
atlas-sardinia = Cerdeña
atlas-sardinia-idea = Indicios anidados
atlas-sardinia-1 =
    Elige dos medidores. Si las casillas libres de un 1 están todas dentro de otro 1, comparten
    manantial. Descarta el resto.
atlas-sardinia-moral =
    Si el indicio interior se lleva todo lo que pide el exterior, las casillas de fuera están
    vacías.
atlas-sardinia-2 =
    El oro pide un manantial, así que puede ser el indicio interior. Compara solo casillas libres,
    sin las cruces.
atlas-sardinia-3 =
    Un anidamiento abre el siguiente. Hasta tres indicios quedan iluminados, y Quitar sombra empieza
    de cero.
atlas-hokkaido = Hokkaido
atlas-hokkaido-idea = Restar
atlas-hokkaido-1 =
    Si un 1 está dentro de un 2, resta. ¿Cuántos manantiales quedan para las casillas libres de
    fuera?
atlas-hokkaido-moral = Si hay tantas casillas fuera como manantiales sobran, cada una tiene uno.
atlas-hokkaido-2 =
    Guíate por lo que le falta a un medidor, no por su número. Con un manantial arriba, un 3
    funciona como un 2.
atlas-hokkaido-3 =
    Unos anidamientos vacían las casillas de fuera, y otros las llenan. Marca con Quizá las que
    estés sopesando.
atlas-iceland = Islandia
atlas-iceland-idea = El total
atlas-iceland-1 =
    El número de manantiales es un indicio de toda la isla. Si un indicio pide todos los que quedan,
    no hay más en otro sitio.
atlas-iceland-moral =
    El total es un medidor cuya vertiente es todo, así que cualquier otro indicio está anidado en
    él.
atlas-iceland-2 =
    Resta también del total. Los manantiales que un medidor no admite están fuera de su vertiente.
atlas-iceland-3 = Cada manantial que encuentras cambia lo que queda. Vuelve a menudo al total.
atlas-ireland = Irlanda
atlas-ireland-idea = Solapamiento
atlas-ireland-1 =
    Un 2 y un 1 comparten solo algunas casillas libres, con un manantial como mucho. ¿Dónde está el
    otro del 2?
atlas-ireland-moral =
    El 2 necesitaba también el manantial del 1, así que el resto de la vertiente del 1 estaba vacío.
atlas-ireland-2 =
    Si no ayuda ningún anidamiento, elige dos medidores solapados. ¿Puede cumplirse el que más
    pide sin compartir?
atlas-ireland-3 =
    Un solapamiento decide ambos lados: las casillas propias de un medidor están llenas, y las del
    otro, vacías.
atlas-borneo = Borneo
atlas-borneo-idea = Sumar
atlas-borneo-1 =
    Los indicios sin casillas libres en común piden manantiales distintos. Súmalos. ¿Queda alguno
    para otro sitio?
atlas-borneo-moral =
    Varios indicios separados pueden agotar uno mayor, igual que un solo indicio anidado.
atlas-borneo-2 =
    A veces hacen falta tres indicios para agotar el total. Elígelos: no deben compartir casillas
    libres.
atlas-borneo-3 =
    Un medidor grande se agota igual que el total. Prueba antes los pasos sencillos, y suma cuando
    se acaben.
atlas-viti-levu = Viti Levu
atlas-viti-levu-idea = La niebla
atlas-viti-levu-1 =
    La niebla oculta la costa: cualquier orilla puede estar mojada o seca. Solo quedan los medidores
    y el total.
atlas-viti-levu-moral = La niebla quita indicios, pero no cambia ninguna forma de razonar.
atlas-viti-levu-2 =
    Sin orilla seca, casi todas las cruces salen de anidamientos. Empieza por medidores cercanos
    entre sí.
atlas-viti-levu-3 =
    Un medidor río abajo de otro cuenta también todos sus manantiales. Sigue el agua, y resta.
atlas-tasmania = Tasmania
atlas-tasmania-idea = Tableros difíciles
atlas-tasmania-1 =
    Un tablero difícil, sin nada nuevo: primero indicios sueltos, luego anidamientos, luego
    solapamientos y sumas.
atlas-tasmania-moral =
    Tras cada paso difícil, vuelve a buscar los fáciles. Una cruz suele iniciar una cadena.
atlas-tasmania-2 =
    Empieza por los indicios con menos casillas libres. Son los que más dicen de sus vecinos.
atlas-tasmania-3 =
    Un manantial que cumple muchos indicios puede ser erróneo. Ponlo solo cuando sepas decir por
    qué.
atlas-hainan = Hainan
atlas-hainan-idea = Difícil y con niebla
atlas-hainan-1 =
    Difícil y con niebla, como Medidores del día el fin de semana. El total suele ser la entrada.
atlas-hainan-moral = Si puedes con este, puedes con cualquier Medidores del día.
atlas-hainan-2 =
    Cuenta lo que le falta a cada medidor, y busca dos cuyas necesidades difieran en uno.
atlas-hainan-3 = El último tablero pide todo lo que han enseñado las islas. Tómate tu tiempo.
atlas-farewell =
    Esa era la última isla. Medidores del día trae un tablero nuevo cada día: fácil el lunes, y
    difícil desde el viernes.
