made-untitled = { $puzzle }, fait main
made-titled = { $puzzle } : « { $title } »
made-open-in-workshop = Ouvrir dans l’Atelier
made-back-to-workshop = Retour à l’Atelier

made-refused-title = Cette grille ne peut pas être ouverte
made-refused-advice = Redemandez le lien à la personne qui l’a envoyé, ou créez votre propre grille.
made-no-board = Ce lien ne contient aucune grille faite main.
made-cut-short = Ce lien est tronqué.
made-changed = Ce lien est mal saisi, ou a été modifié en route.
made-newer = Cette grille vient d’un Wellspring plus récent. Rechargez pour mettre à jour.
made-title-cut-short = Le titre de ce lien est tronqué.
made-title-changed = Le titre de ce lien a été modifié.
made-size =
    Un côté d’une telle grille a de { $least } à { $most } cases, et celui-ci en a { $size }.
made-undrained = Cette grille ne peut pas exister : { $cell } ne s’écoule pas vers l’océan.
made-flawed-at = Cette grille ne peut pas exister : ce qui est en { $cell } enfreint une règle.
made-too-large = Cette grille a plus de terres, de sources ou de jauges que son jeu n’en permet.
made-incomplete =
    Cette grille ne peut pas exister : il lui manque des terres, des sources, un puits, des villages
    ou de quoi creuser.
made-no-answer = Cette grille n’a pas de solution.
made-ambiguous = Cette grille a plusieurs solutions.
made-gave-up = La recherche des sources de cette grille a pris trop de temps.
