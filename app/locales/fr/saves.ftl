saves-improved-late = Amélioré en retard. La journée garde { $score }.
saves-late-score = Amélioré en retard : { $score }
saves-export = Exporter la progression
saves-export-failed = Ce navigateur n’a pas voulu enregistrer le fichier.
saves-backup-offer = Safari efface la progression d’un site après une semaine d’absence. Mettez votre série à l’abri dans un fichier.
saves-share-file = Enregistrer le fichier

guest-on = Vous jouez en invité
guest-leave = Quitter
guest-leave-title = Ne plus jouer en invité ?
guest-leave-text = Tout ce que vous avez fait en invité sera effacé. Pour le garder, exportez-le d’abord depuis les Réglages.
guest-leave-agree = Effacer et quitter
