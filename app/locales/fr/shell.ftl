shell-copied = Copié. Collez-le où vous voulez.
shell-copy-this = Copiez ceci pour le partager
shell-text-to-copy = Texte à partager

shell-language = Langue
shell-language-help =
    Les traductions sont faites par un modèle d’IA, et aucun locuteur ne les a relues.
shell-language-failed =
    Les textes de la langue { $language } n’ont pas pu être chargés. Vérifiez votre connexion, puis
    choisissez-la à nouveau.

shell-cannot-save =
    Wellspring ne peut pas sauvegarder, car le stockage de ce navigateur est bloqué ou plein. Vous
    pouvez continuer à jouer, et exporter votre progression avant de partir.
shell-newer-save =
    Une partie de la progression vient d’un Wellspring plus récent et reste intacte. Rechargez pour
    mettre à jour.
shell-damaged-save =
    { $subject ->
        [run] La sauvegarde de votre partie de Chemin d’eau était endommagée et a été mise de côté.
        [scores] La sauvegarde d’un score de Chemin d’eau était endommagée et a été mise de côté.
        [path] La sauvegarde d’une grille de Chemin d’eau était endommagée et a été mise de côté.
        [basin] La sauvegarde d’une grille de Bassin était endommagée et a été mise de côté.
        [daily] La sauvegarde d’un résultat du jour était endommagée et a été mise de côté.
        [settings] La sauvegarde de vos réglages était endommagée et a été mise de côté.
        [history] La sauvegarde d’anciennes grilles était endommagée et a été mise de côté.
        [draft] La sauvegarde d’un brouillon était endommagée et a été mise de côté.
       *[board] La sauvegarde d’une grille était endommagée et a été mise de côté.
    } Le reste de votre progression est intact.
