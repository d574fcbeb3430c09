guide-how-to-play = Comment jouer
guide-legend = Légende
guide-rules = Toutes les règles
guide-lessons = Leçons
guide-try-tiny = Essayer en petit
guide-new-here = Vous débutez ?
guide-no-thanks = Non merci
guide-tiny-title = { $puzzle } · En petit
guide-back = Retour à votre grille
guide-try-easy = Essayer une grille facile
guide-below = Plus bas : une nouvelle grille

guide-sentence =
    { $picture ->
        [path-1]
            Partez du puits, et touchez ou glissez de case en case. Chaque case de sol sec coûte une
            goutte.
        [path-2] Les canaux bleus ne coûtent rien : le détour est souvent le moins cher.
        [path-3] Atteignez le village avant d’épuiser vos gouttes, puis appuyez sur Valider.
        [villages-1]
            Chaque village attend l’eau du puits. Les canaux à sec ne sont pas des murs : ils
            portent l’eau gratuitement.
        [villages-2]
            Touchez le sol pour le creuser, pour une goutte, et à nouveau pour la récupérer.
        [villages-3]
            Faites partager une tranchée aux villages. Le par est le minimum de gouttes, et vaut
            trois étoiles.
        [basin-1]
            Les nombres sont des altitudes. L’eau d’une source cachée coule vers chaque voisine plus
            basse, et la rive qu’elle atteint est dorée.
        [basin-2]
            Touchez l’or, gratuitement, pour ombrer les terres qui s’y écoulent. Une source s’y
            trouve.
        [basin-3]
            Touchez une terre pour y verser de l’eau. Si elle atteint une rive non dorée, ce n’était
            pas une source, et cela peut coûter une étoile.
        [gauges-1]
            L’eau d’une source suit chaque flèche, jusqu’à la rive. Une jauge, le nombre encadré,
            compte les sources dont l’eau l’atteint.
        [gauges-2]
            Touchez une jauge, ou la rive dorée, pour voir les terres qui s’y écoulent. La jauge y
            veut son nombre exact de sources, et l’or au moins une.
       *[gauges-3]
            Le reste de la rive doit rester sec : appuyez sur Barrer le sec. Puis touchez les cases
            qu’un indice exige encore, pour y placer des sources.
    }
guide-picture =
    { $picture ->
        [path-1]
            Un chemin part du puits en A1 et traverse le sol en B1 et C1, soit 2 de ses 6 gouttes.
        [path-2] Le chemin suit six cases de canal, de D1 à F4, et n’a toujours coûté que 2 gouttes.
        [path-3]
            Il traverse le sol en F5 jusqu’à un second canal, et atteint le village en H8 pour 3
            gouttes.
        [villages-1]
            Le puits est en A5, et un canal à sec en C5 et C4. Les villages en B2 et D2 n’ont pas
            d’eau.
        [villages-2]
            B5 est creusée, entre le puits et le canal. L’eau la remplit, et tout le canal aussi.
        [villages-3]
            C3 et C2 sont creusées aussi. C2, entre les villages, les dessert tous deux, pour 3
            gouttes en tout.
        [basin-1]
            Une source d’altitude 6 coule à l’ouest et à l’est, par les altitudes 4, 2 et 1, vers
            deux cases dorées. Elle n’entre pas dans le 6 au sud, de même altitude.
        [basin-2]
            L’or en B5 est choisi. Chaque case dont l’eau y descend est ombrée, dont la source en
            C3.
        [basin-3]
            L’eau versée en C2, juste au-dessus de la source, atteint l’or, mais aussi la rive sèche
            en A5 et E5, qui rougit.
        [gauges-1]
            Des sources d’altitude 6 et 4 coulent toutes deux vers une jauge qui marque 2, puis vers
            la rive dorée. La plus haute alimente aussi une seconde case dorée.
        [gauges-2] La jauge en B4 est choisie. Chaque case dont l’eau y descend est mise en valeur.
       *[gauges-3]
            Chaque case qui s’écoule vers la rive sèche est barrée. Il ne reste au 2 que B3 et C3 :
            ce sont deux sources.
    }

guide-step =
    { $step ->
        [path-start] L’eau doit aller du puits au village. Touchez le puits, dans l’anneau.
        [path-step] Touchez la case suivante, ou glissez. Le sol sec coûte une de vos 6 gouttes.
        [path-canal] Les canaux bleus ne coûtent rien. Suivez-les vers le village.
        [path-back]
            Par là, 6 gouttes ne suffiront pas. Touchez votre chemin dans l’anneau pour le
            reprendre, gratuitement.
        [path-submit] Vous avez atteint le village. Appuyez sur Valider.
        [villages-dig]
            Les deux villages attendent l’eau du puits. Touchez l’anneau pour y creuser. Cela coûte
            une goutte.
        [villages-canal] Le canal s’est rempli tout seul, gratuitement. Creusez à son extrémité.
        [villages-par]
            Le par est le minimum de gouttes : 3 ici. Une seule case de plus dessert les deux
            villages.
        [villages-fill]
            La case dans l’anneau est de trop. Touchez-la encore pour la reboucher et récupérer la
            goutte.
        [basin-gold]
            Les nombres sont des altitudes. L’eau d’une source cachée est descendue aux deux cases
            dorées. Touchez l’or dans l’anneau.
        [basin-pour]
            Les terres ombrées s’écoulent vers cet or : la source s’y trouve. Est-ce le 8 ? Touchez
            l’anneau pour y verser de l’eau.
        [basin-spring]
            Non : une source ne mouille que la rive dorée. Sur une vraie grille, une
            erreur peut coûter une étoile. Essayez l’anneau.
        [gauges-gauge]
            L’eau descend en suivant les flèches. Le 2 encadré est une jauge : deux sources cachées
            l’atteignent. Touchez-la.
        [gauges-dry]
            Ses sources sont dans ce versant. Mais l’eau ne doit atteindre que la rive dorée.
            Appuyez sur Barrer le sec.
        [gauges-place]
            Il ne reste que deux cases qui s’écoulent vers le 2 : ce sont les sources. Touchez
            l’anneau pour en placer une.
        [gauges-second]
            Il manque une source à la jauge, et chaque case dorée veut de l’eau. Placez l’autre
            source.
        [gauges-lift]
            La source dans l’anneau ne convient pas. Touchez-la encore pour la retirer,
            gratuitement.
       *[done] Vous savez l’essentiel.
    }
guide-ring = L’anneau est en { $cell }.
guide-goal-path = Tracez un chemin du puits au village en { $budget } gouttes au plus.
guide-cost-path = Le sol sec coûte une goutte, les canaux rien.
guide-cost-villages =
    Le sol coûte 1 goutte, la roche 2. Canaux et villages sont gratuits. Le par est le minimum possible.
guide-cost-basin =
    Les nombres sont des altitudes. Toucher l’or est gratuit. Verser à tort, ou une aide, coûte une
    étoile.
guide-cost-gauges =
    Les nombres encadrés sont des jauges. L’eau suit chaque flèche. Seules les aides coûtent des
    étoiles.
guide-legend-village = Village : le chemin finit ici
guide-legend-obstacle = Obstacle : infranchissable
