lesson-title = Où va l’eau ?
lesson-pitch = Une leçon toute prête de 40 minutes pour des élèves d’environ onze ans, sur écran ou sur papier.
lesson-example = Exemple résolu
lesson-task = À vous
lesson-answer-line = Réponse :
lesson-choose = Choisissez { $cells }.
lesson-choose-answer = Répondez sur la carte.
lesson-key-well = Puits
lesson-key-village = Village
lesson-online = Pour jouer sur écran : { $address }

lesson-1 = Suivre une goutte de pluie
lesson-1-words =
    Chaque nombre est une altitude. L’eau coule vers chaque voisine plus basse : une case qui la
    touche par un côté, pas par un coin. La rive est la rangée qui borde la mer.
lesson-1-example = Les nombres sont des altitudes. De C2, la goutte va aux voisines plus basses, B2 et D2, puis jusqu’à B5 et D5.
lesson-1-task = Une goutte est tombée en B2, D2 ou D3. Suivez chacune. Laquelle n’atteint la rive qu’en C6, E6 et F6 ?
lesson-2 = Griser un bassin versant
lesson-2-words =
    Une jauge mesure l’eau qui l’atteint, et affiche son compte dans un cadre, avec son altitude dans le coin. Son bassin versant
    est tout le terrain dont l’eau lui parvient.
lesson-2-example = De la jauge D3, montez aux voisines plus hautes : D2, puis D1 et E2, puis E1. C’est son bassin versant.
lesson-2-task = L’eau de 7 cases atteint la jauge B4. Remontez la pente, et grisez son bassin versant.
lesson-3 = Trouver le point d’entrée
lesson-3-words =
    Un colorant est entré dans la rivière sur une seule case, puis a descendu avec l’eau. Une jauge
    indique 1 s’il l’a atteinte, et 0 sinon.
lesson-3-example = Le colorant atteint C4 : il vient de C1, C2 ou C3. Mais C1 et C2 alimentent aussi E3, qui indique 0. Reste C3.
lesson-3-task = Le colorant a atteint les jauges B3 et D4, mais pas la jauge B2. Sur quelle case est-il entré ?
lesson-4 = Relier trois villages
lesson-4-words =
    Une tranchée est une suite de cases creusées, côte à côte. Grisez des cases pour relier chaque
    village au puits. Chacune coûte 1 goutte. L’eau traverse les villages.
lesson-4-example = Trois tranchées séparées coûteraient 9 gouttes. En commun, c’est 5 : creusez C4, C3, C2, B3 et D3.
lesson-4-task = Reliez les trois villages au puits en creusant le moins possible. Y arrivez-vous avec 8 gouttes ?

lesson-teacher = Page de l’enseignant
lesson-timings = Déroulement
lesson-minutes = { $minutes } min
lesson-opening = Demander où va la pluie tombée sur le toit de l’école
lesson-discuss = Discussion
lesson-method =
    À chaque étape, lisez les définitions et parcourez l’exemple ensemble. Les élèves font ensuite
    l’exercice par deux.
lesson-answers = Réponses
lesson-1-answer = D3. Depuis B2 ou D2, l’eau atteint aussi A6.
lesson-2-answer = A1, A2, B2, A3, B3, A4 et C4. C3 est proche, mais s’écoule ailleurs.
lesson-3-answer = C3. C1, D1, C2 et D2 alimentent B3 et D4, mais aussi B2.
lesson-4-answer = 8 gouttes : C5, C4, B4, C3, C2, D3, E3 et F3.
lesson-question-1 = Pourquoi un produit renversé loin d’une rivière peut-il quand même y finir ?
lesson-question-2 = Que vous a appris une jauge à 0 ? Où placeriez-vous une jauge de plus ?
lesson-question-3 = Une tranchée commune demande moins de travail. Quels problèmes ce partage peut-il poser ?
lesson-differences = En quoi le modèle diffère des vraies rivières
lesson-differences-text =
    Ici l’eau prend toutes les descentes : les rivières se divisent et les bassins se recouvrent. Les
    vraies rivières se rejoignent le plus souvent. Ici rien ne s’infiltre ni ne s’évapore, le colorant
    ne se dilue pas, et une jauge ne fait que compter. Les tranchées ignorent la pente. Ces cartes
    sont inventées. Pour de vraies altitudes, tirées d’ETOPO5 (NOAA), ouvrez l’Atlas du jeu.
lesson-guest = Sur un ordinateur partagé, ce lien fait repartir chaque élève de zéro : { $address }
lesson-caveat = Cette leçon et ses traductions sont produites par un modèle d’IA. Elle n’a pas été essayée en classe.
