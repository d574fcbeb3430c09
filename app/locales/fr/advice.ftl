villages-hint-spare-by-well = Aide : vous avez trop creusé près du puits.
villages-hint-spare-by-village = Aide : vous avez trop creusé près du village { $cell }.
villages-hint-spare-cost =
    Ce creusement coûte { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    }, et pourrait ne rien coûter.
villages-hint-fill = Rebouchez { $cells } : aucun village n’en a besoin.
villages-hint-costly =
    { $count ->
        [one] Aide : votre trajet vers le village { $cells } coûte trop cher.
       *[other] Aide : votre trajet vers les villages { $cells } coûte trop cher.
    }
villages-hint-costly-cost =
    Creuser { $cells } coûte { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    }{ $unfinished ->
        [0] {"."}
       *[other] , et il en faut encore { $unfinished } pour finir par là.
    } Un autre trajet n’en prend que { $could }.
villages-hint-instead = Ce trajet se passe de { $cells }.
villages-hint-on-course =
    { $count ->
        [one] Aide : aucune goutte n’est encore gaspillée. Pensez au village { $cells }.
       *[other] Aide : aucune goutte n’est encore gaspillée. Pensez aux villages { $cells } ensemble.
    }
villages-hint-share =
    Par des trajets séparés, il leur faut encore { $apart ->
        [one] { $apart } goutte
       *[other] { $apart } gouttes
    }. Avec une tranchée commune, seulement { $could }.
villages-hint-detour =
    Le plus court trajet prend encore { $apart ->
        [one] { $apart } goutte
       *[other] { $apart } gouttes
    }, mais un trajet de { $could } mène au par.
villages-hint-direct =
    Y amener l’eau prend encore { $could ->
        [one] { $could } goutte
       *[other] { $could } gouttes
    }.
villages-hint-fork = Creusez { $cell } : l’eau peut y bifurquer, et atteindre { $cells }.
villages-hint-shared = Creusez { $cell } : une seule tranchée y dessert { $cells }.
villages-hint-canal =
    Creusez { $cell } : cette case touche un canal, gratuit sur le trajet de { $village }.
villages-hint-onward = Creusez { $cell } : le village { $from } peut passer son eau à { $village }.
villages-hint-way = Creusez { $cell } : un des meilleurs trajets vers { $village } y passe.

villages-keep = Garder cet essai
villages-return =
    Revenir à l’essai gardé ({ $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    })
villages-kept =
    Cet essai de { $drops ->
        [one] { $drops } goutte
       *[other] { $drops } gouttes
    } est gardé. Tentez-en un autre, et retrouvez-le sous Plus.
villages-returned = Retour à l’essai gardé.
villages-nothing-kept = Aucun autre essai n’est gardé.
villages-key-keep = Garder cet essai ; y revenir
