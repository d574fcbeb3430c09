settings-title = Réglages
settings-appearance = Apparence
settings-theme = Thème
settings-system = Système
settings-light = Clair
settings-dark = Sombre
settings-clouds-help = Immobilise le ciel derrière le menu.
settings-play = Jeu
settings-timer = Chrono
settings-timer-help =
    Chronomètre chaque grille et garde vos records. Il s’arrête quand l’onglet est masqué. Les
    parties de Chemin d’eau ne sont jamais chronométrées.
settings-two-taps-help =
    Dans Bassin, le premier appui ne fait que choisir la case, pour qu’un faux geste ne coûte pas
    d’étoile.
settings-heights-help = Un nombre sur chaque case de la carte.
settings-arrows-help = Une flèche partout où l’eau coule vers une voisine.

settings-progress = Votre progression
settings-progress-intro =
    La progression n’est gardée que dans ce navigateur. Exportez-la pour en garder une copie ou la
    transférer. Une importation s’ajoute à ce qui est ici, sans rien perdre.
settings-import = Importer une progression
settings-safari = Dans Safari, et sur iPhone ou iPad
settings-safari-deletes =
    Safari peut supprimer les sauvegardes d’un site après une semaine sans visite. Pour garder les
    vôtres, choisissez Partager puis Sur l’écran d’accueil, ou exportez-les de temps en temps.
settings-safari-home-screen =
    L’application de l’écran d’accueil démarre vide. Exportez d’abord votre progression ici, puis
    importez-la là-bas.
settings-exported = Votre progression a été exportée.
settings-imported = Progression importée. Ajouts : { $added }. Mises à jour : { $updated }.
settings-nothing-new = Vous avez déjà tout ce que contient ce fichier.

settings-refused = { $cause } Rien n’a été modifié.
settings-file-unreadable = Le navigateur n’a pas pu lire ce fichier.
settings-file-too-large = Ce fichier dépasse la limite de { $megabytes } Mo.
settings-file-empty = Ce fichier est vide.
settings-file-wrong = Ce n’est pas un fichier de progression Wellspring.
settings-file-cut-short = Ce fichier est tronqué.
settings-file-malformed = Ce fichier n’est pas du JSON valide à la ligne { $line }.
settings-file-newer = Ce fichier vient d’un Wellspring plus récent. Rechargez pour mettre à jour.
settings-no-room = Le stockage de ce navigateur est bloqué, ou n’a pas de place pour ce fichier.

import-settings = Réglages modifiés : { $names }.
import-board-view = l’affichage des grilles
import-handmade = Une grille faite main
import-kept-ours = { $board } avait deux essais inachevés. Là où ils diffèrent, celui de cet appareil a été gardé.
import-kept-theirs = { $board } avait deux essais inachevés. Là où ils diffèrent, celui du fichier a été gardé.
import-left-out =
    { $count ->
        [one] Un enregistrement, endommagé ou trop récent, a été laissé de côté
       *[other] { $count } enregistrements, endommagés ou trop récents, ont été laissés de côté
    } : { $names }.
import-newer =
    { $newer ->
        [one] Un enregistrement demande un Wellspring plus récent, et il est conservé en attendant.
       *[other] { $newer } enregistrements demandent un Wellspring plus récent, et sont conservés en attendant.
    }
import-not-text = Ce fichier n’est pas du texte valide. S’il vient d’un éditeur, réenregistrez-le en UTF-8.

guest-section = Sur un ordinateur partagé
guest-help = Un invité part de zéro, sans jamais voir ni modifier la progression d’ici. Ce qu’il fait dure jusqu’à ce qu’il quitte ou ferme l’onglet.
guest-play = Jouer en invité
