shell-copied = Copiado. Pégalo donde quieras.
shell-copy-this = Copia esto para compartirlo
shell-text-to-copy = Texto para compartir

shell-language = Idioma
shell-language-help =
    Las traducciones las ha hecho un modelo de IA, y ningún hablante las ha revisado.
shell-language-failed =
    No se pudieron cargar los textos en { $language }. Revisa tu conexión, y vuelve a elegirlo.

shell-cannot-save =
    Wellspring no puede guardar, porque el almacenamiento de este navegador está bloqueado o lleno.
    Puedes seguir jugando, y exportar tu progreso antes de irte.
shell-newer-save =
    Parte del progreso la guardó un Wellspring más reciente y se deja intacta. Recarga para
    actualizar.
shell-damaged-save =
    { $subject ->
        [run] Los datos de tu partida de Camino del Agua estaban dañados y se han apartado.
        [scores] Los datos de una puntuación de Camino del Agua estaban dañados y se han apartado.
        [path] Los datos de un tablero de Camino del Agua estaban dañados y se han apartado.
        [basin] Los datos de un tablero de Cuenca estaban dañados y se han apartado.
        [daily] Los datos de un resultado diario estaban dañados y se han apartado.
        [settings] Los datos de tus ajustes estaban dañados y se han apartado.
        [history] Lo guardado de algunos tableros antiguos estaba dañado y se ha apartado.
        [draft] Los datos de un borrador estaban dañados y se han apartado.
       *[board] Los datos de un tablero estaban dañados y se han apartado.
    } El resto de tu progreso está a salvo.
