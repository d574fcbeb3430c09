shelf-ready = Listo
shelf-not-ready = No está listo
shelf-checking = Comprobando…
shelf-deleted = Eliminado
shelf-delete = Eliminar { $name }
shelf-restore = Recuperar { $name }
