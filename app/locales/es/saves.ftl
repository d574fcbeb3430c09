saves-improved-late = Mejorado tarde. El día conserva { $score }.
saves-late-score = Mejorado tarde: { $score }
saves-export = Exportar progreso
saves-export-failed = Este navegador no permitió guardar el archivo.
saves-backup-offer = Safari borra el progreso de un sitio tras una semana sin visitas. Pon tu racha a salvo en un archivo.
saves-share-file = Guardar archivo de progreso

guest-on = Juegas como invitado
guest-leave = Salir
guest-leave-title = ¿Dejar de jugar como invitado?
guest-leave-text = Se borrará todo lo que hiciste como invitado. Para conservarlo, expórtalo antes desde Ajustes.
guest-leave-agree = Borrar y salir
