shelf-ready = Prêt
shelf-not-ready = Pas prêt
shelf-checking = Vérification…
shelf-deleted = Supprimé
shelf-delete = Supprimer { $name }
shelf-restore = Rétablir { $name }
