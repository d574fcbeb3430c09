common-page-title = { $screen } – Wellspring
common-main-menu = Menú principal
common-undo = Deshacer
common-redo = Rehacer
common-hint = Pista
common-restart = Reiniciar
common-give-up = Rendirse
common-print = Imprimir
common-share = Compartir
common-copied = Copiado
common-close = Cerrar
common-cancel = Cancelar
common-dismiss = Ocultar
common-daily-path = Camino del día
common-villages = Aldeas
common-daily-villages = Aldeas del día
common-daily-basin = Cuenca del día
common-undone = Deshecho.
common-redone = Rehecho.
common-stars = { $stars } de 3 estrellas
common-footer =
    Wellspring es un juego independiente. Apoya a charity: water, pero la organización no lo ha
    creado ni lo avala.

common-north = norte
common-east = este
common-south = sur
common-west = oeste
common-span = { $from } a { $to }
common-more-cells = { $count } más
