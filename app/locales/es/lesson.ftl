lesson-title = ¿Adónde va el agua?
lesson-pitch = Una clase preparada de 40 minutos para alumnos de unos once años, en pantalla o en papel.
lesson-example = Ejemplo resuelto
lesson-task = Te toca
lesson-answer-line = Respuesta:
lesson-choose = Elige { $cells }.
lesson-choose-answer = Responde en el mapa.
lesson-key-well = Pozo
lesson-key-village = Aldea
lesson-online = Para jugar en pantalla: { $address }

lesson-1 = Sigue una gota de lluvia
lesson-1-words =
    Cada número es una altura. El agua baja a cada vecina más baja: una casilla que comparte un lado,
    no una esquina. La orilla es la fila junto al mar.
lesson-1-example = Los números son alturas. Desde C2 la gota va a cada vecina más baja, B2 y D2, y sigue hasta B5 y D5.
lesson-1-task = Una gota cayó en B2, D2 o D3. Sigue cada una. ¿Cuál llega a la orilla solo en C6, E6 y F6?
lesson-2 = Sombrea una cuenca
lesson-2-words =
    Un medidor mide el agua que le llega, y muestra su cuenta en un marco, con su altura en la esquina. Su cuenca es todo el
    terreno cuya agua llega hasta él.
lesson-2-example = Desde el medidor de D3, sube a las vecinas más altas: D2, luego D1 y E2, luego E1. Esa es su cuenca.
lesson-2-task = El agua de 7 casillas llega al medidor de B4. Sube desde él y sombrea su cuenca.
lesson-3 = Descubre por dónde entró al río
lesson-3-words =
    Un tinte entró al río por una sola casilla, y bajó con el agua. Un medidor marca 1 si le llegó el
    tinte, y 0 si no.
lesson-3-example = El tinte llegó a C4: entró por C1, C2 o C3. Pero C1 y C2 también alimentan E3, que marca 0. Queda C3.
lesson-3-task = El tinte llegó a los medidores de B3 y D4, pero no al de B2. ¿Por qué casilla entró?
lesson-4 = Une tres aldeas
lesson-4-words =
    Una zanja es una línea de casillas cavadas, lado con lado. Sombrea casillas para unir cada aldea
    con el pozo. Cada una cuesta 1 gota. El agua atraviesa las aldeas.
lesson-4-example = Tres zanjas separadas costarían 9 gotas. Una compartida cuesta 5: cava C4, C3, C2, B3 y D3.
lesson-4-task = Une las tres aldeas con el pozo cavando lo menos posible. ¿Lo consigues con 8 gotas?

lesson-teacher = Página del docente
lesson-timings = Tiempos
lesson-minutes = { $minutes } min
lesson-opening = Preguntar adónde va la lluvia del tejado de la escuela
lesson-discuss = Debate
lesson-method =
    En cada paso, lean las definiciones y repasen juntos el ejemplo. Después, los alumnos hacen el
    ejercicio por parejas.
lesson-answers = Respuestas
lesson-1-answer = D3. Desde B2 o D2, el agua llega también a A6.
lesson-2-answer = A1, A2, B2, A3, B3, A4 y C4. C3 está cerca, pero desagua en otra parte.
lesson-3-answer = C3. C1, D1, C2 y D2 alimentan B3 y D4, pero también B2.
lesson-4-answer = 8 gotas: C5, C4, B4, C3, C2, D3, E3 y F3.
lesson-question-1 = ¿Por qué algo derramado lejos de un río puede acabar en él?
lesson-question-2 = ¿Qué te dijo un medidor que marcaba 0? ¿Dónde pondrías un medidor más?
lesson-question-3 = Una zanja compartida exige cavar menos. ¿Qué problemas puede traer compartirla?
lesson-differences = En qué se diferencia el modelo de los ríos reales
lesson-differences-text =
    Aquí el agua toma todas las bajadas: los ríos se dividen y las cuencas se solapan. Los ríos reales
    suelen unirse. Aquí nada se filtra ni se evapora, el tinte no se diluye y un medidor solo cuenta.
    Las zanjas ignoran la pendiente. Estos mapas son inventados. Para ver alturas reales, de ETOPO5
    (NOAA), abre el Atlas del juego.
lesson-guest = En equipos compartidos, con este enlace cada alumno empieza de cero: { $address }
lesson-caveat = Esta clase y sus traducciones las hizo un modelo de IA. No se ha probado en un aula.
